// search.md, "Moves", for teams and plans, whose places are in blocks.

/** @import { Plan } from "../plan.js" */
/** @import { Problem } from "../problem.js" */
/** @import { Matrix, PairCosts } from "./costs.js" */
/** @import { Dice } from "./dice.js" */
import { greatest, groupsOf, range, repeated, sum, swapItems } from "../../lists.js";

/** Two *sides*, which are equally many places of two blocks, swap their people. */
export class BlockSwaps {
  /**
   * @param {Problem} problem
   * @param {number[]} personAt
   * @param {number[][]} blocks The places of each.
   * @param {boolean} swapsWithinABlock
   */
  constructor(problem, personAt, blocks, swapsWithinABlock) {
    this.lines = problem.lines;
    this.personAt = personAt;
    this.blocks = blocks;
    this.swapsWithinABlock = swapsWithinABlock;
    this.blockOf = repeated(personAt.length, 0);
    blocks.forEach((places, block) => places.forEach((place) => (this.blockOf[place] = block)));
    /** @type {Map<number, number>} Someone who is in two groups counts for the later. */
    this.groupOf = new Map(problem.rules.together.flatMap((group, nth) => group.map((person) => [person, nth])));
    this.sides = [[0], [0]];
  }

  /** @param {Dice} dice */
  choose(dice) {
    const one = dice.below(this.personAt.length);
    const other = dice.below(this.personAt.length);
    this.sides = [[one], [other]];
    if (this.blockOf[one] === this.blockOf[other]) return this.swapsWithinABlock && one !== other;
    if (this.groupOf.size === 0 || dice.below(2) === 0) return true;

    const [first, second] = (this.sides = [this.withCompanions(one), this.withCompanions(other)]);
    while (first.length !== second.length) {
      const shorter = second.length < first.length ? second : first;
      const block = this.blockWith(shorter[0]);
      const place = block[dice.below(block.length)];
      if (shorter.includes(place)) return false;
      shorter.push(...this.withCompanions(place));
    }
    return true;
  }

  /** @param {number} place */
  blockWith(place) {
    return this.blocks[this.blockOf[place]];
  }

  /**
   * That place, and those in its block whose people must stay with its person.
   * @param {number} place
   */
  withCompanions(place) {
    const group = this.groupOf.get(this.personAt[place]);
    if (group === undefined) return [place];
    return this.blockWith(place).filter((other) => this.groupOf.get(this.personAt[other]) === group);
  }

  make() {
    const [first, second] = this.sides;
    for (let nth = 0; nth < first.length; nth++) swapItems(this.personAt, first[nth], second[nth]);
  }

  /**
   * How much the move would add to a cost. A swap that is made twice is undone.
   * @param {() => number} cost
   */
  changeIn(cost) {
    const before = cost();
    this.make();
    const after = cost();
    this.make();
    return after - before;
  }

  /**
   * Those at these places, less any filler.
   * @param {number[]} places
   */
  peopleAt(places) {
    return places.map((place) => this.personAt[place]).filter((person) => person < this.lines);
  }

  /**
   * A cost that goes by all the people of a block together.
   * @param {(people: number[], places: number[]) => number} costOfBlock
   */
  costByBlock(costOfBlock) {
    /** @type {(blocks: number[][]) => number} */
    const costOf = (blocks) => sum(blocks.map((block) => costOfBlock(this.peopleAt(block), block)));
    return {
      total: () => costOf(this.blocks),
      change: () => this.changeIn(() => costOf(this.sides.map((side) => this.blockWith(side[0])))),
    };
  }
}

export class TeamSwaps extends BlockSwaps {
  /**
   * @param {Problem} problem
   * @param {number[]} personAt
   */
  constructor(problem, personAt) {
    const teams = problem.awards.length;
    const sizes = problem.sizes ?? repeated(teams, personAt.length / teams);
    super(problem, personAt, groupsOf(sizes.flatMap((size, team) => repeated(size, team))), false);
    this.reach = greatest(sizes);
  }

