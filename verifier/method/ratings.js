// search.md, "Ratings": the strength of a team. Every number here is in thousandths.

/** @import { Spec } from "../types.js" */
import { greatest, least, sum } from "../lists.js";

export const THOUSANDTHS = 1000;

export class Ratings {
  /**
   * @param {(number | null)[]} ratings Those who are present all have one.
   * @param {Pick<Spec, "rating_gap" | "rating_by">} spec
   */
  constructor(ratings, { rating_gap: askedGap, rating_by: by }) {
    const whole = ratings.map((rating) => Math.round(Number(rating) * THOUSANDTHS));
    const lowest = least(whole);
    this.isByTotal = by === "total";
    /** For the mean, they are counted from the lowest. */
    this.values = this.isByTotal ? whole : whole.map((rating) => rating - lowest);
    this.range = greatest(whole) - lowest;
    this.wantedGap = askedGap === null ? Math.floor(this.range / 10) : Math.round(askedGap * THOUSANDTHS);
  }

  /**
   * Its total, or for the mean the total that it would have if it were of the average size.
   * @param {number[]} team
   * @param {number} teamCount
   */
  strength(team, teamCount) {
    const total = sum(team.map((person) => this.values[person]));
    return this.isByTotal ? total : Math.floor((total * this.values.length) / (team.length * teamCount));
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
