// A secret draw. The organiser sees no result, and only who has been given theirs.

import { useState } from "preact/hooks";
import type { Slip } from "../core/calls";
import { ask } from "../core/client";
import { useAction, useAnswer } from "../core/hooks";
import { titleOf } from "../kept/saved";
import { note, update } from "../kept/store";
import { ShareButton, hasLinks, linkTo } from "../parts/link";
import { Alert, Button, Check, CopyButton, Screen, toggled } from "../parts/parts";
import { t } from "../words";
import { Backup } from "./backup";
import { handoutOnceTold } from "./handout";
import type { DrawProps } from "./held";
import { saveRendered } from "./sharing";

const PEOPLE_AT_A_TIME = 100;

export function SlipView({ slip }: { slip: Slip }) {
  return (
    <details class="slip">
      <summary dir="auto">{slip.name}</summary>
      <p class="note">{say(slip.gives ? "youGiveTo" : "yourResult")}</p>
      <p id="result" dir="auto">
        {slip.result || say("noPrize")}
      </p>
      {slip.isNew !== undefined && <p id="slip-news">{say(slip.isNew ? "isNew" : "isUnchanged")}</p>}
      {slip.note && (
        <p id="note" dir="auto">
          {slip.note}
        </p>
      )}
    </details>
  );
}

/** Their links still open, and now show a result that is someone else's. */
function ToTell({ item }: Pick<DrawProps, "item">) {
  if (!item.toTell?.length) return null;
  return (
    <div id="to-tell">
      <p class="warning">{t("tellThem")}</p>
      <ul class="items">
        {item.toTell.map(({ key }, position) => (
          <li>
            <bdi>{key}</bdi>
            <Button
              label={`${t("told")}: ${key}`}
              onClick={() => update(item, (now) => handoutOnceTold(now, position))}
            >
              {t("told")}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A backup cannot know of changes that were made after it. */
function Restored({ item, about }: DrawProps) {
  if (!item.isRestored) return null;
  return (
    <div id="restored">
      <p class="warning">{t("restored", about.changes.length)}</p>
      <Button onClick={() => note(item, { isRestored: false })}>{t("isLatestBackup")}</Button>
    </div>
  );
}

export function Slips({ item, about }: DrawProps) {
  const { people, changes } = about;
  const [isPassed, setPassed] = useState(false);
  const [shown, setShown] = useState(PEOPLE_AT_A_TIME);
  const [held, setHeld] = useState<{ key: string; slip: Slip }>();
  const { run, error } = useAction();
  // A browser copies only straight after a tap, so the links must be ready.
  const { value: links = [], isStale } = useAnswer(
    "slipLinks",
    [item.basis, shown, item.isNew ?? []],
    [item.basis, shown],
  );
  const markSent = (key: string) => update(item, ({ sent }) => ({ sent: [...new Set([...sent, key])] }));

  async function handTo(key: string, fragment: string) {
    if (item.sent.includes(key) && !confirm(t("seenAlready", key))) return;
    const opened = await ask("openLink", fragment);
    if (opened.kind === "slip") setHeld({ key, slip: opened.content });
    markSent(key);
  }

  function actions(key: string, position: number, fragment: string) {
    const label = (action: string) => `${action}: ${key}`;
    if (isPassed)
      return (
        <Button label={label(t("myTurn"))} onClick={() => run(() => handTo(key, fragment))}>
          {t("myTurn")}
        </Button>
      );
    const name = `${position + 1}-${plainWords(key)
      .join("-")
      .replace(/[^\p{L}\p{M}\p{N}-]/gu, "")
      .normalize()
      .slice(0, 40)}.html`;
    const save = () =>
      saveRendered(item.basis, { slip: [position, item.isNew?.[position] ?? null] }, name).then(
        (isSaved) => isSaved && markSent(key),
      );
    if (!hasLinks)
      return (
        <Button label={label(t("saveSlip"))} onClick={() => run(save)}>
          {t("saveSlip")}
        </Button>
      );
    return (
      <>
        <CopyButton text={linkTo(fragment)} label={label(t("copyLink"))} onDone={() => markSent(key)}>
          {t("copyLink")}
        </CopyButton>
        <ShareButton link={linkTo(fragment)} label={label(t("share"))} onDone={() => markSent(key)} />
      </>
    );
  }

  if (held) {
    return (
      <Screen key="slip" title={titleOf(item)}>
        <div class="over">
          <p>{say("slipHint")}</p>
          <SlipView slip={held.slip} />
          <Button id="pass-on" isMain onClick={() => setHeld(undefined)}>
            {t("passOn")}
          </Button>
        </div>
      </Screen>
    );
  }
  return (
    <Screen title={titleOf(item)}>
      <p class="note lead">{t(isPassed ? "passNote" : hasLinks ? "slipsNote" : "slipFilesNote")}</p>
      <section class="card">
        <Check id="pass" label={t("passPhone")} value={isPassed} onChange={setPassed} />
        <h2 id="sent" aria-live="polite">
          {t("sentCount", item.sent.length, people.length)}
        </h2>
        <ToTell item={item} />
        <Restored item={item} about={about} />
        {item.needsBackup && !isPassed && (
          <Backup
            key={item.basis}
            item={item}
            name={changes.length ? `backup-after-change-${changes.length}.json` : "backup.json"}
            text={() => ask("asPrivate", item.basis)}
          />
        )}
        <ul class="items slips" hidden={item.needsBackup && !isPassed}>
          {links.map(([key, fragment], position) => (
            <li key={key}>
              <Check
                label={key}
                value={item.sent.includes(key)}
                onChange={() => update(item, ({ sent }) => ({ sent: toggled(sent, key) }))}
              />
              {!isStale && actions(key, position, fragment)}
            </li>
          ))}
        </ul>
        {people.length > shown && (
          <Button onClick={() => setShown(shown + PEOPLE_AT_A_TIME)}>{t("andMore", people.length - shown)}</Button>
        )}
        <Alert text={error} />
      </section>
    </Screen>
  );
}
