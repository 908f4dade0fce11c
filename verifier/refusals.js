// The two ways in which a check ends before it has any results.

import { say } from "./language.js";

/** The file cannot be read, so the answer is neither yes nor no. */
export class Refusal extends Error {}

/** The file can be read, and no draw can have given it. The answer is no. */
export class Impossible extends Refusal {}

/** @type {(condition: unknown, word: string, ...values: unknown[]) => asserts condition} */
export const insistReadable = (condition, word, ...values) => {
  if (!condition) throw new Refusal(say(word, ...values));
};

/** @type {(condition: unknown, key: string) => asserts condition} `key` is the part of the file that is at fault. */
export const insistPossible = (condition, key) => {
  if (!condition) throw new Impossible(say("impossible", key));
};

/** What to throw when the rules allow no result. */
export function tooTight() {
  return new Impossible(say("tooTight"));
}
