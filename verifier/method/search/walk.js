// An arrangement of people at places, which the passes change one move at a time.

/** @import { Problem } from "../problem.js" */
/** @import { PairCosts } from "./costs.js" */
import { countOf, sum } from "../../lists.js";
import { Numbers } from "../numbers.js";
import { categoriesOf, missedShare } from "../spec.js";
import { BlockSwaps, DeskSwaps, TeamSwaps } from "./block-moves.js";
import { brokenRules, placeCount } from "./costs.js";
import { Dice } from "./dice.js";
import { CircleCuts, GoalSwaps } from "./moves.js";

/**
 * @typedef {object} Cost One of the things that a pass keeps low.
 * @property {() => number} total It is 0 when nothing is wrong.
 * @property {() => number} change How much the chosen move would add to that.
 */

const STEPS_A_PLACE_IN_A_LAP = 20;
/** A pass that goes by laps takes at least so many. */
export const FEWEST_LAPS = 10;

/**
 * @param {Problem} problem
 * @param {number[]} personAt
 */
function movesFor(problem, personAt) {
  if (problem.teams) return new TeamSwaps(problem, personAt);
  if (problem.plan) return new DeskSwaps(problem, problem.plan, personAt);
  return problem.spec.circle ? new CircleCuts(personAt) : new GoalSwaps(problem, personAt);
}

export class Walk {
  /**
   * @param {Problem} problem
   * @param {string} seed
   */
  constructor(problem, seed) {
    const numbers = new Numbers(seed, "search");
    this.problem = problem;
    this.places = placeCount(problem);
    this.stepsInALap = STEPS_A_PLACE_IN_A_LAP * this.places;
    this.oddsOfBreakingARule = this.places ** 2;
    this.personAt = numbers.shuffle(this.places);
    this.dice = new Dice(numbers);
    this.moves = movesFor(problem, this.personAt);
    this.rules = this.costOfRules();
  }

  /**
   * @param {PairCosts} costs
   * @returns {Cost}
   */
  costOf(costs) {
    return { total: () => this.moves.total(costs) - costs.floor, change: () => this.moves.change(costs) };
  }

  /**
   * In given sizes and at tables, it includes the people by whom a block misses its share of a category.
   * @returns {Cost}
   */
  costOfRules() {
    const { problem, moves } = this;
    const ofPairs = this.costOf(brokenRules(problem));
    const hasShares = problem.spec.balance && (problem.sizes || problem.plan?.hasTables);
    if (!hasShares || !(moves instanceof BlockSwaps)) return ofPairs;

    const categories = categoriesOf(problem.spec).map((members) => new Set(members));
    const sizes = problem.plan?.sizesForShares(moves.blocks.map((block) => block.map((place) => problem.desks[place])));
    const sizeOf = new Map(moves.blocks.map((block, nth) => [block[0], sizes?.[nth] ?? [block.length, 1]]));
    const shares = moves.costByBlock((people, [firstPlace]) => {
      const [size, blocks] = sizeOf.get(firstPlace) ?? [];
      /** @type {(category: Set<number>) => number} */
      const missed = (category) => {
        const count = countOf(people, (person) => category.has(person));
        return missedShare(count, (category.size * size) / (blocks * problem.lines));
      };
      return sum(categories.map(missed));
    });
    return { total: () => ofPairs.total() + shares.total(), change: () => ofPairs.change() + shares.change() };
  }

  /**
   * A step takes longer where each person has more others to look at, so there are fewer.
   * @param {number} steps
   */
  scaled(steps) {
    return Math.floor(steps / (4 + this.moves.reach)) * 4;
  }

  /** Whether the dice gave a move. */
  chooseMove() {
    return this.moves.choose(this.dice);
  }

  /** @param {number[]} arrangement */
  returnTo(arrangement) {
    this.personAt.splice(0, this.places, ...arrangement);
  }

  sample() {
    /** @type {number[]} */
    const sample = [];
    this.personAt.forEach((person, place) => (sample[person] = this.moves.resultAt(place)));
    return sample.slice(0, this.problem.lines);
  }
}
