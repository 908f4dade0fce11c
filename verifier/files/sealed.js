// A sealed draw: its fingerprint, and the seed that people's words give it.

/** @import { Basis, Spec, StoredRound } from "../types.js" */
import { say } from "../language.js";
import { same, sortedBy } from "../lists.js";
import { insistPossible, insistReadable } from "../refusals.js";
import { DEFAULTS } from "../types.js";
import { digestLines, entryLines, wordsIn } from "./fingerprints.js";
import { isListOf, isWithin } from "./shapes.js";
import { ROUND_KEYS } from "./stored-rounds.js";
import { KEYS_OF_VERSION, specOf } from "./stored-spec.js";

export const SEALED_FORMAT = "amidakuji-sealed-draw";

/** @param {Spec} spec */
function stakesOfVersionOne({ prizes, teams, exchange }) {
  if (prizes) return "prizes";
  if (teams) return `teams ${teams}`;
  return exchange ? "exchange" : "order";
}

/** @param {StoredRound} round */
function withKeysInOrder(round) {
  return Object.fromEntries(sortedBy(Object.entries(round), ([key]) => [ROUND_KEYS.indexOf(key)]));
}

/**
 * @param {Spec} spec
 * @param {number} version
 */
function linesOfSpec(spec, version) {
  if (version === 1) {
    return [stakesOfVersionOne(spec), spec.blank, `${spec.names.length}`].concat(spec.names, spec.prizes ?? []);
  }
  /** @type {Record<string, unknown>} */
  const values = { ...spec, prizes: spec.duties ? null : spec.prizes, after: spec.after.map(withKeysInOrder) };
  if (version === 2) return entryLines(values, KEYS_OF_VERSION[2]);
  const given = Object.entries(DEFAULTS).filter(([key, usual]) => !same(values[key], usual));
  return entryLines(values, given.map(([key]) => key).sort());
}

/**
 * @param {any} sealed
 * @param {string[]} texts What people gave.
 * @returns {Basis}
 */
export function reveal(sealed, texts) {
  insistPossible(sealed?.format === SEALED_FORMAT, "sealed");
  const { version, secret } = sealed;
  insistReadable(isWithin(version, 1, 3), "newer", version);
  const areTexts = isListOf(texts, (text) => typeof text === "string");
  insistPossible(areTexts, "words");

  const otherKeys = { required: ["format", "version", "secret"], optional: ["private", "series"] };
  const spec = specOf(sealed, version, otherKeys);
  const fingerprint = digestLines([`amidakuji fingerprint ${version}`, secret].concat(linesOfSpec(spec, version)));
  const words = wordsIn(texts, version);
  const seed = digestLines([`amidakuji seed ${version}`, secret, fingerprint, ...words]);
  return { spec, fingerprint, words, seed, notes: version === 1 ? [say("versionOne")] : [] };
}
