// method.md, "Changes": the rules and the values that a joiner brings.

/** @import { JoinersRules, Person, StandingFacts } from "../types.js" */
/** @import { Lineup } from "./lineup.js" */
import { asKeptTogether } from "../method/rules.js";
import { insistPossible } from "../refusals.js";

/**
 * What the series knew of them, and of what others may not get now that they are in.
 * @param {Lineup} lineup
 * @param {number} id
 * @param {StandingFacts} facts
 */
export function addStandingFacts(lineup, id, { together = [], not_for: notFor = [], ...rest }) {
  const { spec, members, names } = lineup;
  addRulesOf(lineup, id, rest);
  for (const others of together) addRulesOf(lineup, id, { together: others });
  for (const person of notFor) {
    insistPossible(!lineup.teams && !lineup.plan, "changes");
    const [other, whatIsNew] = [lineup.find(person).id, spec.exchange ? id : members.length];
    lineup.limits.push({ id: other, allows: (got) => got !== whatIsNew });
    lineup.ofJoiners.never.push([names[other], lineup.textOf(whatIsNew)]);
  }
}

/**
 * @param {Lineup} lineup
 * @param {number} id
 * @param {JoinersRules} rules
 */
export function addRulesOf(lineup, id, { apart = [], together = [], only = [], never = [], rating, category = [] }) {
  for (const person of apart) keepApart(lineup, id, lineup.find(person).id);
  if (together.length > 0) keepTogether(lineup, [id, ...together.map((person) => lineup.find(person).id)]);
  if (only.length > 0) limit(lineup, id, "only", only);
  if (never.length > 0) limit(lineup, id, "never", never);

  insistPossible(rating === undefined || lineup.spec.ratings, "changes");
  if (rating !== undefined) lineup.ratingOf[id] = rating;
  insistPossible(category.length <= lineup.categoryLists.length, "changes");
  category.forEach((own, list) => (lineup.categoryLists[list][id] = own ?? lineup.categoryLists[list][id]));
}

/**
 * @param {Lineup} lineup
 * @param {number} joiner
 * @param {number} other
 */
function keepApart(lineup, joiner, other) {
  insistPossible(lineup.teams || lineup.plan || lineup.spec.exchange, "changes");
  lineup.rules.apart.push([joiner, other]);
  lineup.ofJoiners.apart.push([lineup.names[joiner], lineup.names[other]]);
}

/**
 * @param {Lineup} lineup
 * @param {number[]} group
 */
function keepTogether(lineup, group) {
  insistPossible(lineup.teams || lineup.plan, "changes");
  lineup.rules.together = asKeptTogether([...lineup.rules.together, [...new Set(group)]], lineup.spec);
  lineup.ofJoiners.together.push(group.map((id) => lineup.names[id]));
}

/**
 * @param {Lineup} lineup
 * @param {number} id
 * @param {"only" | "never"} rule
 * @param {Person[]} results
 */
function limit(lineup, id, rule, results) {
  const meant = new Set(results.flatMap((result) => gotsMeantBy(lineup, result)));
  lineup.limits.push({ id, allows: (got) => meant.has(got) === (rule === "only") });
  for (const result of results) {
    const text = lineup.spec.exchange ? lineup.names[lineup.find(result).id] : `${result}`;
    lineup.ofJoiners[rule].push([lineup.names[id], text]);
  }
}

/**
 * @param {Lineup} lineup
 * @param {Person} result
 */
function gotsMeantBy(lineup, result) {
  if (lineup.spec.exchange) return [lineup.find(result).id];
  if (lineup.teams) return [lineup.placeCalled(result)];
  const gots = lineup.plan?.seatsIn(result).map((seat) => lineup.placeCalled(seat)) ?? [Number(result) - 1];
  insistPossible(Number.isInteger(gots[0]) && gots[0] >= 0, "changes");
  return gots;
}
