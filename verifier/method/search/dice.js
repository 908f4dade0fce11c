// search.md, "Dice": xoshiro128**, since the search takes millions of numbers.

/** @import { Numbers } from "../numbers.js" */
import { range } from "../../lists.js";
import { rotateRight } from "../sha256.js";

const TWO_TO_THE_32 = 2 ** 32;

/** @type {(word: number, bits: number) => number} */
const rotateLeft = (word, bits) => rotateRight(word, 32 - bits);

export class Dice {
  /** @param {Numbers} numbers */
  constructor(numbers) {
    this.state = Int32Array.from(range(4), () => numbers.below(TWO_TO_THE_32));
  }

  next() {
    const s = this.state;
    const number = Math.imul(rotateLeft(Math.imul(s[1], 5), 7), 9) >>> 0;
    const shifted = s[1] << 9;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotateLeft(s[3], 11);
    return number;
  }

  /** @param {number} bound */
  below(bound) {
    for (;;) {
      const number = this.next();
      const multiplesBefore = Math.floor(number / bound);
      if ((multiplesBefore + 1) * bound <= TWO_TO_THE_32) return number - multiplesBefore * bound;
    }
  }

  /**
   * True with a chance of one in `odds` to the power of `rise`.
   * @param {number} rise
   * @param {number} odds
   */
  allow(rise, odds) {
    for (let thrown = 0; thrown < rise; thrown++) {
      if (this.below(odds) !== 0) return false;
    }
    return true;
  }
}
