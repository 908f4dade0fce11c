// A draw that this browser keeps: its board or its slips, and what comes after.

import { useState } from "preact/hooks";
import type { Description } from "../core/calls";
import { useAnswer } from "../core/hooks";
import { titleOf } from "../kept/saved";
import { nameOfRound, numberOf, roundsOf, seriesOf, termsOf } from "../kept/series";
import { type Item, type KeptDraw, note, useItems } from "../kept/store";
import { Chips } from "../parts/chips";
import { Alert, Button, Fold, Screen } from "../parts/parts";
import { t } from "../words";
import { Calendar } from "./calendar";
import { ChangeNews, Changes, useChanges } from "./changes";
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
        <aside class="screen">
          {progress && isLatest && item.stakes === "prizes" && !about.areDuties && (
            <NotHere {...progress} onLeave={(without) => changes.make({ without })} />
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
          {!item.isSecret && <Sharing basis={item.basis} isRuled={about.isRuled} />}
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

/** The latest winner's button stays in view, beside their result. */
function NotHere({ winners, out, onLeave }: Progress & { onLeave(position: number): void }) {
  const latest = out === "all" ? undefined : winners[winners.length - 1];
  const others = winners.filter((winner) => winner !== latest);
  return (
    <>
      {latest && (
        <Button id="not-here" onClick={() => onLeave(latest.position)}>
          {t("notHere", latest.name)}
        </Button>
      )}
      {others.length > 0 && (
        <Chips
          kind="not-here centred"
          label={t("changesNote")}
          keys={others.map(({ name }) => name)}
          shown={(name) => t("notHere", name)}
          onTap={(key) => onLeave(others.find(({ name }) => name === key)!.position)}
        />
      )}
    </>
  );
}
