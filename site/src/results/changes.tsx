// Someone leaves, joins, swaps or moves after the draw.
import { useState } from "preact/hooks";
import type { Changed, Changing } from "../core/calls";
import { ask } from "../core/client";
import { useAction } from "../core/hooks";
import { changesOf } from "../kept/copies";
import { termsOf } from "../kept/series";
import { type Item, type KeptDraw, randomHex, update } from "../kept/store";
import { Chips } from "../parts/chips";
import { Alert, Button, Fold } from "../parts/parts";
import { t } from "../words";
import { handoutAfter } from "./handout";
import type { DrawProps } from "./held";
import { Joiner } from "./joiner";

type Props = DrawProps & { changes: ReturnType<typeof useChanges> };

/** One, or a way to get several. */
type Asked = Changing | (() => Promise<Changing[]>);

/** A prize that passes on is called like any other, so it is not revealed with the rest. */
export const isRaffle = (item: KeptDraw) => item.stakes === "prizes" && !termsOf(item).duties;

function keptAfter(now: KeptDraw, changed: Changed, isUndo: boolean): Partial<KeptDraw> {
  const undone = isUndo ? [...(now.undone ?? []), JSON.stringify(changesOf(now))] : now.undone;
  const kept = { ...changed.held, isSecret: now.isSecret, undone };
  if (now.isSecret)
    return { ...kept, ...handoutAfter(now, changed, isUndo ? undefined : randomHex(4)), needsBackup: true };
  if (!isRaffle(now)) return kept;
  const { out = [], outBefore = [] } = now;
  return isUndo
    ? { ...kept, out: outBefore[outBefore.length - 1], outBefore: outBefore.slice(0, -1) }
    : { ...kept, out: out === "all" ? [] : out, outBefore: [...outBefore, out] };
}

/** A tap names people by position, so it is dropped while the screen still shows the list before a change. */
export function useChanges(item: Item<KeptDraw>, isStale: boolean) {
  const { run, error } = useAction();
  const [isTrade, setIsTrade] = useState(false);
  async function makeAll(changes: Changing[]) {
    let { basis } = item;
    for (const change of changes) {
      const changed = await ask("change", [basis, change]);
      basis = changed.held.basis;
      update(item, (now) => keptAfter(now, changed, change === "undo"));
    }
  }
  async function make(changes: Asked) {
    if (isStale) return;
    setIsTrade(typeof changes === "object" && ("swap" in changes || "move" in changes));
    await run(async () => makeAll(typeof changes === "function" ? await changes() : [changes]));
  }
  return { make, error, isTrade };
}

/** What a change did would tell results that have not been revealed. Why two cannot swap would tell
 * the room of a rule about them. */
export function ChangeNews({ item, about, changes, isRevealed }: Props & { isRevealed: boolean }) {
  const stale = about.people.filter(
    (key, position) => typeof item.isNew?.[position] === "boolean" && !item.sent.includes(key),
  );
  const lines = [
    ...(isRevealed ? about.effects : about.changes),
    ...(stale.length ? [t("sendAgain", stale.join(", "))] : []),
  ];
  const canUndo = item.isSecret ? !!item.steps?.length : about.changes.length > 0;
  return (
    <div id="changed" role="status">
      {lines.length > 0 && (
        <p class="news">
          <span>{lines.join("\n")}</span>
          {canUndo && (
            <Button id="undo" onClick={() => changes.make("undo")}>
              {t("undo")}
            </Button>
          )}
        </p>
      )}
      <Alert text={changes.error && (changes.isTrade ? t("cannotBeDone") : changes.error)} isScrolledTo />
      {changes.error && changes.isTrade && (
        <Fold key={changes.error} id="reason" title={t("showReason")}>
          <p>{changes.error}</p>
        </Fold>
      )}
    </div>
  );
}

export function Changes({ item, about, changes }: Props) {
  const { people } = about;
  const make = (change: Asked) =>
    changes.make(change).then(() => document.getElementById("changed")?.scrollIntoView({ block: "center" }));
  return (
    <Fold id="changes" title={t("changes")} count={about.changes.length}>
      <p class="note">{t("changesNote")}</p>
      <Chips
        kind="leavers"
        label={t("changesNote")}
        keys={people}
        onTap={(key) => make({ without: people.indexOf(key) })}
      />
      {item.stakes !== "prizes" && <Joiner key={item.basis} item={item} about={about} make={make} />}
      {item.stakes !== "exchange" && !item.isSecret && <Swap people={people} places={about.places} make={make} />}
    </Fold>
  );
}

export type Make = { make(change: Asked): unknown };

/** Someone is tapped, and then whom they swap with, or where they go. */
function Swap({ people, places, make }: { people: string[]; places: string[] } & Make) {
  const [first, setFirst] = useState<string>();
  function tap(key: string) {
    setFirst(first ? undefined : key);
    if (first && first !== key) make({ swap: [people.indexOf(first), people.indexOf(key)] });
  }
  function move(mover: string, place: string) {
    setFirst(undefined);
    make({ move: [people.indexOf(mover), place] });
  }
  return (
    <>
      <h3>{t(places.length ? "swapOrMove" : "swap")}</h3>
      <Chips kind="swap" label={t("swap")} keys={people} pressed={first ? [first] : []} onTap={tap} />
      {first && places.length > 0 && (
        <>
          <p class="note">{t("moveTo", first)}</p>
          <Chips
            kind="places"
            label={t("moveTo", first)}
            keys={places}
            shown={(place) => sayPrize(place, "Team")}
            onTap={(place) => move(first, place)}
          />
        </>
      )}
    </>
  );
}
