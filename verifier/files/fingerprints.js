// method.md, "Fingerprints and their seeds": the lines that are digested, and the words that people gave.

import { say } from "../language.js";
import { sorted } from "../lists.js";
import { hexDigest, utf8 } from "../method/sha256.js";
import { Impossible, insistReadable } from "../refusals.js";
import { isMap, isText } from "./shapes.js";

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const BETWEEN_WORDS = /[\p{White_Space},、،\u2800]/u;
/** Unassigned, for private use, or a capital whose lower case depends on a program's version of Unicode. */
const UNSETTLED = [
  /[\p{Cn}\p{Co}\ua7ce\ua7d2\ua7d4\ua7dd\ua7e2\uab6c\uab6d\u{16ea0}-\u{16ed3}]/u,
  /[\u{1df40}\u{1df48}\u{1df4a}\u{1df4d}\u{1df51}\u{1df68}\u{1df6a}\u{1df6c}\u{1df6e}]/u,
  /[\u{1df72}\u{1df74}\u{1df76}\u{1df78}\u{1df7a}\u{1df7c}\u{1df7e}]/u,
];

/** @param {unknown[]} lines */
export function digestLines(lines) {
  if (!lines.every(isText)) throw new Impossible(say("controlCharacter"));
  return hexDigest(`${lines.join("\n")}\n`);
}

/**
 * @param {unknown} value
 * @returns {string[]}
 */
function valueLines(value) {
  if (Array.isArray(value)) return [`list ${value.length}`].concat(value.flatMap(valueLines));
  if (isMap(value)) return [`map ${Object.keys(value).length}`].concat(entryLines(value, Object.keys(value)));
  if (typeof value !== "string") return [JSON.stringify(value)];
  const lines = value.split("\n");
  return lines.length > 1 ? [`lines ${lines.length}`, ...lines] : [`text ${value}`];
}

/**
 * @param {Record<string, unknown>} map
 * @param {string[]} keys
 */
export function entryLines(map, keys) {
  return keys.flatMap((key) => [key].concat(valueLines(map[key])));
}

/**
 * The text without invisible characters, in NFKC, and in lower case. By way of upper case, `ß` meets `ss`.
 * @param {string} text
 */
export function fold(text) {
  /** @type {(text: string, change: (character: string) => string) => string} */
  const eachAlone = (text, change) => [...text].map(change).join("");
  const visible = text.replace(INVISIBLE, "").normalize("NFKC");
  const upper = eachAlone(visible, (character) => character.toLowerCase().toUpperCase());
  return eachAlone(upper, (character) => character.toLowerCase()).normalize("NFKC");
}

/** @param {string[]} words */
function sortedByBytes(words) {
  /** @type {(word: string) => string} */
  const hex = (word) => [...utf8.encode(word)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return sorted(words, (one, other) => (hex(one) < hex(other) ? -1 : 1));
}

/**
 * The words as the seed takes them.
 * @param {string[]} texts
 * @param {number} version That of the sealed draw.
 */
export function wordsIn(texts, version) {
  if (version === 1) {
    const trimmed = texts.map((word) => word.normalize("NFKC").replace(/^\p{White_Space}+|\p{White_Space}+$/gu, ""));
    return sortedByBytes(trimmed);
  }
  const folded = texts.map(fold).join(" ");
  const withCapitals = texts.join("").normalize("NFKC").replace(INVISIBLE, "");
  insistReadable(!UNSETTLED.some((characters) => characters.test(folded + withCapitals)), "unknownCharacter");
  return sortedByBytes([...new Set(folded.split(BETWEEN_WORDS).filter(Boolean))]);
}
