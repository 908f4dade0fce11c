// search.md, "Costs": how they are held, and those of the rules.

/** @import { Plan } from "../plan.js" */
/** @import { Problem } from "../problem.js" */
import { eachPair, pairsAmong, range, sum } from "../../lists.js";
import { categoriesOf } from "../spec.js";

/** @typedef {Int16Array[]} Matrix A row for each person. One with no rows is not in use. */

/**
 * @typedef {object} PairCosts
 * @property {Matrix} ofAward What it costs that a person gets an award.
 * @property {Matrix} ofMates What it costs that two are team-mates, or on a plan neighbours.
 * @property {Matrix} ofTouching What it costs that two people's desks touch.
 * @property {Matrix} ofSideBySide What it costs that two sit side by side.
 * @property {number} floor The total when nothing is wrong.
 */

/**
 * How many places the search has. Every even team has those of the largest, and fillers take the spare ones.
 * @param {Problem} problem
 */
export function placeCount({ teams, sizes, lines }) {
  return teams && !sizes ? Math.ceil(lines / teams.length) * teams.length : lines;
}

/** @type {(problem: Problem) => number[]} */
export const fillersOf = (problem) => range(placeCount(problem)).slice(problem.lines);

/** @type {(rows: number, columns: number) => Matrix} */
const zeros = (rows, columns) => range(rows).map(() => new Int16Array(columns));

/**
 * Costs that are all 0.
 * @param {Problem} problem
 * @returns {PairCosts}
 */
export function noCosts(problem, { hasMates = Boolean(problem.teams), hasTouching = false } = {}) {
  const places = placeCount(problem);
  return {
    ofAward: zeros(places, problem.awards.length),
    ofMates: hasMates ? zeros(places, places) : [],
    ofTouching: hasTouching ? zeros(places, places) : [],
    ofSideBySide: [],
    floor: 0,
  };
}

/**
 * Its total is at its floor just when every rule holds, the shares aside.
 * @param {Problem} problem
 */
export function brokenRules(problem) {
  const { spec, teams, plan } = problem;
  const costs = noCosts(problem, { hasMates: Boolean(teams || plan), hasTouching: Boolean(plan) });
  for (const person of range(spec.names.length)) {
    for (const award of range(problem.awards.length)) {
      if (problem.avoids(person, award) || (spec.exchange && award === person)) costs.ofAward[person][award] = 1;
    }
  }
  if (teams) addRulesOfTeams(costs, problem);
  else if (plan) addRulesAtDesks(costs, problem, plan);
  else eachPair(problem.rules.apart, (giver, receiver) => (costs.ofAward[giver][receiver] = 1));
  return costs;
}

/**
 * @param {PairCosts} costs
 * @param {Problem} problem
 */
function addRulesOfTeams(costs, problem) {
  const { apart, together } = problem.rules;
  eachPair(apart, (one, other) => (costs.ofMates[one][other] = 1));
  eachPair(together, (one, other) => costs.ofMates[one][other]--);
  costs.floor -= sum(together.map((group) => pairsAmong(group.length)));

  // A category has the fewest pairs of team-mates just when it is spread evenly. So have the fillers.
  const teams = problem.awards.length;
  const categories = [...(problem.sizes ? [] : categoriesOf(problem.spec)), fillersOf(problem)];
  eachPair(categories, (one, other) => costs.ofMates[one][other]++);
  for (const category of categories) {
    const evenCounts = range(teams).map((team) => Math.floor((category.length + team) / teams));
    costs.floor += sum(evenCounts.map(pairsAmong));
  }
}

/**
 * @param {PairCosts} costs
 * @param {Problem} problem
 * @param {Plan} plan
 */
function addRulesAtDesks(costs, problem, plan) {
  const { apart, together } = problem.rules;
  eachPair(apart, (one, other) => (costs.ofTouching[one][other] = 1));
  eachPair(together, (one, other) => costs.ofMates[one][other]--);
  costs.floor -= sum(together.map((group) => (plan.hasTables ? pairsAmong(group.length) : group.length - 1)));
}

/**
 * 1 for each two of one category who sit side by side.
 * @param {Problem} problem
 * @returns {PairCosts}
 */
export function alikeSideBySide(problem) {
  const ofSideBySide = zeros(problem.lines, problem.lines);
  eachPair(categoriesOf(problem.spec), (one, other) => ofSideBySide[one][other]++);
  return { ...noCosts(problem), ofSideBySide };
}
