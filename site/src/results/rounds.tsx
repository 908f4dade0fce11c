// A series as a whole: its rounds, who had what in them, and the way to the next.
import { useAction } from "../core/hooks";
import { keepDraft, keepGameDraft } from "../form/draft";
import { dateOf } from "../kept/saved";
import { type Round, nextForm, numberOf } from "../kept/series";
import { type Item, type KeptDraw, remove } from "../kept/store";
import { Alert, Button, Fold } from "../parts/parts";
import { t } from "../words";

export function NextRound({ latest }: { latest: Item<KeptDraw> }) {
  const { run, error } = useAction();
  async function start() {
    if (latest.game) keepGameDraft(latest.game);
    else keepDraft(await nextForm(latest));
    location.hash = latest.game ? "game" : "";
  }
  return (
    <>
      <div class="row"><Button id="next-round" isMain onClick={() => run(start)}>{t("nextRound")}</Button>{!latest.game && <span class="note">{t("nextRoundNote")}</span>}</div>
      <Alert text={error} />
    </>
  );
}

/** The latest of the `rounds` comes first. */
export function AllRounds({ rounds }: { rounds: Round[] }) {
  const [latest, before] = rounds;
  const name = (round: Round) => say("roundNumber", numberOf(round));
  if (numberOf(latest) < 2) return null;

  function removeLatest() {
    if (!confirm(t("deleteSure", name(latest)))) return;
    remove(latest.id);
    location.replace(`#kept/${before.id}`);
  }

  return (
    <Fold id={`rounds-${latest.id}`} title={t("allRounds")} count={numberOf(latest)}>
      <p class="row rounds">{[...rounds].reverse().map((round) => <a href={`#kept/${round.id}`} title={dateOf(round)}>{name(round)}</a>)}</p>
      {before && <Button onClick={removeLatest}>{`${t("delete")}: ${name(latest)}`}</Button>}
    </Fold>
  );
}
