// method.md, "Goals": a draw in numbers. A sample has what each line *gets*: its goal, or in teams its team.

/** @import { Round, Spec } from "../types.js" */
/** @import { Numbers } from "./numbers.js" */
import { countOf, range, repeated, sum } from "../lists.js";
import { insistPossible } from "../refusals.js";
import { Rules } from "./rules.js";
import { desksInUse, fillTeams, statedDesks, statedSizes } from "./spare-places.js";
import { givenPlaces, teamNames } from "./spec.js";

export class Problem {
  /**
   * @param {Spec} spec One in which nobody is absent.
   * @param {number[] | null} tickets
   * @param {Round[]} rounds
   */
  constructor(spec, tickets, rounds) {
    const people = spec.names.length;
    const prizes = spec.prizes?.length ?? 0;
    this.spec = spec;
    this.tickets = tickets;
    this.rounds = rounds;
    this.rules = new Rules(spec);
    this.plan = this.rules.plan;
    this.teams = teamNames(spec);

    /** How many people can win. */
    this.entrants = tickets ? countOf(tickets, (count) => count > 0) : people;
    /** Each spare prize has a line with no name. */
    this.lines = people + Math.max(prizes - this.entrants, 0);
    insistPossible(this.entrants > 0 && spec.reserves <= Math.max(this.entrants - prizes, 0), "reserves, weights");

    const places = givenPlaces(spec);
    if (this.plan) insistPossible(people <= this.plan.desks.length, "seats");
    if (places) insistPossible(people <= sum(places), "teams");
    /** On a plan, the desk of each goal. */
    this.desks = this.plan ? (statedDesks(spec, this.plan) ?? desksInUse(this.plan, this.rules)) : [];
    /** For teams of given sizes, how many each gets. */
    this.sizes = this.teams && places && (statedSizes(spec, places) ?? fillTeams(this.teams, places, this.rules));
    insistPossible(!spec.layout || this.plan || places, "layout");

    // Equal prizes are one award, and a reserve counts as a blank.
    const labels = this.labels(0);
    this.awards = spec.prizes ? [...new Set(labels)] : labels;
    const awardCalled = new Map(this.awards.map((text, award) => [text, award]));
    /** The award of each thing that a line can get. */
    this.awardOf = spec.prizes ? labels.map((text) => Number(awardCalled.get(text))) : range(labels.length);
  }

  /**
   * The text of each thing that a line can get.
   * @param {number} reserves
   * @returns {string[]}
   */
  labels(reserves) {
    const { spec, plan } = this;
    if (spec.prizes) {
      const others = range(this.lines - spec.prizes.length);
      return spec.prizes.concat(others.map((nth) => (nth < reserves ? `Reserve ${nth + 1}` : spec.blank)));
    }
    if (this.teams) return this.teams;
    if (plan) return this.desks.map((desk) => plan.labels[desk]);
    return spec.exchange ? spec.names : spec.names.map((_, place) => `${place + 1}`);
  }

  /**
   * @param {number} person
   * @param {number} award
   */
  avoids(person, award) {
    return this.rules.avoids(person, this.awards[award]) || this.rules.avoids(person, award);
  }

  /**
   * The team of each goal. It draws the larger teams.
   * @param {Numbers} numbers
   */
  teamOfEachGoal(numbers) {
    const teams = this.awards.length;
    const largerTeams = numbers.shuffle(teams).slice(0, this.lines % teams);
    if (this.sizes) return this.sizes.flatMap((size, team) => repeated(size, team));
    const inTurn = range(this.lines - largerTeams.length).map((goal) => goal % teams);
    return [...inTurn, ...largerTeams];
  }
}