  /**
   * What someone would cost in the team of that side, among those who stay there.
   * @param {PairCosts} costs
   * @param {number} person
   * @param {number[]} side
   */
  costAmong({ ofAward, ofMates }, person, side) {
    const withMate = ofMates[person];
    let cost = ofAward[person][this.blockOf[side[0]]];
    for (const place of this.blockWith(side[0])) cost += withMate[this.personAt[place]];
    for (const place of side) cost -= withMate[this.personAt[place]];
    return cost;
  }

  /**
   * @param {PairCosts} costs
   * @param {number[]} from
   * @param {number[]} to
   */
  changeOfMoving(costs, from, to) {
    let change = 0;
    for (const place of from) {
      change += this.costAmong(costs, this.personAt[place], to) - this.costAmong(costs, this.personAt[place], from);
    }
    return change;
  }

  /** @param {PairCosts} costs */
  change(costs) {
    const [first, second] = this.sides;
    return this.changeOfMoving(costs, first, second) + this.changeOfMoving(costs, second, first);
  }

  /** @param {PairCosts} costs */
  total({ ofAward, ofMates }) {
    let total = 0;
    this.personAt.forEach((person, place) => {
      const earlierMates = this.personAt.slice(this.blockWith(place)[0], place);
      total += ofAward[person][this.blockOf[place]] + sum(earlierMates.map((mate) => ofMates[person][mate]));
    });
    return total;
  }

  /** @param {number} place */
  resultAt(place) {
    return this.blockOf[place];
  }
}

/** Each place is one of the desks in use. */
export class DeskSwaps extends BlockSwaps {
  /**
   * @param {Problem} problem
   * @param {Plan} plan
   * @param {number[]} personAt
   */
  constructor(problem, plan, personAt) {
    const { desks } = problem;
    super(problem, personAt, plan.blocksOf(desks), true);
    this.places = range(desks.length);
    this.neighbours = desks.map((desk) => this.places.filter((other) => plan.areNeighbours(desk, desks[other])));
    this.touching = desks.map((desk) => this.places.filter((other) => plan.touch(desk, desks[other])));
    this.sideBySide = desks.map((desk) => this.places.filter((other) => plan.areSideBySide(desk, desks[other])));
    this.reach = greatest(this.neighbours.map((places) => places.length));
  }

  /**
   * The cost of each pair of `near` places that has one of `places` in it, counted once.
   * @param {Matrix} ofPair
   * @param {number[][]} near
   * @param {number[]} places
   */
  costOfPairs(ofPair, near, places) {
    let cost = 0;
    for (const place of places) {
      const withOther = ofPair[this.personAt[place]];
      for (const other of near[place]) {
        if (other < place || !places.includes(other)) cost += withOther[this.personAt[other]];
      }
    }
    return cost;
  }

  /**
   * All the cost that those places have a part in.
   * @param {PairCosts} costs
   * @param {number[]} places
   */
  costAt({ ofAward, ofMates, ofTouching, ofSideBySide }, places) {
    let cost = 0;
    for (const place of places) cost += ofAward[this.personAt[place]][place];
    if (ofMates.length > 0) cost += this.costOfPairs(ofMates, this.neighbours, places);
    if (ofTouching.length > 0) cost += this.costOfPairs(ofTouching, this.touching, places);
    if (ofSideBySide.length > 0) cost += this.costOfPairs(ofSideBySide, this.sideBySide, places);
    return cost;
  }

  /** @param {PairCosts} costs */
  change(costs) {
    const moving = [...this.sides[0], ...this.sides[1]];
    return this.changeIn(() => this.costAt(costs, moving));
  }

  /** @param {PairCosts} costs */
  total(costs) {
    return this.costAt(costs, this.places);
  }

  /** @param {number} place */
  resultAt(place) {
    return place;
  }
}
