// Comparing what a checker saw posted, which is a fingerprint and people's words, with what the file has.

import { fold, wordsIn } from "../files/fingerprints.js";
import { say } from "../language.js";
import { greatest, same, sorted, sortedBy } from "../lists.js";
import { utf8 } from "../method/sha256.js";
import { lookAlike, quotedBeside } from "./look-alikes.js";

/** @typedef {{wrong?: string, doubt?: string}} Finding It is empty if the two agree. */

const DIGITS_IN_A_FINGERPRINT = 64;
/** Two fingerprints do not have so many digits in a row in common by chance. */
const TELLING_DIGITS = 16;
/** 64 digits in one piece, of which the last are no hour, as in `10:32`. */
const WHOLE_FINGERPRINT = /(?:^|[^0-9a-f])[0-9a-f]{64}(?![0-9a-f]|:\d)/;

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
  // Closed up with what stands beside it, a cut one can seem whole.
  const parts = [...(own ?? "")].map((_, start) => own?.slice(start, start + TELLING_DIGITS) ?? "");
  const hasPartOfOwn = parts.some((part) => part.length === TELLING_DIGITS && closedUp.includes(part));
  const isWholeClosedUp = longestRunOfHex(closedUp) === DIGITS_IN_A_FINGERPRINT && !hasPartOfOwn;
  if (!WHOLE_FINGERPRINT.test(text) && !isWholeClosedUp) return { doubt: say("unclearFingerprint") };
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
  const beyond = takeOut(splitAtSpaces(recorded), splitAtSpaces(given));
  if (beyond) return { doubt: say("unclearWords", recorded.join(", ") || "–", beyond.join("  ") || "–") };

  const onlyRecorded = recorded.filter((word) => !given.includes(word));
  const onlyGiven = given.filter((word) => !recorded.includes(word));
  return { wrong: say("otherWords", listedBeside(onlyRecorded, onlyGiven), listedBeside(onlyGiven, onlyRecorded)) };
}

/** @type {(words: string[]) => string[]} A word of version 1 may have spaces. */
const splitAtSpaces = (words) => words.flatMap((word) => word.split(/\p{White_Space}/u)).filter(Boolean);

/**
 * What is left of the pieces without the words, or nothing if one is not there. Each word needs a place of its own,
 * or an organiser could add `app` to `apple` and get no "no".
 * @param {string[]} words
 * @param {string[]} pieces
 */
function takeOut(words, [...pieces]) {
  const insideOthers = [];
  for (const word of sortedBy(words, (one) => [-utf8.encode(one).length])) {
    if (pieces.includes(word)) pieces.splice(pieces.indexOf(word), 1);
    else insideOthers.push(word);
  }
  for (const word of insideOthers) {
    const nth = pieces.findIndex((piece) => piece.includes(word));
    if (nth < 0) return undefined;
    const [piece] = pieces.splice(nth, 1);
    const start = piece.indexOf(word);
    pieces.push(piece.slice(0, start), piece.slice(start + word.length));
  }
  return sorted([...new Set(pieces.filter(Boolean))]);
}

/**
 * @param {string[]} words
 * @param {string[]} others
 */
function listedBeside(words, others) {
  const quoted = words.map((word) => quotedBeside(word, others.find((other) => lookAlike(other, word)) ?? ""));
  return quoted.join(", ") || "–";
}
