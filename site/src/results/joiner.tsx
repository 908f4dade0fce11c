// Someone who joins after the draw, and what they bring.
import { useState } from "preact/hooks";
import type { Changing } from "../core/calls";
import { ask } from "../core/client";
import { decimalNumber } from "../form/form";
import { sayPart } from "../form/plan";
import { Chips } from "../parts/chips";
import { Button, Fold, Text, toggled } from "../parts/parts";
import { t } from "../words";
import type { Make } from "./changes";
import type { DrawProps } from "./held";

const NOTHING_PICKED = { partners: [], company: [], alike: [], parts: [] };
type Picked = Record<keyof typeof NOTHING_PICKED, string[]>;

export function Joiner({ item: { stakes }, about, make }: DrawProps & Make) {
  const { people, absent } = about;
  const [name, setName] = useState("");
  const [picked, setPicked] = useState<Picked>(NOTHING_PICKED);
  const [note, setNote] = useState("");
  const [rating, setRating] = useState("");

  /** What was typed is read as any list is, so it may be several people. */
  async function typed(): Promise<Changing[]> {
    const { entries, refusal } = await ask("preview", { request: { names: name, heading: false } });
    if (refusal) throw new Error(refusal);
    const positions = (keys: string[]) => keys.map((key) => people.indexOf(key));
    const rules = {
      apart: positions(picked.partners),
      together: positions(picked.company),
      only: picked.parts,
      category: picked.alike,
      rating: rating.trim() ? decimalNumber(rating) : undefined,
      note,
    };
    return entries.map((key) => ({ with: { with: key.replace(/ #\d+$/, ""), ...rules } }));
  }

  const chips = (kind: keyof Picked, label: string, keys = people, shown?: (key: string) => string) => {
    const tap = (key: string) => (kind === "alike" && !picked.alike.includes(key) ? [key] : toggled(picked[kind], key));
    return (
      <Chips
        kind={kind}
        label={label}
        keys={keys}
        pressed={picked[kind]}
        shown={shown}
        onTap={(key) => setPicked({ ...picked, [kind]: tap(key) })}
      />
    );
  };
  const folded = (kind: keyof Picked, label: string) => (
    <Fold id={`joiner-${kind}`} title={label} count={picked[kind].length}>
      {chips(kind, label)}
    </Fold>
  );
  return (
    <>
      <h3>{t("joiner")}</h3>
      <Chips kind="absentees" label={t("joiner")} keys={absent} onTap={(key) => make({ with: { with: key } })} />
      <Text id="joiner" label={say("name")} value={name} onInput={setName} />
      {name.trim() && (
        <>
          {about.hasRatings && <Text id="joiner-rating" label={t("theirRating")} value={rating} onInput={setRating} />}
          {stakes === "seats" && chips("parts", t("only"), ["front", "back"], sayPart)}
          {about.hasBalance && folded("alike", t("countsAs"))}
          {RULES_THAT_FIT.apart.includes(stakes) && folded("partners", t("apartFrom"))}
          {RULES_THAT_FIT.together.includes(stakes) && folded("company", t("togetherWith"))}
          {RULES_THAT_FIT.notes.includes(stakes) && (
            <Text id="wish" label={t("notes")} rows={2} value={note} onInput={setNote} />
          )}
        </>
      )}
      <Button id="join" onClick={() => name.trim() && make(typed)}>
        {t("add")}
      </Button>
    </>
  );
}
