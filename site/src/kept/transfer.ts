// Moving what is kept to another browser, and taking in the gem's files.

import type { Held, Sealed } from "../core/calls";
import { ask } from "../core/client";
import { t } from "../words";
import { isDrawnAhead } from "./series";
import {
  type Content,
  type Item,
  type KeptDraw,
  type KeptSealed,
  VERSION,
  add,
  all,
  attempt,
  get,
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

/** The secret of a sealed draw, also after it was revealed. */
function secretOf(item: Content): string | undefined {
  const file = attempt(() => JSON.parse(item.kind === "draw" ? item.basis : item.kind === "sealed" ? item.file : ""));
  return (item.kind === "draw" ? file?.sealed : file)?.secret;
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
  if (file?.format !== FORMAT) {
    if (/^\s*</.test(text)) throw new Error(t("isPage"));
    if (!text.includes("{") || /^format: /m.test(text)) throw new Error(t("notJson"));
    const kept = keptOf(await ask("openFile", [name, text]));
    const isSame = (other: Item) =>
      (other.kind === "draw" || other.kind === "sealed") &&
      other.isSecret === kept.isSecret &&
      fileOf(other) === fileOf(kept);
    return (revealedOf(kept) ?? all().find(isSame))?.id ?? add(kept);
  }
  if (file.version !== VERSION) throw new Error(t("newerExport"));
  if (!Array.isArray(file.items) || !file.items.every(isItem)) throw new Error(t("damagedExport"));
  const here = all();
  const news = (file.items as Item[]).filter((item) => isNews(item, here));
  for (const item of news) {
    const own = get(item.id);
    put({
      ...item,
      id: own && !goesOnFrom(item, own) ? randomHex(8) : item.id,
      ...("needsBackup" in item && { needsBackup: false }),
    });
  }
  return news.length;
}

const fileOf = (item: Content) =>
  item.kind === "draw" ? item.basis : item.kind === "group" ? JSON.stringify(item.form) : item.file;

/** It is not here, or has changed since the copy that is. */
function isNews(item: Item, here: Item[]) {
  const copies = here.filter(
    (own) => own.id === item.id || (own.savedAt === item.savedAt && fileOf(own) === fileOf(item)),
  );
  return !revealedOf(item, here) && copies.every((own) => (own.changedAt ?? 0) < (item.changedAt ?? 0));
}

/** Whether `newer` has all that `own` has, and so may take its place. */
function goesOnFrom(newer: Item, own: Item) {
  return !own.changedAt || own.kind === "sealed" || own.kind === "game" || fileOf(own) === fileOf(newer);
}
