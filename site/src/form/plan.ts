// A plan as the editor changes it. The core gets its picture, and judges that.

export interface Plan {
  /** "o" for a desk, "." for none, or the sign of a table. */
  cells: string[][];
  /** The columns and the rows after which there is an aisle. */
  aislesRight: number[];
  aislesBehind: number[];
}

/** The editor offers no more, since each desk must be large enough to tap. */
export const MOST_ACROSS = 40;

/** A picture has one character for each table, so from 10 on it is in a circle. */
export const TABLES = [..."123456789⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳㉑㉒㉓㉔㉕㉖㉗㉘㉙㉚㉛㉜㉝㉞㉟㊱㊲㊳㊴㊵㊶㊷㊸㊹㊺㊻㊼㊽㊾㊿"];

export function planOf(picture: string): Plan {
  const plan: Plan = { cells: [], aislesRight: [], aislesBehind: [] };
  for (const line of picture.split("\n")) {
    const row: string[] = [];
    for (const sign of line) {
      if (sign !== " ") row.push(sign);
      else if (!plan.aislesRight.includes(row.length - 1)) plan.aislesRight.push(row.length - 1);
    }
    if (row.length) plan.cells.push(row);
    else plan.aislesBehind.push(plan.cells.length - 1);
  }
  return plan;
}

export function pictureOf({ cells, aislesRight, aislesBehind }: Plan) {
  const line = (row: string[]) =>
    row
      .map((sign, column) => (aislesRight.includes(column) ? `${sign} ` : sign))
      .join("")
      .trim();
  return cells
    .map((row, number) => (aislesBehind.includes(number) ? `${line(row)}\n` : line(row)))
    .join("\n")
    .trim();
}

export function resized(plan: Plan, across: number, deep: number): Plan {
  return {
    ...plan,
    cells: Array.from({ length: deep }, (_, row) =>
      Array.from({ length: across }, (_, column) => plan.cells[row]?.[column] ?? "o"),
    ),
  };
}

export function withCell(plan: Plan, row: number, column: number, sign: string): Plan {
  return {
    ...plan,
    cells: plan.cells.map((signs, own) => signs.map((old, at) => (own === row && at === column ? sign : old))),
  };
}

/** That of a desk which is put back: the table of a desk next to it, with no aisle between. */
export function signFor({ cells, aislesRight, aislesBehind }: Plan, row: number, column: number) {
  const around = [
    !aislesRight.includes(column - 1) && cells[row][column - 1],
    !aislesRight.includes(column) && cells[row][column + 1],
    !aislesBehind.includes(row - 1) && cells[row - 1]?.[column],
    !aislesBehind.includes(row) && cells[row + 1]?.[column],
  ];
  return around.find((sign) => sign && sign !== ".") || "o";
}

const letters = (column: number): string =>
  (column > 25 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
export const seatAt = (row: number, column: number) => `${letters(column)}${row + 1}`;

/** A part of a plan, such as "front" or "table 2", in the person's language. */
export function sayPart(part: string) {
  return part === "front" || part === "back"
    ? say(part)
    : part.replace(/^table (.+)/, (_, table) => say("table", table));
}
