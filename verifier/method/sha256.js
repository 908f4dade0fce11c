// SHA-256, as in FIPS 180-4. A browser's own is missing on plain http, and too slow for many tries.

import { range } from "../lists.js";

const WORDS_IN_A_BLOCK = 16;
const ROUNDS = 64;

/** @type {(number: number) => boolean} */
const isPrime = (number) => number > 1 && range(number).every((divisor) => divisor < 2 || number % divisor > 0);

/** @type {(number: number) => number} */
const first32BitsOfFraction = (number) => ((number % 1) * 2 ** 32) | 0;

const FIRST_64_PRIMES = range(312).filter(isPrime);
const INITIAL_STATE = FIRST_64_PRIMES.slice(0, 8).map((prime) => first32BitsOfFraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = FIRST_64_PRIMES.map((prime) => first32BitsOfFraction(Math.cbrt(prime)));

export const utf8 = new TextEncoder();

/** @type {(word: number, bits: number) => number} */
export const rotateRight = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * The bytes, a 1 bit, as many 0 bits as fill a block, and the length in bits.
 * @param {Uint8Array} bytes
 */
function padded(bytes) {
  const words = new Int32Array(Math.ceil((bytes.length + 9) / 64) * WORDS_IN_A_BLOCK);
  for (let index = 0; index <= bytes.length; index++) {
    const byte = index < bytes.length ? bytes[index] : 0x80;
    words[index >> 2] |= byte << (24 - (index % 4) * 8);
  }
  const bits = bytes.length * 8;
  words.set([bits / 2 ** 32, bits], words.length - 2);
  return words;
}

/** @param {Int32Array} block */
function messageSchedule(block) {
  const w = Array.from(block);
  for (let t = WORDS_IN_A_BLOCK; t < ROUNDS; t++) {
    const sigma0 = rotateRight(w[t - 15], 7) ^ rotateRight(w[t - 15], 18) ^ (w[t - 15] >>> 3);
    const sigma1 = rotateRight(w[t - 2], 17) ^ rotateRight(w[t - 2], 19) ^ (w[t - 2] >>> 10);
    w.push((sigma1 + w[t - 7] + sigma0 + w[t - 16]) | 0);
  }
  return w;
}

/**
 * @param {number[]} state
 * @param {Int32Array} block
 */
function compress(state, block) {
  const w = messageSchedule(block);
  let [a, b, c, d, e, f, g, h] = state;
  for (let t = 0; t < ROUNDS; t++) {
    const sum0 = rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22);
    const sum1 = rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25);
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const t1 = h + sum1 + choice + ROUND_CONSTANTS[t] + w[t];
    const t2 = sum0 + majority;
    [a, b, c, d, e, f, g, h] = [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) | 0);
}

/**
 * The digest as eight 32-bit words.
 * @param {string} text
 */
export function sha256(text) {
  const words = padded(utf8.encode(text));
  let state = INITIAL_STATE;
  for (let start = 0; start < words.length; start += WORDS_IN_A_BLOCK) {
    state = compress(state, words.subarray(start, start + WORDS_IN_A_BLOCK));
  }
  return state.map((word) => word >>> 0);
}

/** @param {string} text */
export function hexDigest(text) {
  const parts = sha256(text).map((word) => word.toString(16).padStart(8, "0"));
  return parts.join("");
}
