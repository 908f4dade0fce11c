// method.md, "Goals in turn".

/** @import { Lines } from "../types.js" */
/** @import { Problem } from "./problem.js" */
import { range, repeated } from "../lists.js";
import { tooTight } from "../refusals.js";
import { NOBODY } from "../types.js";
import { Numbers } from "./numbers.js";
import { Drum, firstGoalWithoutTickets, spareLinesFilled } from "./tickets.js";

const NO_GOAL = -1;

/**
 * Gives out goals one after another, and never so that the later ones cannot all be filled. To know that, it
 * keeps one way in which they can: everyone who is still waiting has a goal pencilled in.
 */
export class Matching {
  /**
   * @param {number} count Of the people, and of the goals.
   * @param {(person: number, goal: number) => boolean} mayHave
   */
  constructor(count, mayHave) {
    this.mayHave = mayHave;
    this.goalOf = repeated(count, NO_GOAL);
    this.holderOf = repeated(count, NOBODY);
    /** The goals before this one have been given for good. */
    this.nextGoal = 0;
    const unmatched = range(count);
    this.isPossible = range(count).every((goal) => this.pencilIn(goal, unmatched, new Set()));
  }

  /**
   * Finds that goal one of the `unmatched`, or someone whose own goal can be filled in turn.
   * @param {number} goal
   * @param {number[]} unmatched
   * @param {Set<number>} asked
   * @returns {boolean}
   */
  pencilIn(goal, unmatched, asked) {
    /** @type {(own: number, person: number) => boolean} */
    const canMove = (own, person) => {
      if (own < this.nextGoal || asked.has(person) || !this.mayHave(person, goal)) return false;
      asked.add(person);
      return this.pencilIn(own, unmatched, asked);
    };
    const nth = unmatched.findIndex((person) => this.mayHave(person, goal));
    const person = nth >= 0 ? unmatched.splice(nth, 1)[0] : this.goalOf.findIndex(canMove);
    if (person === NOBODY) return false;
    this.goalOf[person] = goal;
    this.holderOf[goal] = person;
    return true;
  }

  /**
   * Gives the next goal to that person, if they may have it and that leaves a way for the rest.
   * @param {number} person
   */
  giveNext(person) {
    const goal = this.nextGoal;
    if (!this.mayHave(person, goal)) return false;
    const displaced = this.holderOf[goal];
    const vacated = this.goalOf[person];
    this.goalOf[displaced] = NO_GOAL;
    this.goalOf[person] = goal;
    this.nextGoal++;
    if (displaced === person || this.pencilIn(vacated, [displaced], new Set())) return true;

    this.goalOf[displaced] = goal;
    this.goalOf[person] = vacated;
    this.nextGoal--;
    return false;
  }
}

/**
 * Who gets each goal.
 * @param {number[]} tickets
 * @param {(person: number, goal: number) => boolean} mayHave
 * @param {Numbers} numbers
 */
function holdersInTurn(tickets, mayHave, numbers) {
  const matching = new Matching(tickets.length, mayHave);
  if (!matching.isPossible) throw tooTight();
  const ticketsLeft = [...tickets];
  return tickets.map(() => {
    const drum = new Drum(ticketsLeft);
    let holder = drum.drawHolder(numbers);
    while (!matching.giveNext(holder)) holder = drum.drawHolder(numbers);
    ticketsLeft[holder] = 0;
    return holder;
  });
}

/**
 * @param {Problem} problem
 * @param {number[]} tickets
 * @param {string} seed
 */
export function ticketsInTurn(problem, tickets, seed) {
  const numbers = new Numbers(seed, "in turn");
  const sample = spareLinesFilled(problem);
  /** @type {(people: number[], firstGoal: number) => void} */
  const giveGoals = (people, firstGoal) => {
    const atLeastOneEach = people.map((person) => Math.max(tickets[person], 1));
    /** @type {(nth: number, turn: number) => boolean} */
    const mayHave = (nth, turn) => !problem.avoids(people[nth], problem.awardOf[firstGoal + turn]);
    holdersInTurn(atLeastOneEach, mayHave, numbers).forEach((nth, turn) => (sample[people[nth]] = firstGoal + turn));
  };

  const everyone = range(tickets.length);
  const entrants = everyone.filter((person) => tickets[person] > 0);
  const others = everyone.filter((person) => tickets[person] === 0);
  giveGoals(entrants, 0);
  giveGoals(others, firstGoalWithoutTickets(problem));
  return sample;
}

/**
 * @param {Lines} problem
 * @param {boolean[][]} offers
 * @param {string} seed
 */
export function roundInTurn({ lines, awardOf }, offers, seed) {
  const numbers = new Numbers(seed, "in turn");
  const goals = numbers.shuffle(lines);
  const holders = holdersInTurn(repeated(lines, 1), (line, turn) => offers[line][awardOf[goals[turn]]], numbers);
  const sample = range(lines);
  holders.forEach((line, turn) => (sample[line] = goals[turn]));
  return sample;
}
