// Finding the JSON in what was pasted.

import { insistReadable } from "../refusals.js";

/** A text in quotes, with its colon if it is a key, or else a brace. */
const STRING_OR_BRACE = /("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g;
/** A text in quotes, or else what a chat may put between the parts of JSON. */
const STRING_OR_FILLER = /("(?:[^"\\]|\\.)*")|[\p{White_Space}>]+/gu;
const START_OF_OBJECT = /\{[\p{White_Space}>]*"/u;

/**
 * The JSON may stand in quotes or in a sentence, or have a `>` before each line.
 * @param {string} text
 */
export function parsePasted(text) {
  insistReadable(text.trim(), "emptyFile");
  insistReadable(!text.trim().startsWith("<"), /"record":"\{/.test(text) ? "isPageWithRecord" : "isPage");
  insistReadable(!/^format: .*amidakuji-/m.test(text), "isYaml");
  const start = text.search(START_OF_OBJECT);
  insistReadable(start >= 0, "notJson");
  const end = start + lengthOfObject(text.slice(start));
  // An organiser could choose between two objects.
  insistReadable(!START_OF_OBJECT.test(text.slice(end)), "damaged");
  const json = text.slice(start, end).replace(STRING_OR_FILLER, (_, quoted) => quoted ?? " ");
  refuseRepeatedKeys(json);
  return JSON.parse(json);
}

/** @param {string} text It starts with the object's brace. */
function lengthOfObject(text) {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    if (token === "{") depth += 1;
    if (token === "}") depth -= 1;
    if (depth === 0) return index + 1;
  }
  return text.length;
}

/**
 * A key that stands twice would be read in one way here, and in another by eye.
 * @param {string} json
 */
function refuseRepeatedKeys(json) {
  const keysOfOpenMaps = [new Set()];
  for (const [token, quoted, colon] of json.matchAll(STRING_OR_BRACE)) {
    if (token === "{") keysOfOpenMaps.unshift(new Set());
    if (token === "}") keysOfOpenMaps.shift();
    if (!colon) continue;
    const [seen] = keysOfOpenMaps;
    insistReadable(seen && !seen.has(JSON.parse(quoted)), "repeatedKey", quoted);
    seen.add(JSON.parse(quoted));
  }
}
