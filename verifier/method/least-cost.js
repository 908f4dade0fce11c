// method.md, "Rounds": which awards each line has in some outcome of the least cost.

/** @import { Lines } from "../types.js" */
import { range, repeated } from "../lists.js";
import { tooTight } from "../refusals.js";
import { NOBODY } from "../types.js";

/** The most lines of a round, and the most places of a search. */
export const MOST_TO_SEARCH = 5000;

/**
 * An outcome of the least cost, by the Hungarian method. Each goal has a price, and at those prices every line
 * holds one of the goals that are cheapest for it.
 */
class Assignment {
  /**
   * @param {Lines} problem
   * @param {number[][]} costs
   */
  constructor(problem, costs) {
    this.costs = costs;
    this.awardOf = problem.awardOf;
    this.goals = range(problem.lines);
    this.prices = repeated(problem.lines, 0);
    this.holders = repeated(problem.lines, NOBODY);
    for (const line of range(problem.lines)) this.add(line);
  }

  /**
   * @param {number} line
   * @param {number} goal
   */
  costWithPrice(line, goal) {
    return this.costs[line][this.awardOf[goal]] + this.prices[goal];
  }

  /**
   * Finds the cheapest chain in which the newcomer takes a goal, its holder takes another, and so on to a free one.
   * @param {number} newcomer
   */
  add(newcomer) {
    const { holders } = this;
    const costToReach = this.goals.map((goal) => this.costWithPrice(newcomer, goal));
    /** @type {Map<number, number>} */
    const reachedFrom = new Map();
    const open = new Set(this.goals);
    let goal = this.cheapest(open, costToReach);
    while (holders[goal] !== NOBODY) {
      open.delete(goal);
      const holder = holders[goal];
      for (const other of open) {
        const cost = costToReach[goal] + this.costWithPrice(holder, other) - this.costWithPrice(holder, goal);
        if (cost < costToReach[other]) {
          costToReach[other] = cost;
          reachedFrom.set(other, goal);
        }
      }
      goal = this.cheapest(open, costToReach);
    }

    for (const passed of this.goals) {
      if (!open.has(passed)) this.prices[passed] += costToReach[goal] - costToReach[passed];
    }
    for (let from = reachedFrom.get(goal); from !== undefined; from = reachedFrom.get(goal)) {
      holders[goal] = holders[from];
      goal = from;
    }
    holders[goal] = newcomer;
  }

  /**
   * Among equals it prefers a free goal, which ends the chain.
   * @param {Set<number>} goals
   * @param {number[]} costs
   */
  cheapest(goals, costs) {
    const found = [...goals].reduce((best, goal) => {
      const isBetter = costs[goal] < costs[best] || (costs[goal] === costs[best] && this.holders[goal] === NOBODY);
      return isBetter ? goal : best;
    });
    if (costs[found] === Infinity) throw tooTight();
    return found;
  }
}

/**
 * @param {number} first
 * @param {Set<number>[]} stepsFrom
 */
function reachableFrom(first, stepsFrom) {
  const reached = new Set([first]);
  for (const award of reached) {
    if (reached.size === stepsFrom.length) break;
    for (const next of stepsFrom[award]) reached.add(next);
  }
  return reached;
}

/**
 * A line can have another award at no cost if that award is as cheap for it as its own, and a chain of such moves
 * leads from there back to its own.
 * @param {Lines} problem
 * @param {number[][]} costs Of each award for each line.
 */
export function offersOfLeastCost(problem, costs) {
  const { lines, awardOf } = problem;
  const assignment = new Assignment(problem, costs);
  const awards = range(problem.awards.length);

  const asCheapAt = assignment.holders.map((line, own) => {
    const ownCost = assignment.costWithPrice(line, own);
    return new Set(awardOf.filter((_, goal) => assignment.costWithPrice(line, goal) === ownCost));
  });
  const stepsFrom = awards.map(() => new Set());
  asCheapAt.forEach((others, goal) => others.forEach((other) => stepsFrom[awardOf[goal]].add(other)));
  const reachable = awards.map((award) => reachableFrom(award, stepsFrom));

  return range(lines).map((line) => {
    const own = assignment.holders.indexOf(line);
    return awards.map((award) => asCheapAt[own].has(award) && reachable[award].has(awardOf[own]));
  });
}
