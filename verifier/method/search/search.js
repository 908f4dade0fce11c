// search.md, "The passes".

/** @import { Problem } from "../problem.js" */
import { insistPossible, tooTight } from "../../refusals.js";
import { MOST_TO_SEARCH } from "../least-cost.js";
import { Ratings } from "../ratings.js";
import { alikeSideBySide, placeCount } from "./costs.js";
import { lower } from "./lowering.js";
import { repeats } from "./repeats.js";
import { evenOut } from "./strength.js";
import { FEWEST_LAPS, Walk } from "./walk.js";

/**
 * @param {Problem} problem
 * @param {string} seed
 */
export function search(problem, seed) {
  const { spec, plan } = problem;
  insistPossible(placeCount(problem) <= MOST_TO_SEARCH, "sampling");
  const walk = new Walk(problem, seed);
  meetRules(walk);
  const strength = spec.ratings ? evenOut(walk, new Ratings(spec.ratings, spec)) : undefined;

  const reached = [walk.rules];
  if (plan && (!plan.hasTables || plan.isOfThirdMethod) && spec.balance) {
    const alike = walk.costOf(alikeSideBySide(problem));
    lower(walk, { strict: [walk.rules], loose: [alike], steps: stepsForNeighbours(walk), hasCheckpoints: true });
    reached.push(alike);
  }

  if (problem.rounds.length > 0) {
    const further = [...(strength ? [strength] : []), ...repeats(problem).map((costs) => walk.costOf(costs))];
    const keepsWhatItReached = Boolean(plan || strength);
    lower(walk, {
      strict: keepsWhatItReached ? reached : [],
      loose: keepsWhatItReached ? further : [...reached, ...further],
      strength,
      steps: stepsForRepeats(walk),
      hasCheckpoints: spec.method > 1,
    });
  }
  if (plan?.isOfThirdMethod && breaksARuleAtDesks(problem, walk.sample())) throw tooTight();
  return walk.sample();
}

/**
 * A group that fills a whole ring of desks costs less than nothing, which could hide that.
 * @param {Problem} problem
 * @param {number[]} sample
 */
function breaksARuleAtDesks(problem, sample) {
  const deskOf = (/** @type {number} */ person) => problem.desks[sample[person]];
  return sample.some(
    (seat, person) => problem.avoids(person, seat) || problem.rules.breaksAGroupAt(person, deskOf(person), deskOf),
  );
}

/** @param {Walk} walk */
function meetRules(walk) {
  const mostLaps = FEWEST_LAPS + Math.floor(stepsForRules(walk) / walk.stepsInALap);
  for (let lap = 1; lap <= mostLaps; lap++) {
    for (let step = 0; step < walk.stepsInALap; step++) {
      if (walk.chooseMove() && walk.dice.allow(walk.rules.change(), walk.oddsOfBreakingARule)) walk.moves.make();
    }
    if (lap >= FEWEST_LAPS && walk.rules.total() === 0) return;
  }
  throw tooTight();
}

// These three are the rows of search.md, "How many steps".

/** @param {Walk} walk */
function stepsForRules(walk) {
  return walk.scaled(walk.problem.plan ? Math.min(100_000 * walk.places, 30_000_000) : 60_000_000);
}

/** @param {Walk} walk */
function stepsForNeighbours(walk) {
  return walk.scaled(Math.min(20_000 * walk.places, 4_000_000));
}

/** @param {Walk} walk */
function stepsForRepeats(walk) {
  const { plan, spec, rounds } = walk.problem;
  if (plan) return walk.scaled(Math.min(20_000 * walk.places, 3_000_000));
  const size = Math.min(walk.places, 1000);
  const steps = walk.scaled(Math.min(800_000 + 20_000 * size, 400 * size ** 3));
  if (spec.method === 1) return steps;
  return Math.floor((steps * 8) / Math.min(Math.max(rounds.length, 8), 32));
}
