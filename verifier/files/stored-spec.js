// method.md, "Files": the spec. Whatever a fingerprint does not cover, or could be read in two ways, is refused.

/** @import { Spec } from "../types.js" */
import { areDistinct, positionsOf, range } from "../lists.js";
import { Plan } from "../method/plan.js";
import { THOUSANDTHS } from "../method/ratings.js";
import { givenPlaces, teamNames, withDutiesAsPrizes } from "../method/spec.js";
import { insistPossible } from "../refusals.js";
import { DEFAULTS } from "../types.js";
import { checkKeys, isDate, isEntry, isListOf, isPair, isText, isWithin } from "./shapes.js";
import { areNamesakes, isPlan, isRound } from "./stored-rounds.js";

const MOST_PLACES = 1e6;
const MOST_TICKETS = 1e9;
const MOST_ROUNDS = 1000;
const HIGHEST_RATING = 1e5;

const FIRST_KEYS = ["names", "prizes", "teams", "exchange", "blank"];

/**
 * The keys of a sealed draw of each version. A record's spec has those of the next version.
 * @type {Record<number, string[]>}
 */
export const KEYS_OF_VERSION = {
  1: FIRST_KEYS,
  2: [...FIRST_KEYS, "title", "apart", "avoid", "circle", "balance", "reserves"],
  3: Object.keys(DEFAULTS),
};

/**
 * @param {any} file
 * @param {number} version
 * @param {{required?: string[], optional?: string[]}} [otherKeys] Those that stand beside the spec's own.
 * @returns {Spec}
 */
export function specOf(file, version, { required = [], optional = [] } = {}) {
  const keys = KEYS_OF_VERSION[version];
  const requiredKeys = version < 3 ? keys : ["names"];
  checkKeys(file, "spec", { required: [...requiredKeys, ...required], optional: [...keys, ...optional] });
  const given = { ...DEFAULTS, ...file };
  const hasRulesOfPrizes = given.prizes !== null || given.once || given.reserves || given.weights;
  insistPossible(given.duties === null || (given.duties && !hasRulesOfPrizes), "duties");
  const spec = withDutiesAsPrizes(given);
  checkLists(spec, version);
  const fits = { ...fitOfGroups(spec, version), ...fitOfValues(spec, version), ...fitOfMethod(spec) };
  for (const [key, isFit] of Object.entries(fits)) insistPossible(isFit, key);
  return spec;
}

/**
 * The names and the stakes, on which the other checks rest.
 * @param {any} spec
 * @param {number} version
 */
function checkLists(spec, version) {
  const { names, prizes, teams, seats, exchange, blank, title } = spec;
  insistPossible(isListOf(names, isEntry) && names.length > 0, "names");
  insistPossible(prizes === null || (isListOf(prizes, isEntry) && prizes.length > 0 && teams === null), "prizes");
  insistPossible(seats === null || (isPlan(seats) && !prizes && !teams && !exchange), "seats");

  /** @type {(team: unknown) => boolean} */
  const isSized = (team) => isPair(team) && isEntry(team[0]) && isWithin(team[1], 1, MOST_PLACES);
  const areNamed = (version > 1 && isListOf(teams, isEntry)) || (version > 2 && isListOf(teams, isSized));
  const teamCount = areNamed && areDistinct(teamNames(spec) ?? []) ? teams.length : teams;
  insistPossible(teams === null || isWithin(teamCount, 1, names.length), "teams");

  insistPossible(exchange === false || (exchange === true && names.length > 1 && !prizes && !teams), "exchange");
  insistPossible(isText(blank), "blank");
  insistPossible(title === null || isEntry(title), "title");
  insistPossible(spec.date === null || isDate(spec.date), "date");
}

/**
 * The text of each thing that someone could avoid.
 * @param {Spec} spec
 * @param {Plan | null} plan
 */
function avoidableAwards(spec, plan) {
  if (spec.prizes) return spec.prizes.filter((prize) => prize !== spec.blank);
  if (spec.exchange) return spec.names;
  return teamNames(spec) ?? plan?.labels ?? range(spec.names.length).map((place) => `${place + 1}`);
}

/**
 * Whether each key that names people is as it should be.
 * @param {any} spec
 * @param {number} version
 */
