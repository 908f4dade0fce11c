// Checking a file. Start reading here: the page calls `check`, and shows what it returns.

/** @import { Basis } from "../types.js" */
import { hold } from "../changes/hold.js";
import { parsePasted } from "../files/pasted-json.js";
import { basisOf, changesOf, RECORD_FORMAT } from "../files/record.js";
import { reveal, SEALED_FORMAT } from "../files/sealed.js";
import { say } from "../language.js";
import { insistReadable, Refusal } from "../refusals.js";
import { wrongClaims } from "./claims.js";
import { compareFingerprint, compareWords, textsIn } from "./witnessed.js";

/** @typedef {Basis & ReturnType<typeof hold> & {isHidden: boolean}} HeldAgain */
/** @typedef {ReturnType<typeof check>} Checked */

/** The gem gives such a name to the record of a draw with slips. */
const NAME_OF_A_PRIVATE_RECORD = /\.record[.\d]*\.json$/i;
/** The punctuation of ASCII, of Latin-1, of the general block, and of Japanese. */
const MARK = /[!-/:-@[-`{-~¡«·»¿‐-⁞、-〃〈-〟・]/u;

/**
 * Holds the draw again, and lists what is wrong and what is still open.
 * @param {string} json A record or a sealed draw.
 * @param {string} posted The fingerprint that the checker saw.
 * @param {string} typed The words that the checker saw.
 */
export function check(json, posted, typed, { name = "", isDisclosed = false } = {}) {
  const file = parsePasted(json);
  const isRecord = file.format === RECORD_FORMAT;
  if (!isRecord && file.format !== SEALED_FORMAT) throw new Refusal(say(whatItIsInstead(file)));
  const sealed = isRecord ? file.sealed : file;
  const basis = isRecord ? basisOf(file) : reveal(sealed, textsIn(typed, sealed.version));
  const changes = changesOf(file);
  const isPrivate = [file, sealed].map(isMarkedPrivate).includes(true) || NAME_OF_A_PRIVATE_RECORD.test(name);

  /** @type {HeldAgain} */
  const held = { ...basis, ...hold(basis.spec, basis.seed, changes), isHidden: isPrivate && !isDisclosed };
  const ofClaims = isRecord ? wrongClaims(file, held) : [];
  const ofFingerprint = compareFingerprint(posted, held.fingerprint);
  const ofWords = compareWords(typed, held.words, sealed?.version);
  return {
    ...held,
    isRecord,
    wrong: [ofFingerprint.wrong ?? [], ofClaims, ofWords.wrong ?? []].flat(),
    doubts: [ofFingerprint.doubt ?? [], ofWords.doubt ?? []].flat(),
    notes: notesOn(basis, isRecord),
  };
}

/** @param {any} file */
function whatItIsInstead(file) {
  if (`${file.format}`.endsWith("-room")) return "isRoom";
  return file.results ? "noSource" : "notRecord";
}

/** @param {any} file */
function isMarkedPrivate(file) {
  const mark = file?.private ?? false;
  insistReadable(typeof mark === "boolean", "damaged");
  return mark;
}

/**
 * What no check can show, and so is left to the reader.
 * @param {Basis} basis
 * @param {boolean} isRecord
 */
function notesOn({ spec, words, notes: ofItsKind }, isRecord) {
  const notes = [...ofItsKind];
  if (words?.length === 0) notes.push(say(isRecord ? "noWords" : "typeWordsFirst"));
  const punctuated = words?.filter((word) => MARK.test(word)) ?? [];
  if (!isRecord && punctuated.length > 0) notes.push(say("punctuationCounts", punctuated.join(" ")));
  if (spec.after.length > 0) notes.push(say("pastUnchecked"));
  return notes;
}
