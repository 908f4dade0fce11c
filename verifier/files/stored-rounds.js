// Whether a plan, or an earlier round, is as the gem would have stored it.

import { areDistinct, ascending, same, sorted } from "../lists.js";
import { everyoneIn, numbersOf } from "../method/namesakes.js";
import { columnsIn, Plan } from "../method/plan.js";
import { isDate, isEntry, isListOf, isPair, isText, isWithin } from "./shapes.js";

export const MOST_NUMBER = 1e9;
const MOST_DESKS = 2000;
const MOST_DESKS_ON_A_SIDE = 100;

/** A round has these only where they are not empty. */
const OPTIONAL_ROUND_KEYS = ["absent", "excused", "forfeited", "seats", "namesakes", "more", "left_over", "date"];
/** In the order in which a fingerprint has them. */
export const ROUND_KEYS = ["names", "receivers", "results", ...OPTIONAL_ROUND_KEYS];

/**
 * It has one sign for each thing, and no aisle twice or at an edge.
 * @param {any} rows
 */
export function isPlan(rows) {
  /** @type {(row: unknown) => boolean} */
  const isRow = (row) =>
    isText(row) &&
    !/[^\p{Alphabetic}\p{N}. ]|^ | {2}| $/u.test(row) &&
    [0, columnsIn(rows[0])].includes(columnsIn(row));
  if (!isListOf(rows, isRow) || /^\n|\n\n\n|\n$/.test(rows.join("\n"))) return false;
  const longestSide = Math.max(rows.filter(Boolean).length, columnsIn(rows[0] ?? ""));
  return longestSide <= MOST_DESKS_ON_A_SIDE && isWithin(new Plan(rows).desks.length, 1, MOST_DESKS);
}

/**
 * They are in the order of their positions, and no two of a name have one number.
 * @param {any} namesakes
 * @param {string[]} names
 */
export function areNamesakes(namesakes, names) {
  /** @type {(pair: unknown) => boolean} */
  const isStated = (pair) =>
    isPair(pair) && isWithin(pair[0], 0, names.length - 1) && isWithin(pair[1], 1, MOST_NUMBER);
  if (!isListOf(namesakes, isStated)) return false;
  const positions = [...new Map(namesakes).keys()];
  return (
    same(positions, sorted(positions, ascending)) &&
    positions.length === namesakes.length &&
    areDistinct(numbersOf(names, namesakes).map((number, person) => `${number} ${names[person]}`))
  );
}

/**
 * @param {any} round
 * @param {{prizes: unknown, exchange: unknown, seats: unknown}} spec
 */
export function isRound(round, { prizes, exchange, seats }) {
  const mainKeys = Object.keys(round ?? {}).filter((key) => !OPTIONAL_ROUND_KEYS.includes(key));
  if (!same(mainKeys.sort(), ["names", exchange ? "receivers" : "results"])) return false;
  if (!isListOf(round.names, isText) || OPTIONAL_ROUND_KEYS.some((key) => round[key]?.length === 0)) return false;

  const absent = round.absent ?? [];
  const excused = round.excused ?? [];
  /** @type {(value: unknown) => boolean} */
  const isPosition = (value) => isWithin(value, 0, round.names.length - 1);
  /** @type {(pair: any) => boolean} */
  const isExcuse = (pair) => pair.length === 2 && isPosition(pair[0]) && !absent.includes(pair[0]) && isText(pair[1]);
  return (
    (!("date" in round) || isDate(round.date)) &&
    isListOf(round.forfeited ?? [], isEntry) &&
    areNamesakes(round.namesakes ?? [], everyoneIn(round)) &&
    isListOf(absent, (person) => isPosition(person) && !round.results?.[person]) &&
    areDistinct(absent) &&
    isListOf(excused, isExcuse) &&
    areDistinct(excused.map(String)) &&
    isListOf(round.receivers ?? round.results, exchange ? isPosition : isText, round.names.length) &&
    (seats ? fitsItsPlan(round) : !("seats" in round)) &&
    (prizes ? hasSoundPrizes(round) : !("more" in round || "left_over" in round))
  );
}

/**
 * Further duties are in order, and each is one more of someone who has a result.
 * @param {any} round
 */
function hasSoundPrizes({ results, more = [], left_over: leftOver = [] }) {
  /** @type {(pair: any, nth: number) => boolean} */
  const isFurther = ([person, duty], nth) =>
    isWithin(person, more[nth - 1]?.[0] ?? 0, results.length - 1) &&
    results[person] &&
    isEntry(duty) &&
    duty !== results[person];
  return isListOf(leftOver, isText) && isListOf(more, isPair) && more.every(isFurther) && areDistinct(more.map(String));
}

/**
 * Whether each who was there had a desk of their own.
 * @param {any} round
 */
function fitsItsPlan({ seats, results, absent }) {
  if (!isPlan(seats)) return false;
  const labels = new Set(new Plan(seats).labels);
  /** @type {string[]} */
  const taken = results.filter((/** @type {string} */ _, /** @type {number} */ person) => !absent?.includes(person));
  return areDistinct(taken) && taken.every((seat) => labels.has(seat));
}
