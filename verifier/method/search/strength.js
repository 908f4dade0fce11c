// search.md, "Ratings": the pass that makes teams even.

/** @import { Ratings } from "../ratings.js" */
/** @import { TeamSwaps } from "./block-moves.js" */
/** @import { Cost, Walk } from "./walk.js" */
import { sum } from "../../lists.js";
import { tooTight } from "../../refusals.js";
import { FEWEST_LAPS } from "./walk.js";

const MOST_FURTHER_LAPS = 600;
const MOST_FURTHER_STEPS = 6_000_000;
/** The first steps of each lap may make the teams less even, which gets the pass out of dead ends. */
const SHAKING_STEPS = 3;
const MOST_UNITS_IN_A_RATING = 10_000;

/** @type {(one: number, other: number) => number} */
const greatestCommonDivisor = (one, other) => (other === 0 ? one : greatestCommonDivisor(other, one % other));

class Strengths {
  /**
   * @param {Ratings} ratings
   * @param {TeamSwaps} moves
   */
  constructor(ratings, moves) {
    this.ratings = ratings;
    this.moves = moves;
    this.teamCount = moves.blocks.length;
    const areEqualInSize = new Set(this.teams().map((team) => team.length)).size === 1;
    const divisor = ratings.values.map(Math.abs).reduce(greatestCommonDivisor, 0);
    /** Any two strengths differ by a multiple of this. */
    this.grain = areEqualInSize || ratings.isByTotal ? Math.max(divisor, 1) : 1;
    this.grainsInAll = sum(ratings.values) / this.grain;
  }

  teams() {
    return this.moves.blocks.map((block) => this.moves.peopleAt(block));
  }

  /** Totals that cannot all be equal differ by a grain. */
  unavoidableGap() {
    return this.grain > 1 && this.grainsInAll % this.teamCount !== 0 ? this.grain : 0;
  }

  /**
   * The weakest and the strongest of a window round the mean, which is at most that wide.
   * @param {number} gap
   */
  windowOf(gap) {
    const width = Math.floor(gap / this.grain);
    const start = Math.floor((2 * this.grainsInAll - width * this.teamCount + this.teamCount) / (2 * this.teamCount));
    return [start * this.grain, (start + width) * this.grain];
  }

  /**
   * @param {number[]} window
   * @returns {Cost}
   */
  costOfMissing([weakest, strongest]) {
    const finest = Math.floor(this.ratings.range / MOST_UNITS_IN_A_RATING);
    const unit = Math.max(this.grain, finest, Math.floor((strongest - weakest) / 2));
    return this.moves.costByBlock((team) => {
      const strength = this.ratings.strength(team, this.teamCount);
      const distance = Math.max(weakest - strength, strength - strongest, 0);
      return Math.ceil(distance / unit) ** 2;
    });
  }
}

/**
 * @param {Walk} walk
 * @param {Cost} strength
 */
function lapForStrength(walk, strength) {
  for (let step = 0; step < walk.stepsInALap; step++) {
    if (!walk.chooseMove()) continue;
    if ((step < SHAKING_STEPS || strength.change() <= 0) && walk.rules.change() <= 0) walk.moves.make();
  }
}

/**
 * Returns the cost of strength that later passes keep low.
 * @param {Walk} walk
 * @param {Ratings} ratings
 */
export function evenOut(walk, ratings) {
  const strengths = new Strengths(ratings, /** @type {TeamSwaps} */ (walk.moves));
  const enough = Math.max(ratings.wantedGap, strengths.unavoidableGap());
  const lapsThatFit = Math.floor(walk.scaled(MOST_FURTHER_STEPS) / walk.stepsInALap);
  const lapsAtEachAim = FEWEST_LAPS + Math.min(walk.scaled(MOST_FURTHER_LAPS), lapsThatFit);

  let cost = strengths.costOfMissing(strengths.windowOf(enough));
  let best = [...walk.personAt];
  let bestGap = Infinity;
  for (let lapsDone = 0; lapsDone < 2 * lapsAtEachAim; lapsDone++) {
    if (lapsDone >= FEWEST_LAPS && bestGap <= enough) break;
    if (lapsDone === lapsAtEachAim) cost = strengths.costOfMissing(strengths.windowOf(0));
    lapForStrength(walk, cost);
    const gap = Math.max(ratings.gap(strengths.teams()), ratings.wantedGap);
    if (gap <= bestGap) {
      best = [...walk.personAt];
      bestGap = gap;
    }
  }

  const isAsWanted = bestGap <= ratings.wantedGap;
  if (!isAsWanted && walk.problem.spec.rating_gap !== null) throw tooTight();
  walk.returnTo(best);
  if (isAsWanted && cost.total() === 0) return cost;
  return strengths.costOfMissing(ratings.weakestAndStrongest(strengths.teams()));
}
