// Moving what is kept to another browser, and taking in the gem's files.

import type { Held, Sealed } from "../core/calls";
import { ask } from "../core/client";
import type { Form } from "../form/form";
import { t } from "../words";
import { type Item, VERSION, add, all, attempt, get, isItem, put } from "./store";

const FORMAT = "amidakuji-app";
/** Beside a draw, a larger form would soon fill the storage. The next round then starts from the record. */
const LARGEST_FORM = 200_000;

export const exported = () => JSON.stringify({ format: FORMAT, version: VERSION, items: all() });

export function keepDraw(made: Held | Sealed, given?: Form, isSecret = false): string {
  const form = given && JSON.stringify(given).length < LARGEST_FORM ? { ...given, after: undefined } : undefined;
  const more = { form, isSecret: isSecret || made.stakes === "exchange" };
  return add("basis" in made ? { kind: "draw", ...made, ...more, sent: [] } : { kind: "sealed", ...made, ...more });
}

/** Nothing that is here is replaced. Gives how many items were new, or the id of a record or a sealed draw. */
export async function importText(text: string): Promise<number | string> {
  const file = attempt(() => JSON.parse(text));
  if (file?.format !== FORMAT) {
    if (!text.includes("{") || /^format: /m.test(text)) throw new Error(t("notJson"));
    return keepDraw(await ask("openFile", text));
  }
  if (file.version !== VERSION) throw new Error(t("newerExport"));
  if (!Array.isArray(file.items) || !file.items.every(isItem)) throw new Error(t("damagedExport"));
  const contentOf = (item: Item) => JSON.stringify({ ...item, id: "", savedAt: 0 });
  const here = new Set(all().map(contentOf));
  const fresh = (file.items as Item[]).filter((item) => !here.has(contentOf(item)));
  fresh.forEach((item) => (get(item.id) ? add(item) : put(item)));
  return fresh.length;
}
