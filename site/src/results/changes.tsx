// Someone leaves, joins or swaps after the draw.
import { useState } from "preact/hooks";
import type { Changing } from "../core/calls";
import { ask } from "../core/client";
import { useAction } from "../core/hooks";
import { type Item, type KeptDraw, randomHex, update } from "../kept/store";
import { Chips } from "../parts/chips";
import { Alert, Button, Fold, Text, toggled } from "../parts/parts";
import { t } from "../words";
import { handoutAfter } from "./handout";
import type { DrawProps } from "./held";

type Props = DrawProps & { changes: ReturnType<typeof useChanges> };

/** One, or a way to get several. */
type Asked = Changing | (() => Promise<Changing[]>);

/** A tap names people by position, so it is dropped while the screen still shows the list before a change. */
export function useChanges(item: Item<KeptDraw>, isStale: boolean) {
  const { run, error } = useAction();
  async function makeAll(changes: Changing[]) {
    let { basis } = item;
    for (const change of changes) {
      const changed = await ask("change", [basis, change]);
      basis = changed.held.basis;
      update(item, (now) => {
        const handout = item.isSecret && handoutAfter(now, changed, change === "undo" ? undefined : randomHex(4));
        return { ...changed.held, isSecret: item.isSecret, ...handout };
      });
    }
  }
  async function make(changes: Asked) {
    if (!isStale) await run(async () => makeAll(typeof changes === "function" ? await changes() : [changes]));
  }
  return { make, error };
}

/** What a change did would tell results that have not been revealed. */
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
      <Alert text={changes.error} isScrolledTo />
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
      {item.stakes !== "exchange" && !item.isSecret && <Swap people={people} make={make} />}
    </Fold>
  );
}

type Make = { make(change: Asked): unknown };

function Joiner({ item: { stakes }, about: { people, absent }, make }: DrawProps & Make) {
  const [name, setName] = useState("");
  const [apart, setApart] = useState<string[]>([]);
  const [note, setNote] = useState("");
  const joining = (key: string) => ({
    with: { name: key.replace(/ #\d+$/, ""), apart: apart.map((other) => people.indexOf(other)), note },
  });
  /** What was typed is read as any list is, so it may be several people. */
  async function typed() {
    const { entries, refusal } = await ask("preview", { request: { names: name, heading: false } });
    if (refusal) throw new Error(refusal);
    return entries.map(joining);
  }
  return (
    <>
      <h3>{t("joiner")}</h3>
      <Chips kind="absentees" label={t("joiner")} keys={absent} onTap={(key) => make(joining(key))} />
      <Text id="joiner" label={say("name")} value={name} onInput={setName} />
      {name.trim() && RULES_THAT_FIT.apart.includes(stakes) && (
        <>
          <p class="note">{t("apartFrom")}</p>
          <Chips
            kind="partners"
            label={t("apartFrom")}
            keys={people}
            pressed={apart}
            onTap={(key) => setApart(toggled(apart, key))}
          />
        </>
      )}
      {name.trim() && RULES_THAT_FIT.notes.includes(stakes) && (
        <Text id="wish" label={t("notes")} rows={2} value={note} onInput={setNote} />
      )}
      <Button id="join" onClick={() => name.trim() && make(typed)}>
        {t("add")}
      </Button>
    </>
  );
}

function Swap({ people, make }: { people: string[] } & Make) {
  const [first, setFirst] = useState<string>();
  function tap(key: string) {
    setFirst(first ? undefined : key);
    if (first && first !== key) make({ swap: [people.indexOf(first), people.indexOf(key)] });
  }
  return (
    <>
      <h3>{t("swap")}</h3>
      <Chips kind="swap" label={t("swap")} keys={people} pressed={first ? [first] : []} onTap={tap} />
    </>
  );
}
