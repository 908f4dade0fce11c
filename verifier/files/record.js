// method.md, "Files": a record.

/** @import { Basis, Change } from "../types.js" */
import { say } from "../language.js";
import { insistPossible, insistReadable } from "../refusals.js";
import { unfold } from "./room.js";
import { reveal } from "./sealed.js";
import { checkKeys, isEntry, isListOf, isText, isWithin } from "./shapes.js";
import { specOf } from "./stored-spec.js";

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

/** @param {any} change */
function isChange(change) {
  const keys = Object.keys(change ?? {});
  if (isEntry(change?.with)) return keys.every((key) => ["with", "apart", "note"].includes(key));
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
