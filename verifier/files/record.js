// method.md, "Files": a record.

/** @import { Basis, Change } from "../types.js" */
import { say } from "../language.js";
import { insistPossible, insistReadable } from "../refusals.js";
import { unfold } from "./room.js";
import { reveal } from "./sealed.js";
import { checkKeys, isEntry, isListOf, isPair, isText, isWithin } from "./shapes.js";
import { isRating, specOf } from "./stored-spec.js";

export const RECORD_FORMAT = "amidakuji-record";

const MOST_CHANGES = 1000;
const SOURCES = ["spec", "sealed", "room"];
const CLAIMS = ["seed", "results", "leftOver", "board", "byPrize", "fingerprint", "words", "title"];
const KEYS_INSIDE = {
  results: ["name", "prize"],
  byPrize: ["prize", "names"],
  board: ["width", "height", "horizontalLines", "topLabels", "bottomLabels"],
};

/**
 * A record has exactly one source, and all that is shown comes from that.
 * @param {any} record
 * @returns {Basis}
 */
export function basisOf(record) {
  insistReadable(isWithin(record.version, 1, 2), "newer", record.version);
  const keys = ["format", "version", "private", ...SOURCES, ...CLAIMS];
  checkKeys(record, "record", { optional: record.version > 1 ? [...keys, "changes"] : keys });
  for (const [key, optional] of Object.entries(KEYS_INSIDE)) {
    for (const map of [record[key] ?? []].flat()) checkKeys(map, key, { optional });
  }

  const sources = SOURCES.filter((key) => key in record);
  insistReadable(sources.length > 0, "noSource");
  insistReadable(sources.length === 1, "severalSources", sources.join(", "));
  if ("sealed" in record) return reveal(record.sealed, record.words);
  if ("room" in record) return unfold(record.room);
  insistReadable(isText(record.seed) && record.seed, "missingKey", "seed");
  return { spec: specOf(record.spec, record.version + 1), seed: record.seed, notes: [say("plainSeed")] };
}

/** @type {Record<string, (value: any) => unknown>} What each key of a joining may hold. */
const KEYS_OF_A_JOINING = {
  with: (name) => isEntry(name),
  apart: Array.isArray,
  together: Array.isArray,
  only: Array.isArray,
  never: Array.isArray,
  note: (note) => typeof note === "string",
  rating: (rating) => isRating(rating),
  category: (categories) => isListOf(categories, (category) => category === null || isText(category)),
  to: (place) => isText(place),
  moved: (moved) => isListOf(moved, isPair),
};

/** @param {any} change */
function isChange(change) {
  const keys = Object.keys(change ?? {});
  if (keys.includes("with")) {
    checkKeys(change, "changes", { optional: Object.keys(KEYS_OF_A_JOINING) });
    return keys.every((key) => KEYS_OF_A_JOINING[key](change[key]));
  }
  if (keys.includes("move")) return keys.length === 2 && isText(change.to);
  return keys.length === 1 && ("without" in change || change.swap?.length === 2);
}

/**
 * @param {any} record
 * @returns {Change[]}
 */
export function changesOf(record) {
  const changes = record.changes ?? [];
  insistPossible(isListOf(changes, isChange) && changes.length <= MOST_CHANGES, "changes");
  return changes;
}
