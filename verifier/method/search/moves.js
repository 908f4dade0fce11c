// search.md, "Moves". `personAt` has the person at each place. A class here chooses a move, says how much it
// would add to a cost, and makes it.

/** @import { Problem } from "../problem.js" */
/** @import { PairCosts } from "./costs.js" */
/** @import { Dice } from "./dice.js" */
import { ascending, sum, swapItems } from "../../lists.js";

/** A prize, a place in an order or a receiver stands at each place, and two people swap. */
export class GoalSwaps {
  /**
   * @param {Problem} problem
   * @param {number[]} personAt
   */
  constructor(problem, personAt) {
    this.awardOf = problem.awardOf;
    this.personAt = personAt;
    this.reach = 1;
    this.one = 0;
    this.other = 0;
  }

  /** @param {Dice} dice */
  choose(dice) {
    this.one = dice.below(this.personAt.length);
    this.other = dice.below(this.personAt.length);
    return true;
  }

  /** @param {PairCosts} costs */
  change({ ofAward }) {
    const { one, other, personAt, awardOf } = this;
    const before = ofAward[personAt[one]][awardOf[one]] + ofAward[personAt[other]][awardOf[other]];
    const after = ofAward[personAt[one]][awardOf[other]] + ofAward[personAt[other]][awardOf[one]];
    return after - before;
  }

  make() {
    swapItems(this.personAt, this.one, this.other);
  }

  /** @param {PairCosts} costs */
  total({ ofAward }) {
    return sum(this.personAt.map((person, place) => ofAward[person][this.awardOf[place]]));
  }

  /** @param {number} place */
  resultAt(place) {
    return place;
  }
}

/** Each gives to the next. The circle is cut after three places, and the two stretches between the cuts swap. */
export class CircleCuts {
  /** @param {number[]} personAt */
  constructor(personAt) {
    this.personAt = personAt;
    this.reach = 1;
    this.cuts = [0, 0, 0];
  }

  /** @param {Dice} dice */
  choose(dice) {
    const places = this.personAt.length;
    this.cuts = [dice.below(places), dice.below(places), dice.below(places)].sort(ascending);
    const [a, b, c] = this.cuts;
    return a < b && b < c;
  }

  /** @param {PairCosts} costs */
  change({ ofAward }) {
    const [a, b, c] = this.cuts;
    /** @type {(giver: number, cut: number) => number} */
    const cost = (giver, cut) => ofAward[this.personAt[giver]][this.resultAt(cut)];
    return cost(a, b) + cost(b, c) + cost(c, a) - (cost(a, a) + cost(b, b) + cost(c, c));
  }

  make() {
    const [a, b, c] = this.cuts;
    const secondStretch = this.personAt.splice(b + 1, c - b);
    this.personAt.splice(a + 1, 0, ...secondStretch);
  }

  /** @param {PairCosts} costs */
  total({ ofAward }) {
    return sum(this.personAt.map((person, place) => ofAward[person][this.resultAt(place)]));
  }

  /** @param {number} place */
  resultAt(place) {
    return this.personAt[(place + 1) % this.personAt.length];
  }
}
