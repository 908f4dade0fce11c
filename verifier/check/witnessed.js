// Comparing what a checker saw posted, which is a fingerprint and people's words, with what the file has.

import { fold, wordsIn } from "../files/fingerprints.js";
import { say } from "../language.js";
import { greatest, same, sorted } from "../lists.js";
import { lookAlike, quotedBeside } from "./look-alikes.js";

/** @typedef {{wrong?: string, doubt?: string}} Finding It is empty if the two agree. */

const DIGITS_IN_A_FINGERPRINT = 64;

/** The punctuation of ASCII, of Latin-1, of the general block, and of Japanese. */
export const MARKS = /[!-/:-@[-`{-~¡«·»¿‐-⁞、-〃〈-〟・]/gu;
/** The start of a line, as in `Words:`. The colon of a time such as `10:02` ends none. */
const LABEL = /^.*?[:：](?!\d)/gm;

/** @type {(text: string) => number} */
const longestRunOfHex = (text) => greatest(text.split(/[^0-9a-f]/).map((run) => run.length));

/**
 * One that is cut short is unclear. So is a second one beside it, since an organiser could choose between them.
 * @param {string} posted
 * @param {string | undefined} own
 * @returns {Finding}
 */
export function compareFingerprint(posted, own) {
  if (!posted.trim()) return own ? { doubt: say("pasteFingerprint") } : {};
  const text = fold(posted);
  // A chat may break a fingerprint over lines.
  const closedUp = text.replace(/[^\p{L}\p{N}]/gu, "");
  if (own && closedUp.includes(own)) {
    const hasMoreDigits = longestRunOfHex(text) > DIGITS_IN_A_FINGERPRINT;
    const hasAnother = longestRunOfHex(closedUp.split(own).join(" ")) >= DIGITS_IN_A_FINGERPRINT / 2;
    return hasMoreDigits || hasAnother ? { doubt: say("unclearFingerprint") } : {};
  }
  const isWhole = [text, closedUp].some((reading) => longestRunOfHex(reading) === DIGITS_IN_A_FINGERPRINT);
  if (!isWhole) return { doubt: say("unclearFingerprint") };
  return { wrong: own ? say("otherFingerprint", own) : say("hasNoFingerprint") };
}

/**
 * In version 1, a word that has a space or a comma is typed in quotes.
 * @param {string} typed
 * @param {number} version
 */
export function textsIn(typed, version) {
  if (version !== 1) return [typed];
  return typed.split('"').flatMap((part, nth) => {
    const isInQuotes = nth % 2 === 1;
    return isInQuotes ? [part] : part.split(/[\s,、，]+/).filter(Boolean);
  });
}

/**
 * @param {string} typed
 * @param {string[] | undefined} recorded
 * @param {number} version
 * @returns {Finding}
 */
export function compareWords(typed, recorded, version) {
  if (!typed.trim()) return recorded?.length ? { doubt: say("typeWords") } : {};
  if (!recorded) return { wrong: say("hasNoWords") };
  const given = wordsIn(textsIn(typed, version), version);
  if (same(given, recorded)) return {};
  if (mayBeTheSameWords(typed, recorded, version)) return { doubt: say("unclearWords", recorded.join(", ") || "–") };

  const onlyRecorded = recorded.filter((word) => !given.includes(word));
  const onlyGiven = given.filter((word) => !recorded.includes(word));
  return { wrong: say("otherWords", listedBeside(onlyRecorded, onlyGiven), listedBeside(onlyGiven, onlyRecorded)) };
}

/**
 * Whether only marks or a label part what was typed from the record's words. They count, so that is no yes.
 * @param {string} typed
 * @param {string[]} recorded
 * @param {number} version
 */
function mayBeTheSameWords(typed, recorded, version) {
  /** @type {(words: string[]) => string[]} */
  const splitAtMarks = (words) => words.flatMap((word) => word.split(MARKS));
  /** @type {(words: string[]) => string[]} */
  const withoutMarks = (words) => words.map((word) => word.replace(MARKS, ""));
  /** @type {(words: string[]) => string[]} */
  const asSet = (words) => sorted([...new Set(words.filter(Boolean))]);

  // The gem prints `Words: (none)` for a draw without any.
  const own = recorded.length === 0 && typed.includes("(none)") ? ["none"] : recorded;
  const readings = [typed, typed.replace(LABEL, "")].map((text) => wordsIn(textsIn(text, version), version));
  return readings.some((words) =>
    [splitAtMarks, withoutMarks].some((bare) => same(asSet(bare(words)), asSet(bare(own)))),
  );
}

/**
 * @param {string[]} words
 * @param {string[]} others
 */
function listedBeside(words, others) {
  const quoted = words.map((word) => quotedBeside(word, others.find((other) => lookAlike(other, word)) ?? ""));
  return quoted.join(", ") || "–";
}
