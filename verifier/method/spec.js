// Reading a spec: its teams, its categories, and the people whom it names.

/** @import { Person, Spec } from "../types.js" */
import { groupsOf, range } from "../lists.js";
import { NOBODY } from "../types.js";

/**
 * Duties are drawn as prizes are, except where the code asks for `duties`.
 * @param {Spec} spec
 * @returns {Spec}
 */
export function withDutiesAsPrizes(spec) {
  return spec.duties ? { ...spec, prizes: spec.duties } : spec;
}

/** @param {Spec} spec */
export function teamNames({ teams }) {
  if (teams === null) return null;
  if (typeof teams === "number") return range(teams).map((team) => `Team ${team + 1}`);
  return teams.map((team) => (Array.isArray(team) ? team[0] : team));
}

/**
 * How many places each team has, if that was given.
 * @param {Spec} spec
 */
export function givenPlaces({ teams }) {
  return Array.isArray(teams) && Array.isArray(teams[0]) ? teams.map((team) => Number(team[1])) : null;
}

/**
 * Each list of `balance`, which has a category for each name.
 * @param {Spec} spec
 */
export function balanceLists({ balance }) {
  if (!balance) return [];
  return /** @type {string[][]} */ (Array.isArray(balance[0]) ? balance : [balance]);
}

/**
 * The members of each category, of all those lists.
 * @param {Spec} spec
 */
export function categoriesOf(spec) {
  return balanceLists(spec).flatMap(groupsOf);
}

/**
 * @param {Person} person
 * @param {Map<string, number[]>} positions Those of each name.
 */
export function positionOf(person, positions) {
  return typeof person === "number" ? person : (positions.get(person)?.[0] ?? NOBODY);
}

/**
 * By how many people a team or a table misses its share of a category. The share may be rounded either way.
 * @param {number} count How many of the category it has.
 * @param {number} share
 */
export function missedShare(count, share) {
  return Math.max(Math.floor(share) - count, count - Math.ceil(share), 0);
}
