// A series as a whole: its rounds, who had what in them, and the way to the next.
import { ask } from "../core/client";
import { useAction, useAnswer } from "../core/hooks";
import { currentDraft, keepDraft, keepGameDraft } from "../form/draft";
import { dateOf } from "../kept/saved";
import { type Round, nextForm, numberOf } from "../kept/series";
import { type Item, type KeptDraw, remove } from "../kept/store";
import { Alert, Button, Fold } from "../parts/parts";
import { t } from "../words";
import { saveTable } from "./spreadsheets";

export function NextRound({ latest }: { latest: Item<KeptDraw> }) {
  const { run, error } = useAction();
  async function start() {
    if (latest.game) keepGameDraft(latest.game);
    else keepDraft(await nextForm(latest, currentDraft()));
    location.hash = latest.game ? "game" : "";
  }
  return (
    <>
      <div class="row">
        <Button id="next-round" isMain onClick={() => run(start)}>
          {t("nextRound")}
        </Button>
        {!latest.game && <span class="note">{t("nextRoundNote")}</span>}
      </div>
      <Alert text={error} />
    </>
  );
}

/** The latest of the `rounds` comes first. */
export function AllRounds({ rounds }: { rounds: Round[] }) {
  const [latest, before] = rounds;
  const held = rounds.find((round) => round.kind === "draw");
  const name = (round: Round) => say("roundNumber", numberOf(round));
  if (numberOf(latest) < 2) return null;

  function removeLatest() {
    if (!confirm(t("deleteSure", name(latest)))) return;
    remove(latest.id);
    location.replace(`#kept/${before.id}`);
  }

  return (
    <Fold id={`rounds-${latest.id}`} title={t("allRounds")} count={numberOf(latest)}>
      {held?.kind === "draw" && !held.isSecret && <History basis={held.basis} />}
      <p class="row rounds">
        {[...rounds].reverse().map((round) => (
          <a href={`#kept/${round.id}`} title={dateOf(round)}>
            {name(round)}
          </a>
        ))}
      </p>
      {before && <Button onClick={removeLatest}>{`${t("delete")}: ${name(latest)}`}</Button>}
    </Fold>
  );
}

/** On a phone, the tallies and the latest rounds are those in sight. */
function History({ basis }: { basis: string }) {
  const { value: table, error } = useAnswer("history", basis, [basis]);
  if (!table) return <Alert text={error} />;
  const [headings, ...people] = table.rows.map((row) => [
    row[0],
    ...row.slice(table.firstTally),
    ...row.slice(1, table.firstTally).reverse(),
  ]);
  return (
    <>
      <div class="history" tabIndex={0} role="group" aria-label={t("allRounds")}>
        <table>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
          {people.map(([name, ...cells]) => (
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
      <Button onClick={async () => saveTable(await ask("historyFile", basis), "xlsx")}>Excel</Button>
    </>
  );
}
