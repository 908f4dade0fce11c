// Whether two items are copies of one thing, and which goes on from which.

import { type Content, type Item, type KeptDraw, attempt } from "./store";

const fileOf = (item: Content) =>
  item.kind === "draw" ? item.basis : item.kind === "group" ? JSON.stringify(item.form) : item.file;

const parsed = (item: Content) => attempt(() => JSON.parse(fileOf(item))) ?? {};

export const changesOf = (draw: KeptDraw): unknown[] => parsed(draw).changes ?? [];

/** The secret of a sealed draw, also after it was revealed. */
export function secretOf(item: Content): string | undefined {
  if (item.kind === "sealed") return parsed(item).secret;
  return item.kind === "draw" ? parsed(item).sealed?.secret : undefined;
}

/** All that its results follow from, before any change. */
function sourceOf(draw: KeptDraw) {
  const { spec, seed, sealed, words, room } = parsed(draw);
  // Version 1 of a record spells out the defaults, and version 2 does not.
  const terms = Object.entries({ blank: "-", reserves: 0, ...spec });
  const given = terms.filter(([, value]) => !["null", "false", "[]"].includes(JSON.stringify(value)));
  return JSON.stringify([
    draw.isSecret,
    given.sort(([one], [other]) => one.localeCompare(other)),
    seed,
    sealed?.secret,
    words,
    room,
  ]);
}

/** The same draw may have come by another route, and so have another id. */
export function isCopyOf(one: Content, other: Content) {
  if (one.kind === "draw" && other.kind === "draw") return sourceOf(one) === sourceOf(other);
  const secret = secretOf(one);
  return secret ? secret === secretOf(other) : fileOf(one) === fileOf(other);
}

/** Whether `later` has all that `earlier` has, or once had it and undid it. */
function goesOnFrom(later: Item, earlier: Item) {
  if (earlier.kind === "draw") {
    if (later.kind !== "draw" || !isCopyOf(later, earlier)) return false;
    const own = changesOf(earlier);
    const histories = [changesOf(later), ...(later.undone ?? []).map((changes) => JSON.parse(changes))];
    return histories.some((changes) => JSON.stringify(changes.slice(0, own.length)) === JSON.stringify(own));
  }
  // A sealed draw or a game goes on to be a draw, and any other has only the time to go by.
  return later.kind === "draw" || (later.changedAt ?? 0) >= (earlier.changedAt ?? 0);
}

/** What an imported item is to its copy here. Where each goes on from the other, the one that changed last leads. */
export function standingOf(imported: Item, own: Item): "newer" | "older" | "apart" {
  const [leads, follows] = [goesOnFrom(imported, own), goesOnFrom(own, imported)];
  if (leads && follows) return (imported.changedAt ?? 0) > (own.changedAt ?? 0) ? "newer" : "older";
  if (follows) return "older";
  const areBothEdited = own.kind === "group" && !!own.changedAt && !isCopyOf(imported, own);
  return leads && !areBothEdited ? "newer" : "apart";
}
