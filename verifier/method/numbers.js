// method.md, "Numbers from a seed".

import { range, swapItems } from "../lists.js";
import { hexDigest, sha256 } from "./sha256.js";

const TWO_TO_THE_64 = 2n ** 64n;

/** The stream of numbers that a seed gives for one purpose. */
export class Numbers {
  /**
   * @param {string} seed
   * @param {string} purpose
   */
  constructor(seed, purpose) {
    this.prefix = `${hexDigest(seed)}:${purpose}`;
    this.digestsMade = 0;
    /** @type {number[]} */
    this.unreadWords = [];
  }

  next() {
    if (this.unreadWords.length === 0) this.unreadWords = sha256(`${this.prefix}:${this.digestsMade++}`);
    const [high, low] = this.unreadWords.splice(0, 2).map(BigInt);
    return (high << 32n) | low;
  }

  /**
   * One of 0 to `bound - 1`. Numbers past the last whole multiple of `bound` would bias it, and are skipped.
   * @param {number} bound
   */
  below(bound) {
    const divisor = BigInt(bound);
    for (;;) {
      const number = this.next();
      if (number < TWO_TO_THE_64 - (TWO_TO_THE_64 % divisor)) return Number(number % divisor);
    }
  }

  /** @param {number} count */
  shuffle(count) {
    const items = range(count);
    for (let last = count - 1; last > 0; last--) swapItems(items, last, this.below(last + 1));
    return items;
  }

  /**
   * @template T
   * @param {T[]} items
   */
  shuffled(items) {
    return this.shuffle(items.length).map((position) => items[position]);
  }
}
