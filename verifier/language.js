// The language in which the page speaks.

import { WORDS } from "./words.js";

export const LANGUAGES = ["en", "ja", "ko"];

let language = "en";

/** @param {string} code */
export function setLanguage(code) {
  language = code;
}

/**
 * @param {string} word
 * @param {unknown[]} values What stands for {0}, {1} and so on.
 */
export function say(word, ...values) {
  const text = WORDS[word][LANGUAGES.indexOf(language)];
  return text.replace(/\{(\d)\}/g, (_, position) => `${values[position]}`);
}
