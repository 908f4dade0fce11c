// method.md, "Duties": those that do not come to one each, as lines and awards of their own.

/** @import { Problem } from "./problem.js" */
import { countOf, range, repeated, sortedBy, sum } from "../lists.js";
import { insistPossible } from "../refusals.js";
import { NOBODY } from "../types.js";
import { Matching, roundInTurn } from "./in-turn.js";
import { MOST_TO_SEARCH, offersOfLeastCost } from "./least-cost.js";
import { costsOfTurns } from "./rounds.js";
import { drawAmongOffers } from "./tries.js";

/**
 * @typedef {object} Duty
 * @property {string} text
 * @property {number[]} takers Those who may do it.
 * @property {number[]} goals No more than there are takers.
 */

/** @param {Problem} problem */
export function needsSeveralEach(problem) {
  const { spec, lines, awardOf } = problem;
  if (!spec.duties) return false;
  if (lines > spec.names.length) return true;
  /** @type {(person: number, goal: number) => boolean} */
  const mayHave = (person, goal) => !problem.avoids(person, awardOf[goal]);
  return spec.avoid.length > 0 && !new Matching(lines, mayHave).isPossible;
}

/**
 * @param {Problem} problem
 * @returns {Duty[]}
 */
function dutiesOf(problem) {
  const { spec, awards, awardOf } = problem;
  return awards.flatMap((text, award) => {
    if (text === spec.blank) return [];
    const takers = range(spec.names.length).filter((person) => !problem.avoids(person, award));
    insistPossible(takers.length > 0, "duties");
    const goals = range(awardOf.length).filter((goal) => awardOf[goal] === award);
    return { text, takers, goals: goals.slice(0, takers.length) };
  });
}

/**
 * The lines are each person's in turn, and then the stand-ins. The awards are the duties, any blank, and the shares.
 */
class SeveralEach {
  /**
   * @param {number} people
   * @param {Duty[]} duties
   * @param {number} linesEach
   */
  constructor(people, duties, linesEach) {
    this.duties = duties;
    this.linesEach = linesEach;
    this.ownLines = people * linesEach;
    this.shares = duties.flatMap(({ takers, goals }, duty) =>
      goals.length > 1 ? takers.map((owner) => ({ duty, owner })) : [],
    );
    this.lines = this.ownLines + this.shares.length;
    insistPossible(this.lines <= MOST_TO_SEARCH, "duties");

    const places = duties.map(({ goals }) => goals.length);
    const blanks = this.ownLines - sum(places);
    const goalCounts = [...places, ...(blanks > 0 ? [blanks] : []), ...this.shares.map(() => 1)];
    this.firstShare = goalCounts.length - this.shares.length;
    this.awards = range(goalCounts.length);
    this.awardOf = goalCounts.flatMap((count, award) => repeated(count, award));
  }

  /**
   * The duty that an award stands for on that person's line. Past the last duty comes the blank.
   * @param {number} person
   * @param {number} award
   */
  dutyOf(person, award) {
    const [share, duty] = [this.shares[award - this.firstShare], this.duties[award]];
    if (share) return share.owner === person ? share.duty : NOBODY;
    return !duty || (duty.goals.length === 1 && duty.takers.includes(person)) ? award : NOBODY;
  }

  /**
   * The cost of each award for each line.
   * @param {(line: number, person: number, duty: number) => number} costOf
   */
  costs(costOf) {
    return range(this.lines).map((line) =>
      this.awards.map((award) => {
        const standsInFor = this.shares[line - this.ownLines];
        if (standsInFor)
          return [this.firstShare + line - this.ownLines, standsInFor.duty].includes(award) ? 0 : Infinity;
        const person = Math.floor(line / this.linesEach);
        const duty = this.dutyOf(person, award);
        return duty === NOBODY ? Infinity : costOf(line, person, duty);
      }),
    );
  }

  /** A duty costs more on each further line of a person. */
  costsOfLoads() {
    return this.costs((line, _, duty) => (duty < this.duties.length ? line % this.linesEach : 0));
  }

  isPossible() {
    const costs = this.costsOfLoads();
    return new Matching(this.lines, (line, goal) => costs[line][this.awardOf[goal]] < Infinity).isPossible;
  }
}

/**
 * @param {Problem} problem
 * @param {Duty[]} duties
 */
function withFewestLines({ spec }, duties) {
  const people = spec.names.length;
  const places = sum(duties.map(({ goals }) => goals.length));
  for (let linesEach = Math.max(Math.ceil(places / people), 1); ; linesEach++) {
    const several = new SeveralEach(people, duties, linesEach);
    if (several.isPossible()) return several;
  }
}

/**
 * The most even outcomes, and of those the ones that cost least as a round.
 * @param {Problem} problem
 * @param {SeveralEach} several
 */
function offersOf(problem, several) {
  const even = offersOfLeastCost(several, several.costsOfLoads());
  const ofTurns = costsOfTurns(problem, [...several.duties.map(({ text }) => text), problem.spec.blank]);
  const costs = several.costs((_, person, duty) => ofTurns[person][duty]);
  return offersOfLeastCost(
    several,
    costs.map((own, line) => own.map((cost, award) => (even[line][award] ? cost : Infinity))),
  );
}

/**
 * The goals of each person, in order. Those of the blanks follow those of the duties.
 * @param {Problem} problem
 * @param {string} seed
 */
export function drawSeveralEach(problem, seed) {
  const { spec } = problem;
  const several = withFewestLines(problem, dutiesOf(problem));
  const offers = offersOf(problem, several);
  const sample = (spec.sampling === "exact" ? drawAmongOffers : roundInTurn)(several, offers, seed);

  const free = several.duties.map(({ goals }) => [...goals]);
  const ofEach = spec.names.map((_, person) => {
    const lines = sample.slice(person * several.linesEach, (person + 1) * several.linesEach);
    return lines.flatMap((goal) => free[several.dutyOf(person, several.awardOf[goal])]?.shift() ?? []);
  });
  return ofEach.map((goals, person) => {
    const earlierBlanks = countOf(ofEach.slice(0, person), (earlier) => earlier.length === 0);
    return goals.length > 0 ? sortedBy(goals, (goal) => [goal]) : [Number(spec.prizes?.length) + earlierBlanks];
  });
}
