// Small helpers for lists.

/**
 * `range(3)` is `[0, 1, 2]`.
 * @param {number} count
 */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** @type {<T>(count: number, value: T) => T[]} */
export const repeated = (count, value) => Array.from({ length: count }, () => value);

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(numbers: number[]) => number} */
export const least = (numbers) => numbers.reduce((one, other) => Math.min(one, other), Infinity);

/** @type {(numbers: number[]) => number} */
export const greatest = (numbers) => numbers.reduce((one, other) => Math.max(one, other), -Infinity);

/** @type {<T>(items: T[], isCounted: (item: T) => unknown) => number} */
export const countOf = (items, isCounted) => items.filter(isCounted).length;

/** @type {(items: unknown[]) => boolean} */
export const areDistinct = (items) => new Set(items).size === items.length;

/** @type {<T>(items: T[], order?: (one: T, other: T) => number) => T[]} */
export const sorted = (items, order) => [...items].sort(order);

/** @type {(one: number, other: number) => number} */
export const ascending = (one, other) => one - other;

/**
 * Compares two lists of numbers by the first position at which they differ.
 * @param {number[]} one
 * @param {number[]} other
 */
export function compareInTurn(one, other) {
  const position = one.findIndex((number, index) => number !== other[index]);
  return position < 0 ? 0 : one[position] - other[position];
}

/**
 * Sorts by the first number of each item's key, then by the second, and so on. Equals keep their order.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number[]} keyOf
 */
export function sortedBy(items, keyOf) {
  return sorted(items, (one, other) => compareInTurn(keyOf(one), keyOf(other)));
}

/**
 * `["a", "b", "a"]` gives `a => [0, 2], b => [1]`.
 * @template T
 * @param {T[]} items
 */
export function positionsOf(items) {
  /** @type {Map<T, number[]>} */
  const positions = new Map(items.map((item) => [item, []]));
  items.forEach((item, position) => positions.get(item)?.push(position));
  return positions;
}

/**
 * `["a", "b", "a"]` gives `[[0, 2], [1]]`.
 * @param {unknown[]} items
 */
export function groupsOf(items) {
  return [...positionsOf(items).values()];
}

/**
 * Visits each two who share a group, both ways round.
 * @param {number[][]} groups
 * @param {(one: number, other: number) => void} visit
 */
export function eachPair(groups, visit) {
  for (const group of groups) {
    for (const one of group) {
      for (const other of group) {
        if (one !== other) visit(one, other);
      }
    }
  }
}

/** @type {(people: number) => number} */
export const pairsAmong = (people) => (people * (people - 1)) / 2;

/**
 * @param {unknown[]} items
 * @param {number} one
 * @param {number} other
 */
export function swapItems(items, one, other) {
  const item = items[one];
  items[one] = items[other];
  items[other] = item;
}
