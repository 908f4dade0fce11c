// A rota that this browser keeps. Each change to it is one more item of its series, so it can be undone.

import type { History, Holiday } from "../core/calls";
import { ask } from "../core/client";
import { useAction } from "../core/hooks";
import { NewHoliday } from "../form/dates";
import { keepDraft } from "../form/draft";
import { today } from "../form/schedule";
import { titleOf } from "../kept/saved";
import { nextForm, roundsOf, seriesOf } from "../kept/series";
import { type Item, type KeptDraw, add, open, randomHex, remove, useItems } from "../kept/store";
import { keptOf } from "../kept/transfer";
import { hasLinks } from "../parts/link";
import { Alert, Button, Fold } from "../parts/parts";
import { t } from "../words";
import { Rota, currentRound } from "./rota";
import { DrawLink, Record } from "./sharing";

type Props = { item: Item<KeptDraw> };

export function KeptRota({ item }: Props) {
  const [latest, before] = roundsOf(seriesOf(item), useItems());
  function undo() {
    if (!confirm(t("undoRotaSure"))) return;
    remove(item.id);
    location.replace(`#kept/${before.id}`);
  }
  return (
    <>
      {latest && latest.id !== item.id && (
        <p class="screen banner centred">
          <a href={`#kept/${latest.id}`}>{t("toLatestRota")}</a>
        </p>
      )}
      <Rota title={titleOf(item)} basis={item.basis}>
        {(rounds, about) => (
          <section class="card">
            {latest?.id === item.id && <RotaChanges item={item} rounds={rounds} onUndo={before && undo} />}
            {hasLinks && (
              <Fold id="share" title={t("share")}>
                <p class="warning">{t("rotaLinkShows")}</p>
                <DrawLink basis={item.basis} isWhole />
              </Fold>
            )}
            <Fold id="files" title={t("record")}>
              <Record basis={item.basis} isRuled hasIds={about?.hasIds} />
            </Fold>
          </section>
        )}
      </Rota>
    </>
  );
}

function RotaChanges({ item, rounds, onUndo }: Props & { rounds: History; onUndo?(): void }) {
  const { run, error } = useAction();
  const current = rounds.dates[currentRound(rounds)] ?? "";

  /** Rounds that are over stay as they were. */
  async function markHoliday(holiday: Holiday) {
    const [, [first]] = holiday;
    const request = { from: first > current ? first : current, chosen: { away: [holiday] } };
    const held = await ask("draw", { request, after: [{ name: item.id, text: item.basis }], seed: randomHex(16) });
    open(add({ ...keptOf(held, { form: item.form, series: seriesOf(item) }), isRota: true }));
  }

  async function openForm(from?: string) {
    const form = await nextForm(item);
    keepDraft({ ...form, schedule: { ...form.schedule, from } });
    location.hash = "";
  }

  const next = rounds.dates.find((date) => !!date && date > today()) ?? current;
  return (
    <>
      <Fold id="holiday" title={t("markHoliday")}>
        <p class="note">{t("holidayNote")}</p>
        <NewHoliday people={rounds.people} action={t("holdAgain")} onAdd={(one) => run(() => markHoliday(one))} />
      </Fold>
      <Alert text={error} isScrolledTo />
      <div class="row">
        <Button id="change-rota" onClick={() => run(() => openForm(next))}>
          {t("changeRota")}
        </Button>
        <Button id="next-round" onClick={() => run(() => openForm())}>
          {t("moreRounds")}
        </Button>
        {onUndo && (
          <Button id="undo" onClick={onUndo}>
            {t("undoRota")}
          </Button>
        )}
      </div>
    </>
  );
}
