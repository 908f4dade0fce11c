// A draw that this browser keeps: its board or its slips, and what comes after.

import { useState } from "preact/hooks";
import type { Description } from "../core/calls";
import { useAnswer } from "../core/hooks";
import { titleOf } from "../kept/saved";
import { nameOfRound, numberOf, roundsOf, seriesOf, termsOf } from "../kept/series";
import { type Item, type KeptDraw, note, useItems } from "../kept/store";
import { Alert, Button, Fold, Screen } from "../parts/parts";
import { t } from "../words";
import { Calendar } from "./calendar";
import { ChangeNews, Changes, isRaffle, useChanges } from "./changes";
import { NotHere } from "./not-here";
import { Playable, type Progress } from "./playable";
import { AllRounds, NextRound } from "./rounds";
import { Files, Sharing } from "./sharing";
import { Slips } from "./slips";

export type DrawProps = { item: Item<KeptDraw>; about: Description };

export function HeldDraw({ item }: { item: Item<KeptDraw> }) {
  const page = useAnswer("render", item.isSecret ? undefined : [item.basis, "main"], [item.basis]);
  const { value: about, error, isStale } = useAnswer("describe", [item.basis, item.isSecret], [item.basis]);
  const changes = useChanges(item, isStale || page.isStale);
  const rounds = roundsOf(seriesOf(item), useItems());
  const isLatest = rounds[0]?.id === item.id;
  const [progress, setProgress] = useState<Progress>();
  if (error || page.error)
    return (
      <Screen title={titleOf(item)}>
        <Alert text={error ?? page.error} />
      </Screen>
    );

  const isRevealed = !!progress?.isOver;
  function onProgress(now?: Progress) {
    setProgress(now);
    if (`${now?.out ?? ""}` !== `${item.out ?? ""}`) note(item, { out: now?.out });
  }
  return (
    <>
      {(numberOf(item) > 1 || !isLatest) && (
        <p id="round" class="screen banner note centred">
          {nameOfRound(item)}
        </p>
      )}
      {page.value && (
        <Playable
          markup={page.value}
          out={item.out}
          onProgress={onProgress}
          onSwap={isLatest ? (swap) => changes.make({ swap }) : undefined}
        />
      )}
      {about && item.isSecret && <Slips item={item} about={about} />}
      {about && (
        <aside class={isRaffle(item) ? "screen raffle" : "screen"}>
          {progress && isLatest && isRaffle(item) && (
            <NotHere
              {...progress}
              changes={about.changes.length}
              isStale={isStale || page.isStale}
              make={changes.make}
            />
          )}
          {item.stakes === "seats" && isRevealed && (
            <p class="row centred">
              {isLatest && <span class="note">{t("tapToSwap")}</span>}
              <Button id="print-chart" onClick={() => print()}>
                {t("print")}
              </Button>
            </p>
          )}
          {isLatest && <ChangeNews item={item} about={about} changes={changes} isRevealed={isRevealed} />}
          {about.hasNoWords && <p class="warning">{t("noWords")}</p>}
          {(isRevealed || item.isSecret) && about.remarks.map((remark) => <p class="note remark">{remark}</p>)}
          {!item.isSecret && <Sharing basis={item.basis} isRuled={about.isRuled || isStale} />}
          <section class="card">
            {isLatest ? (
              <NextRound latest={item} />
            ) : (
              rounds[0] && (
                <p>
                  <a href={`#kept/${rounds[0].id}`}>{t("toLatestRound")}</a>
                </p>
              )
            )}
            {rounds[0] && <AllRounds rounds={rounds} />}
            {termsOf(item).date && !item.isSecret && (
              <Fold id="calendar" title={t("calendar")}>
                <Calendar basis={item.basis} people={about.people} />
              </Fold>
            )}
            <Files
              basis={item.basis}
              isRuled={about.isRuled}
              isSecret={item.isSecret}
              form={item.form}
              hasIds={about.hasIds}
              isCovered={!isRevealed}
              hasSittings={isRaffle(item) && numberOf(item) > 1}
            />
            {isLatest && <Changes item={item} about={about} changes={changes} />}
          </section>
        </aside>
      )}
    </>
  );
}
