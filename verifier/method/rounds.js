// method.md, "Rounds": what each award costs each line, by the earlier rounds.

/** @import { Round } from "../types.js" */
/** @import { Problem } from "./problem.js" */
import { countOf, range, repeated, sum } from "../lists.js";
import { NOBODY } from "../types.js";

/** Every number up to 16 divides it, so that most shares are exact. */
const TURN = 720720;
const COST_OF_SAME_AS_LAST_TIME = 2 ** 44;
const COST_OF_SAME_GIFT = 2 ** 24;

/**
 * What each person had in their latest round, and how much they are owed of each award.
 * @param {Round[]} rounds
 * @param {number} count Of the people.
 * @param {string[]} awards
 */
export function turnsOf(rounds, count, awards) {
  const turns = range(count).map(() => ({ last: /** @type {string[]} */ ([]), owed: repeated(awards.length, 0) }));
  for (const { people, results = [], more = [], absent = [], excused = [] } of rounds) {
    const had = results.map((result) => [result]);
    for (const [then, duty] of more) had[then].push(duty);
    const stayers = range(people.length).filter((then) => people[then] !== NOBODY);
    for (const then of stayers) turns[people[then]].last = had[then];

    awards.forEach((text, award) => {
      const excusedFromIt = excused.filter(([, own]) => own === text).map(([then]) => then);
      const hadIt = countOf(had, (own) => own.includes(text));
      const couldHaveHadIt = Math.max(people.length - absent.length - excusedFromIt.length, 1);
      const share = Math.min(TURN, Math.floor((TURN * hadIt) / couldHaveHadIt));
      for (const then of stayers) {
        const { owed } = turns[people[then]];
        if (!excusedFromIt.includes(then)) owed[award] += share;
        if (had[then].includes(text)) owed[award] -= TURN;
      }
    });
  }
  return turns;
}

/**
 * Each gift of a round whose giver and receiver are both here now.
 * @param {Round} round
 */
export function giftsOf({ people, receivers = [] }) {
  const gifts = receivers.map((receiver, giver) => [people[giver], people[receiver]]);
  return gifts.filter((gift) => !gift.includes(NOBODY));
}

/**
 * @param {Problem} problem
 * @param {string[]} awards
 */
export function costsOfTurns(problem, awards) {
  const { spec, rounds, lines, rules } = problem;
  const turns = turnsOf(rounds, spec.names.length, awards);
  return range(lines).map((line) =>
    awards.map((text, award) => {
      if (line >= spec.names.length) return 0;
      if (rules.avoids(line, text)) return Infinity;
      const { last, owed } = turns[line];
      if (spec.prizes && text === spec.blank) return sum(owed);
      return (last.includes(text) ? COST_OF_SAME_AS_LAST_TIME : 0) - owed[award];
    }),
  );
}

/** @param {Problem} problem */
function costsOfGifts(problem) {
  const people = range(problem.lines);
  const costs = people.map((giver) => {
    const family = [giver, ...problem.rules.keptApartFrom(giver)];
    return people.map((receiver) => (family.includes(receiver) || problem.avoids(giver, receiver) ? Infinity : 0));
  });
  problem.rounds.forEach((round, roundsBefore) => {
    for (const [giver, receiver] of giftsOf(round)) {
      const earlierGifts = Math.floor(costs[giver][receiver] / COST_OF_SAME_GIFT);
      costs[giver][receiver] = (earlierGifts + 1) * COST_OF_SAME_GIFT + roundsBefore + 1;
    }
  });
  return costs;
}

/**
 * The cost of each award for each line, which is infinite where a rule forbids it.
 * @param {Problem} problem
 */
export function costsOfRound(problem) {
  return problem.spec.exchange ? costsOfGifts(problem) : costsOfTurns(problem, problem.awards);
}