function fitOfGroups(spec, version) {
  const { names, teams, seats, exchange } = spec;
  const positions = positionsOf(names);
  const plan = seats && new Plan(seats);
  const awards = new Set(avoidableAwards(spec, plan));

  /** @type {(name: unknown) => boolean} */
  const isUniqueName = (name) => positions.get(name)?.length === 1;
  /** @type {(person: any) => boolean} Only someone with a namesake goes by their position. */
  const isPosition = (person) => version > 2 && isWithin(person, 0, names.length - 1) && !isUniqueName(names[person]);
  /** @type {(person: unknown) => boolean} */
  const isOnePerson = (person) => isUniqueName(person) || isPosition(person);
  /** @type {(people: any) => boolean} */
  const arePeople = (people) => isListOf(people, isOnePerson) && areDistinct(people);
  /** @type {(group: any) => boolean} */
  const isGroup = (group) => arePeople(group) && group.length > 1;
  /** @type {(pair: unknown) => boolean} */
  const isAvoidance = (pair) =>
    isPair(pair) &&
    (positions.has(pair[0]) || isPosition(pair[0])) &&
    (awards.has(pair[1]) || (exchange && isPosition(pair[1])));
  /** @type {(pair: unknown) => boolean} */
  const isPersonAndPart = (pair) =>
    isPair(pair) && isOnePerson(pair[0]) && isText(pair[1]) && plan?.seatsIn(pair[1]).length > 0;
  /** @type {(pairs: any[]) => boolean} */
  const areSeatRules = (pairs) =>
    isListOf(pairs, isPersonAndPart) && areDistinct(pairs.map((pair) => JSON.stringify(pair)));

  return {
    apart: isListOf(spec.apart, (group) => (teams || exchange || seats) && isGroup(group)),
    together: isListOf(spec.together, (group) => (teams || seats) && isGroup(group)),
    avoid: isListOf(spec.avoid, isAvoidance),
    only: areSeatRules(spec.only),
    never: areSeatRules(spec.never),
    absent: arePeople(spec.absent),
    namesakes: areNamesakes(spec.namesakes, names),
  };
}

/** @param {unknown} value */
export function isRating(value) {
  if (typeof value !== "number") return false;
  return Math.abs(value) <= HIGHEST_RATING && Math.round(value * THOUSANDTHS) / THOUSANDTHS === value;
}

/**
 * Whether each key that has a value for every name is as it should be.
 * @param {any} spec
 * @param {number} version
 */
function fitOfValues(spec, version) {
  const { names, teams, seats, exchange, balance, ratings, rating_gap: gap, weights, notes } = spec;
  /** @type {(list: unknown, fits: (item: any) => boolean) => boolean} */
  const isOneEach = (list, fits) => isListOf(list, fits, names.length);
  /** @type {(list: unknown) => boolean} */
  const isCategories = (list) => isOneEach(list, isText);
  const isSeveralLists = version > 2 && isListOf(balance, isCategories) && balance.length > 1;
  const mayHaveTickets = !teams && !exchange && !seats && (spec.once || !spec.after.length);
  return {
    balance: balance === null || ((teams || seats) && (isCategories(balance) || isSeveralLists)),
    ratings: ratings === null || (teams && isOneEach(ratings, (rating) => rating === null || isRating(rating))),
    rating_gap: gap === null || (ratings && isRating(gap) && gap >= 0),
    rating_by: spec.rating_by === "mean" || (spec.rating_by === "total" && ratings),
    weights: weights === null || (mayHaveTickets && isOneEach(weights, (count) => isWithin(count, 0, MOST_TICKETS))),
    notes: notes === null || (exchange && isOneEach(notes, (note) => typeof note === "string")),
  };
}

/**
 * Whether each key that chooses the method is as it should be.
 * @param {any} spec
 */
function fitOfMethod(spec) {
  const { names, prizes, teams, seats, exchange, circle, after, once, sampling, method } = spec;
  const hasRounds = after.length > 0;
  const pastNeedsSearch = hasRounds && !once && (method !== 2 || teams || seats);
  const needsSearch = spec.ratings || (spec.balance && (seats || givenPlaces(spec))) || pastNeedsSearch;
  return {
    circle: circle === false || (circle === true && exchange),
    reserves: isWithin(spec.reserves, 0, prizes ? names.length : 0),
    after: isListOf(after, (round) => isRound(round, spec)) && after.length <= MOST_ROUNDS,
    once: once === false || (once === true && prizes),
    sampling: sampling === "search" || (sampling === "exact" && !needsSearch),
    method: method === 1 || (method === 2 && hasRounds) || (method === 3 && seats),
    layout: spec.layout === null || Array.isArray(spec.layout),
  };
}
