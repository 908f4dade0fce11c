// method.md, "Places to spare" and "Plans": how large the teams are, and which desks are in use.

/** @import { Spec } from "../types.js" */
/** @import { Plan } from "./plan.js" */
/** @import { Rules } from "./rules.js" */
import { ascending, least, range, repeated, sorted, sortedBy, sum } from "../lists.js";
import { insistPossible, tooTight } from "../refusals.js";

/**
 * Those of a layout, which must have one for each person, in the order of the plan.
 * @param {Spec} spec
 * @param {Plan} plan
 */
export function statedDesks({ layout, names }, plan) {
  if (!layout) return null;
  const desks = layout.map((seat) => plan.labels.findIndex((label) => label === seat));
  insistPossible(desks.length === names.length && desks.every((desk, nth) => desk > (desks[nth - 1] ?? -1)), "layout");
  return desks;
}

/**
 * Those of a layout, which must leave no team empty, and overfill none.
 * @param {Spec} spec
 * @param {number[]} places
 */
export function statedSizes({ layout, names }, places) {
  if (!layout) return null;
  const sizes = layout.map((size) => (Number.isInteger(size) ? Number(size) : 0));
  const fit = sizes.length === places.length && sizes.every((size, team) => size >= 1 && size <= places[team]);
  insistPossible(fit && sum(sizes) === names.length, "layout");
  return sizes;
}

/** @type {(rules: Rules) => number[]} */
const barredPeople = (rules) => range(rules.names.length).filter((person) => rules.isBarred(person));

/**
 * Each group that stays together, and each other person who avoids something. The hardest to fit come first.
 * @param {Rules} rules
 */
function partiesOf(rules) {
  const inGroups = new Set(rules.together.flat());
  const singles = barredPeople(rules).filter((person) => !inGroups.has(person));
  return sortedBy([...rules.together, ...singles.map((person) => [person])], (party) => {
    const isFree = !party.some((person) => rules.isBarred(person));
    return [Number(isFree), -party.length, least(party)];
  });
}

/**
 * How many of the places of each block, which is a team or a table, are taken.
 * @param {number[]} places
 * @param {number} people
 * @param {number[][]} parties
 * @param {(person: number, block: number) => boolean} mayJoin
 */
function fill(places, people, parties, mayJoin) {
  const blocks = range(places.length);
  const taken = repeated(places.length, 0);
  /** @type {(candidates: number[], coming: number) => void} */
  const addToEmptiest = (candidates, coming) => {
    const ranked = sortedBy(candidates, (block) => [
      Number(taken[block] > 0),
      (2 * taken[block] + coming) / places[block],
    ]);
    if (ranked.length > 0) taken[ranked[0]] += coming;
  };

  for (const party of parties) {
    const withRoom = blocks.filter((block) => taken[block] + party.length <= places[block]);
    const allowed = withRoom.filter((block) => party.every((person) => mayJoin(person, block)));
    addToEmptiest(allowed, party.length);
  }
  while (sum(taken) < people) addToEmptiest(blocks, 1);
  return taken;
}

/**
 * How many people each team of a given size gets.
 * @param {string[]} teams
 * @param {number[]} places
 * @param {Rules} rules
 */
export function fillTeams(teams, places, rules) {
  const people = rules.names.length;
  const sizes = fill(places, people, partiesOf(rules), (person, team) => !rules.avoids(person, teams[team]));
  return sizes.includes(0) ? fill(places, people, [], () => true) : sizes;
}

/**
 * Every desk, in the order in which they come into use.
 * @param {Plan} plan
 * @param {Rules} rules
 */
function desksInOrderOfUse(plan, rules) {
  const desks = range(plan.desks.length);
  if (!plan.hasTables) return desks;
  const tables = plan.blocksOf(desks);
  const places = tables.map((table) => table.length);
  const taken = fill(places, rules.names.length, partiesOf(rules), (person, table) =>
    tables[table].some((desk) => !rules.avoids(person, plan.labels[desk])),
  );
  const spare = new Set(tables.flatMap((table, nth) => table.slice(taken[nth])));
  return sortedBy(desks, (desk) => [Number(spare.has(desk))]);
}

/**
 * @param {Plan} plan
 * @param {Rules} rules
 */
export function desksInUse(plan, rules) {
  const barred = barredPeople(rules);
  /** @type {Map<number, number>} */
  const deskOf = new Map();

  /**
   * Gives the desk to a barred person who has none, or to one whose own desk can be given away in turn.
   * @param {number} desk
   * @param {Set<number>} asked
   * @returns {boolean}
   */
  function giveToBarred(desk, asked) {
    const allowed = barred.filter((person) => !rules.avoids(person, plan.labels[desk]));
    const taker = allowed.find((person) => !deskOf.has(person)) ?? allowed.find((person) => canMove(person, asked));
    if (taker !== undefined) deskOf.set(taker, desk);
    return taker !== undefined;
  }

  /**
   * @param {number} person
   * @param {Set<number>} asked
   */
  function canMove(person, asked) {
    if (asked.has(person)) return false;
    asked.add(person);
    return giveToBarred(/** @type {number} */ (deskOf.get(person)), asked);
  }

  const used = [];
  let othersLeft = rules.names.length - barred.length;
  for (const desk of desksInOrderOfUse(plan, rules)) {
    if (giveToBarred(desk, new Set())) {
      used.push(desk);
    } else if (othersLeft > 0) {
      used.push(desk);
      othersLeft--;
    }
  }
  if (used.length < rules.names.length) throw tooTight();
  return sorted(used, ascending);
}
