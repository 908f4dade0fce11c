// A series as a whole: its rounds, who had what in them, and the way to the next.
import { ask } from "../core/client";
import { useAction, useAnswer } from "../core/hooks";
import { currentDraft, keepDraft, keepGameDraft } from "../form/draft";
import { dateOf } from "../kept/saved";
import { type Round, nameOfRound, nextForm, numberOf } from "../kept/series";
import { type Item, type KeptDraw, remove } from "../kept/store";
import { Alert, Button, Fold } from "../parts/parts";
import { Table } from "../parts/table";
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
  if (numberOf(latest) < 2) return null;

  function removeLatest() {
    if (!confirm(t("deleteSure", nameOfRound(latest)))) return;
    remove(latest.id);
    location.replace(`#kept/${before.id}`);
  }

  return (
    <Fold id={`rounds-${latest.id}`} title={t("allRounds")} count={numberOf(latest)}>
      {held?.kind === "draw" && !held.isSecret && <History basis={held.basis} />}
      <p class="row rounds">
        {[...rounds].reverse().map((round) => (
          <a href={`#kept/${round.id}`} title={dateOf(round)}>
            {nameOfRound(round)}
          </a>
        ))}
      </p>
      {before && <Button onClick={removeLatest}>{`${t("delete")}: ${nameOfRound(latest)}`}</Button>}
    </Fold>
  );
}

/** On a phone, the tallies and the latest rounds are those in sight. */
export function History({ basis }: { basis: string }) {
  const { value: table, error } = useAnswer("history", [basis, false], [basis]);
  if (!table) return <Alert text={error} />;
  const firstTally = 1 + table.dates.length;
  const rows = table.rows.map((row) => [row[0], ...row.slice(firstTally), ...row.slice(1, firstTally).reverse()]);
  return (
    <>
      <Table label={t("allRounds")} rows={rows} />
      <Button onClick={async () => saveTable(await ask("historyFile", [basis, false]), "xlsx")}>Excel</Button>
    </>
  );
}
