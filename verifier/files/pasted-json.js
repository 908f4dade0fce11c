// Finding the JSON in what was pasted.

import { insistReadable } from "../refusals.js";

/** A text in quotes, with its colon if it is a key, or else a brace. */
const STRING_OR_BRACE = /("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g;

/**
 * The JSON may stand in quotes or in a sentence, or have a `>` before each line.
 * @param {string} text
 */
export function parsePasted(text) {
  insistReadable(text.trim(), "emptyFile");
  insistReadable(!text.trim().startsWith("<"), "isPage");
  insistReadable(!/^format: .*amidakuji-/m.test(text), "isYaml");
  const unquoted = text.replace(/^[> ]+/gm, "");
  const start = unquoted.search(/\{\s*"/);
  insistReadable(start >= 0, "notJson");
  const json = unquoted.slice(start, unquoted.lastIndexOf("}") + 1);
  refuseRepeatedKeys(json);
  return JSON.parse(json);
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
