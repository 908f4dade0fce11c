// method.md, "Tickets".

/** @import { Problem } from "./problem.js" */
import { range, sum } from "../lists.js";
import { Numbers } from "./numbers.js";
import { firstSuccess } from "./tries.js";

const PEOPLE_IN_A_BUNDLE = 1024;

/** Everyone's tickets. It knows the total of each bundle of people, so that a large raffle is counted quickly. */
export class Drum {
  /** @param {number[]} tickets */
  constructor(tickets) {
    this.tickets = [...tickets];
    this.bundles = range(Math.ceil(tickets.length / PEOPLE_IN_A_BUNDLE)).map((bundle) =>
      sum(tickets.slice(bundle * PEOPLE_IN_A_BUNDLE, (bundle + 1) * PEOPLE_IN_A_BUNDLE)),
    );
    this.total = sum(this.bundles);
  }

  /**
   * Draws a ticket and returns its holder, all of whose tickets are then gone.
   * @param {Numbers} numbers
   */
  drawHolder(numbers) {
    let ticket = numbers.below(this.total);
    let bundle = 0;
    while (ticket >= this.bundles[bundle]) ticket -= this.bundles[bundle++];
    let holder = bundle * PEOPLE_IN_A_BUNDLE;
    while (ticket >= this.tickets[holder]) ticket -= this.tickets[holder++];

    this.total -= this.tickets[holder];
    this.bundles[bundle] -= this.tickets[holder];
    this.tickets[holder] = 0;
    return holder;
  }
}

/**
 * A sample in which only the lines without a name have their goals, which are the prizes past the entrants'.
 * @param {Problem} problem
 */
export function spareLinesFilled({ spec, lines, entrants }) {
  /** @type {number[]} */
  const sample = new Array(lines);
  for (let line = spec.names.length; line < lines; line++) sample[line] = entrants + line - spec.names.length;
  return sample;
}

/** @type {(problem: Problem) => number} */
export const firstGoalWithoutTickets = ({ spec, entrants }) => Math.max(entrants, spec.prizes?.length ?? 0);

/**
 * @param {Problem} problem
 * @param {number[]} tickets
 * @param {string} seed
 */
export function drawTickets(problem, tickets, seed) {
  const numbers = new Numbers(seed, "tickets");
  const withoutTickets = range(tickets.length).filter((person) => tickets[person] === 0);
  const tries = Math.max(20, Math.floor(2e7 / problem.lines));
  return firstSuccess(tries, () => {
    const sample = spareLinesFilled(problem);
    const avoidsTheirGoal = (/** @type {number} */ person) => problem.avoids(person, problem.awardOf[sample[person]]);
    const drum = new Drum(tickets);
    for (let goal = 0; goal < problem.entrants; goal++) {
      const holder = drum.drawHolder(numbers);
      sample[holder] = goal;
      if (avoidsTheirGoal(holder)) return null;
    }
    const order = numbers.shuffle(withoutTickets.length);
    withoutTickets.forEach((person, nth) => (sample[person] = firstGoalWithoutTickets(problem) + order[nth]));
    return withoutTickets.some(avoidsTheirGoal) ? null : sample;
  });
}
