// method.md, "Files": a record.

/** @import { Basis, Change } from "../types.js" */
import { say } from "../language.js";
import { insistPossible, insistReadable } from "../refusals.js";
import { unfold } from "./room.js";
import { reveal } from "./sealed.js";
import { checkKeys, isEntry, isListOf, isPair, isText, isWithin } from "./shapes.js";
import { MOST_NUMBER } from "./stored-rounds.js";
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
  const keys = ["format", "version", "private", "series", ...SOURCES, ...CLAIMS];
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

/** @typedef {Record<string, (value: any) => unknown>} Shape What each key may hold. */

/** @type {Shape} */
const JOINERS_RULES = {
  apart: Array.isArray,
  together: Array.isArray,
  only: Array.isArray,
  never: Array.isArray,
  rating: (rating) => isRating(rating),
  category: (categories) => isListOf(categories, (category) => category === null || isText(category)),
};

/** @type {Shape} */
const STANDING_FACTS = {
  ...JOINERS_RULES,
  together: (groups) => isListOf(groups, Array.isArray),
  not_for: Array.isArray,
};

/** @type {Shape} */
const JOINING = {
  ...JOINERS_RULES,
  with: (name) => isEntry(name),
  note: (note) => typeof note === "string",
  id: (id) => typeof id === "string" || Number.isInteger(id),
  namesake: (number) => isWithin(number, 1, MOST_NUMBER),
  standing: (facts) => hasShape(facts, STANDING_FACTS),
  to: (place) => isText(place),
  moved: (moved) => isListOf(moved, isPair),
};

/**
 * @param {any} map
 * @param {Shape} shape
 */
function hasShape(map, shape) {
  checkKeys(map, "changes", { optional: Object.keys(shape) });
  return Object.keys(map).every((key) => shape[key](map[key]));
}

/** @param {any} change */
function isChange(change) {
  const keys = Object.keys(change ?? {});
  if (keys.includes("with")) return hasShape(change, JOINING);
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
