/** Its headings come first. They and its first column stay in view while it scrolls. */
export function Table({ label, rows: [headings, ...rows] }: { label: string; rows: string[][] }) {
  return (
    <div class="history" tabIndex={0} role="group" aria-label={label}>
      <table>
        <tr>
          {headings.map((heading) => (
            <th scope="col" dir="auto">
              {heading}
            </th>
          ))}
        </tr>
        {rows.map(([name, ...cells]) => (
          <tr>
            <th scope="row" dir="auto">
              {name}
            </th>
            {cells.map((cell) => (
              <td dir="auto">{cell}</td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}
