// Names and words that a reader would take for the same.

import { CONFUSABLES } from "../confusables.js";
import { fold } from "../files/fingerprints.js";
import { groupsOf } from "../lists.js";

const UNSEEN = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const MOST_CODE_POINTS_SHOWN = 3;

/** @type {(hex: string) => string} */
const characterAt = (hex) => String.fromCodePoint(parseInt(hex, 16));

/** For each character that looks like others, what stands for all of them. */
const PROTOTYPES = new Map();
for (const entry of CONFUSABLES.trim().split(/\s+/)) {
  const [prototype, lookAlikes] = entry.split("=");
  const text = prototype.split("+").map(characterAt).join("");
  for (const hex of lookAlikes.split(",")) PROTOTYPES.set(characterAt(hex), text);
}

/**
 * @param {string} text
 * @param {RegExp} replaced The characters that give way to their prototypes.
 */
function asSeen(text, replaced) {
  const visible = text.normalize("NFKD").replace(UNSEEN, "");
  return visible.replace(replaced, (character) => PROTOTYPES.get(character) ?? character);
}

/** @type {(text: string) => string} `Bill` and `BiII` have the same shapes. */
const shapesOf = (text) => asSeen(text, /./gu);

/** @type {(text: string) => string} */
const respelled = (text) => fold(asSeen(text, /\P{ASCII}/gu));

/** @type {(text: string) => string} `Ann` and `ANN` have the same letters, also with a Cyrillic A. */
const lettersOf = (text) => respelled(respelled(text));

/** @type {(one: string, other: string) => boolean} */
export const lookAlike = (one, other) => shapesOf(one) === shapesOf(other) || lettersOf(one) === lettersOf(other);

/**
 * The text in quotes. If it looks like `other`, the code points that tell it apart follow.
 * @param {string} text
 * @param {string} other
 */
export function quotedBeside(text, other) {
  const own = [...text].filter((character) => character > "~" && !other.includes(character));
  if (own.length === 0 || !lookAlike(text, other)) return `"${text}"`;
  const points = own.slice(0, MOST_CODE_POINTS_SHOWN).map((character) => {
    return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  });
  return `"${text}" (${points.join(" ")})`;
}

/**
 * A line for each group of names that differ and look the same.
 * @param {string[]} names
 */
export function disguisedNames(names) {
  const distinct = [...new Set(names)];
  const groups = [shapesOf, lettersOf].flatMap((keyOf) => groupsOf(distinct.map(keyOf)));
  const lines = groups
    .filter((group) => group.length > 1)
    .map((group) => {
      const [first, ...others] = group.map((position) => distinct[position]);
      return [quotedBeside(first, others[0]), ...others.map((name) => quotedBeside(name, first))].join(" / ");
    });
  return [...new Set(lines)];
}
