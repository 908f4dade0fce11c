// What the browser keeps. Each item has a key of its own, so two tabs never overwrite each other's.
// docs/app.md describes this format.

import { useEffect, useState } from "preact/hooks";
import type { Held, Sealed } from "../core/calls";
import type { Form } from "../form/form";
import type { Handout } from "../results/handout";

export interface Group {
  kind: "group";
  title: string;
  form: Form;
}
/** `series` is the id of the first round. A draw without it is the first of its own. */
interface InSeries {
  series?: string;
  /** Whether its rounds were drawn ahead, all at once. */
  isRota?: boolean;
  form?: Form;
}
/** Others will rely on it, and nothing but this browser has it yet. */
interface Precious {
  needsBackup?: boolean;
}
type Revealed = string[] | "all";
export interface KeptDraw extends Held, InSeries, Precious, Handout {
  kind: "draw";
  /** The results that have been revealed, in order, as Playable tells them. */
  out?: Revealed;
  /** For a raffle, those that had been before each change, which its undoing brings back. */
  outBefore?: Revealed[];
  /** The changes that it had before each undoing, as JSON. */
  undone?: string[];
  /** Whether it came from a backup, and nobody has yet said that this was the latest. */
  isRestored?: boolean;
  /** The form of the game that it came from. */
  game?: Form;
}
export interface KeptSealed extends Sealed, InSeries, Precious {
  kind: "sealed";
  words?: string;
}
/** `turns` has the line of each player, in the order in which they came. */
export interface KeptGame {
  kind: "game";
  title: string | null;
  file: string;
  turns?: number[];
  game?: Form;
}

export type Content = Group | KeptDraw | KeptSealed | KeptGame;
export type Item<T extends Content = Content> = T & { id: string; savedAt: number; changedAt?: number };

export const VERSION = 1;
const PREFIX = `amidakuji-app/${VERSION}/`;
const HAS_ASKED = "amidakuji-app/has-asked-to-persist";

/** Those that storage refused, because it is blocked or full. */
const inThisTab = new Map<string, Item>((history.state?.items ?? []).map((item: Item) => [item.id, item]));
const listeners = new Set<() => void>();
const tellListeners = () => listeners.forEach((listener) => listener());
addEventListener("storage", tellListeners);
addEventListener("hashchange", keepThroughReload);

export const randomHex = (bytes: number) =>
  [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Storage may throw at any touch. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function isItem(value: unknown): value is Item {
  const item = Object(value);
  const content = {
    group: item.form?.names?.text,
    draw: Array.isArray(item.sent) && item.basis,
    sealed: item.file,
    game: item.file,
  }[item.kind as Item["kind"]];
  const hasStakes =
    item.kind === "group" ||
    item.kind === "game" ||
    ["order", "prizes", "teams", "exchange", "seats"].includes(item.stakes);
  return (
    typeof content === "string" &&
    hasStakes &&
    /^\w+$/.test(item.id ?? "") &&
    typeof item.savedAt === "number" &&
    (item.title === null || typeof item.title === "string")
  );
}

export function get(id: string): Item | undefined {
  const item = inThisTab.get(id) ?? attempt(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? ""));
  return isItem(item) ? item : undefined;
}

/** The newest come first. */
export function all(): Item[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ids = new Set([
    ...keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)),
    ...inThisTab.keys(),
  ]);
  return [...ids].flatMap((id) => get(id) ?? []).sort((one, other) => other.savedAt - one.savedAt);
}

export function put(item: Item) {
  try {
    localStorage.setItem(PREFIX + item.id, JSON.stringify(item));
    inThisTab.delete(item.id);
  } catch {
    inThisTab.set(item.id, item);
  }
  keepThroughReload();
  if (!inThisTab.has(item.id) && isHardToReplace(item)) askOnceForLastingStorage();
  tellListeners();
}

/** Each place in the tab's history holds all that storage does not, as long as that place is the current one. */
function keepThroughReload() {
  if (!inThisTab.size && !history.state?.items?.length) return;
  attempt(() => history.replaceState({ ...history.state, items: [...inThisTab.values()] }, ""));
}

const isHardToReplace = (item: Item) =>
  item.kind === "sealed" || (item.kind === "draw" && (item.isSecret || !!item.series || !!item.isRota));

/** A browser that agrees does not clear the storage by itself. Firefox puts the question to the person. */
function askOnceForLastingStorage() {
  attempt(() => {
    if (localStorage.getItem(HAS_ASKED)) return;
    localStorage.setItem(HAS_ASKED, "true");
    // eslint-disable-next-line compat/compat -- where it is missing, the attempt fails
    navigator.storage.persist().catch(() => undefined);
  });
}

export function add(content: Content): string {
  const id = randomHex(8);
  put({ ...content, id, savedAt: Date.now() });
  return id;
}

export function open(id: string) {
  location.hash = `kept/${id}`;
}

/** The change is made to what is stored now, which another tab may have changed. */
export function update<T extends Content>(item: Item<T>, change: (now: Item<T>) => Partial<T>) {
  const now = (get(item.id) ?? item) as Item<T>;
  put({ ...now, ...change(now), changedAt: Date.now() });
}

/** What only this screen cares about is no change to an import. */
export function note<T extends Content>(item: Item<T>, more: Partial<T>) {
  const now = get(item.id);
  if (now) put({ ...now, ...more });
}

export function remove(id: string) {
  inThisTab.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id));
  keepThroughReload();
  tellListeners();
}

export const isOnlyInThisTab = (id: string) => inThisTab.has(id);

function useKept<T>(read: () => T): T {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const listener = () => setValue(read());
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  return value;
}

export const useItem = (id: string) => useKept(() => get(id));
export const useItems = () => useKept(all);
