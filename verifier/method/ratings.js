// search.md, "Ratings": the strength of a team. Every number here is in thousandths.

import { greatest, least, sum } from "../lists.js";

export const THOUSANDTHS = 1000;

export class Ratings {
  /**
   * @param {(number | null)[]} ratings Those who are present all have one.
   * @param {number | null} askedGap
   */
  constructor(ratings, askedGap) {
    const whole = ratings.map((rating) => Math.round(Number(rating) * THOUSANDTHS));
    const lowest = least(whole);
    /** Each person's rating, above the lowest. */
    this.values = whole.map((rating) => rating - lowest);
    this.highest = greatest(this.values);
    this.wantedGap = askedGap === null ? Math.floor(this.highest / 10) : Math.round(askedGap * THOUSANDTHS);
  }

  /**
   * The total that the team would have if it were of the average size.
   * @param {number[]} team
   * @param {number} teamCount
   */
  strength(team, teamCount) {
    const total = sum(team.map((person) => this.values[person]));
    return Math.floor((total * this.values.length) / (team.length * teamCount));
  }

  /** @param {number[][]} teams */
  weakestAndStrongest(teams) {
    const strengths = teams.map((team) => this.strength(team, teams.length));
    return [least(strengths), greatest(strengths)];
  }

  /** @param {number[][]} teams */
  gap(teams) {
    const [weakest, strongest] = this.weakestAndStrongest(teams);
    return strongest - weakest;
  }
}
