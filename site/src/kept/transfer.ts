// Moving what is kept to another browser, and taking in the gem's files.

import type { Held, Sealed } from "../core/calls";
import { ask } from "../core/client";
import { t } from "../words";
import { isCopyOf, secretOf, standingOf } from "./copies";
import { isDrawnAhead, isRound } from "./series";
import {
  type Content,
  type Item,
  type KeptDraw,
  type KeptSealed,
  VERSION,
  all,
  attempt,
  isItem,
  put,
  randomHex,
} from "./store";

const FORMAT = "amidakuji-app";

export const exported = () => JSON.stringify({ format: FORMAT, version: VERSION, items: all() });

export function keptOf(
  made: Held | Sealed,
  { form, series }: Pick<KeptDraw, "form" | "series"> = {},
): KeptDraw | KeptSealed {
  const more = { form, series, isRota: isDrawnAhead(made), isSecret: made.isSecret || made.stakes === "exchange" };
  return "basis" in made ? { kind: "draw", ...made, ...more, sent: [] } : { kind: "sealed", ...made, ...more };
}

/** The draw that a sealed one has given here. It is not to give another. */
export function revealedOf(item: Content, items?: Item[]) {
  if (item.kind !== "sealed") return undefined;
  const secret = secretOf(item);
  return (items ?? all()).find((other) => other.kind === "draw" && secretOf(other) === secret);
}

/** Gives how many items were new, or the id of a record or a sealed draw. */
export async function importText(name: string, text: string): Promise<number | string> {
  const file = attempt(() => JSON.parse(text));
  if (file?.format !== FORMAT) return importOne(name, text);
  if (file.version !== VERSION) throw new Error(t("newerExport"));
  if (!Array.isArray(file.items) || !file.items.every(isItem)) throw new Error(t("damagedExport"));

  const here = all();
  const idsHere = new Map<string, string>();
  let count = 0;
  // The first round of a series comes before those that name it.
  for (const item of [...(file.items as Item[])].sort((one, other) => one.savedAt - other.savedAt)) {
    const series = "series" in item && item.series ? { series: idsHere.get(item.series) ?? item.series } : {};
    const { id, isNew } = take({ ...item, ...series, ...("needsBackup" in item && { needsBackup: false }) }, here);
    idsHere.set(item.id, id);
    if (isNew) count++;
  }
  return count;
}

async function importOne(name: string, text: string) {
  if (/^\s*</.test(text)) throw new Error(t("isPage"));
  if (!text.includes("{") || /^format: /m.test(text)) throw new Error(t("notJson"));
  const kept = keptOf(await ask("openFile", [name, text]));
  const mayBeStale = kept.kind === "draw" && kept.isSecret && { isRestored: true };
  return take({ ...kept, ...mayBeStale, id: randomHex(8), savedAt: Date.now() }, all()).id;
}

/** Stores it in the place of an older copy, or beside one that went another way, or not at all. */
function take(item: Item, here: Item[]): { id: string; isNew: boolean } {
  const isCopy = (own: Item) => (own.kind === "group" ? own.savedAt === item.savedAt : isCopyOf(own, item));
  const copies = [...here.filter(({ id }) => id === item.id), ...here.filter(isCopy)];
  const later = copies.find((own) => standingOf(item, own) === "older");
  if (later) return { id: later.id, isNew: false };

  const earlier = copies.find((own) => standingOf(item, own) === "newer");
  const taken = earlier ? inPlaceOf(earlier, item) : { ...item, id: copies.length ? randomHex(8) : item.id };
  put(taken);
  return { id: taken.id, isNew: true };
}

/** It keeps the place of the earlier one in its series, of which a record or a backup knows nothing. */
function inPlaceOf(earlier: Item, item: Item): Item {
  const { id, savedAt } = earlier;
  if (!isRound(earlier) || !isRound(item)) return { ...item, id, savedAt };
  const toTell = earlier.kind === "draw" && { toTell: earlier.toTell };
  return { ...toTell, ...item, id, savedAt, series: earlier.series ?? item.series, form: item.form ?? earlier.form };
}
