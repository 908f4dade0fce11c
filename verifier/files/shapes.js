// Questions about the shape of a value from a file, which may be anything.

import { insistPossible, insistReadable } from "../refusals.js";

const MOST_CHARACTERS_IN_AN_ENTRY = 200;
/** Controls, halves of surrogate pairs, line separators, and what turns the direction of writing. */
const NOT_IN_ANY_TEXT = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u;

/** @type {(value: unknown) => value is string} */
export const isText = (value) => typeof value === "string" && !NOT_IN_ANY_TEXT.test(value);

/**
 * A name, a prize or a title.
 * @param {unknown} value
 */
export function isEntry(value) {
  return isText(value) && /[^\p{White_Space}]/u.test(value) && [...value].length <= MOST_CHARACTERS_IN_AN_ENTRY;
}

/** @type {(value: unknown) => value is Record<string, any>} */
export const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: any, least: number, most: number) => boolean} */
export const isWithin = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

/** @type {(value: unknown) => value is any[]} */
export const isPair = (value) => Array.isArray(value) && value.length === 2;

/**
 * @param {any} value
 * @param {(item: any) => unknown} fits
 * @param {number} [length]
 */
export function isListOf(value, fits, length) {
  return Array.isArray(value) && value.every(fits) && value.length === (length ?? value.length);
}

/**
 * @param {any} map
 * @param {string} name
 * @param {{required?: string[], optional?: string[]}} keys
 */
export function checkKeys(map, name, { required = [], optional = [] }) {
  insistPossible(isMap(map), name);
  for (const key of Object.keys(map)) {
    insistReadable(required.includes(key) || optional.includes(key), "unknownKey", key);
  }
  for (const key of required) insistReadable(key in map, "missingKey", key);
}

/**
 * A day that there is, as `2027-01-04`.
 * @param {unknown} value
 */
export function isDate(value) {
  return (
    typeof value === "string" && /^[1-9]\d{3}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value)
  );
}
