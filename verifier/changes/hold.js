// Holding a draw again, with its changes.

/** @import { Change, Person, Spec } from "../types.js" */
import { say } from "../language.js";
import { greatest, least, sum } from "../lists.js";
import { Numbers } from "../method/numbers.js";
import { THOUSANDTHS } from "../method/ratings.js";
import { withBarredSeats } from "../method/rules.js";
import { insistPossible } from "../refusals.js";
import { evennessOf, keepEveryRule, partsAGroup } from "./checker.js";
import { passDutiesOn } from "./duties.js";
import { addRulesOf, addStandingFacts } from "./joiners-rules.js";
import { join, leave } from "./leaving-and-joining.js";
import { Lineup } from "./lineup.js";
import { effectOfLeaving, newResultsSince } from "./story.js";

/** A label has up to 200 characters, and a count of tickets takes up to 12 of them. */
const MOST_CHARACTERS_BEFORE_TICKETS = 188;

/** @typedef {{who: string, effect: string, warning?: string}} Told Who did what, and what came of it. */

/**
 * @param {Spec} spec
 * @param {string} seed
 * @param {Change[]} changes
 */
export function hold(spec, seed, changes) {
  const lineup = new Lineup(withBarredSeats(spec), seed);
  const story = changes.map((change, nth) => makeChange(lineup, change, () => new Numbers(seed, `change ${nth + 1}`)));
  const lines = lineup.members.flatMap((member) => lineup.goalsOf(member).map((goal) => ({ id: member.id, goal })));
  return {
    names: lineup.members.map(({ id }) => lineup.names[id]),
    results: lines.map(({ id, goal }) => [lineup.names[id], lineup.textOf(goal)]),
    leftOver: lineup.leftOver.map((goal) => lineup.textOf(goal)),
    topLabels: lines.map(({ id }) => labelOnTheBoard(lineup, id)),
    tickets: lineup.tickets,
    everyone: {
      names: lineup.names,
      namesakes: lineup.namesakes,
      ratings: lineup.ratingOf,
      categoryLists: lineup.categoryLists,
    },
    ofJoiners: lineup.ofJoiners,
    gaps: lineup.isEveryoneRated() ? gapsOf(lineup) : undefined,
    story,
  };
}

/**
 * @param {Lineup} lineup
 * @param {Change} change
 * @param {() => Numbers} freshNumbers
 * @returns {Told}
 */
function makeChange(lineup, change, freshNumbers) {
  const had = new Map(lineup.members.map(({ id, got }) => [id, got]));
  if (typeof change.with === "string") {
    const id = lineup.admit(change.with, change.namesake);
    const warning = makeJoin(lineup, id, change, freshNumbers);
    return { who: say("joined", lineup.toldApart(id)), effect: newResultsSince(lineup, had), warning };
  }
  if (change.swap) return makeSwap(lineup, change.swap);
  if (change.move !== undefined) {
    const [mover, place] = [lineup.find(change.move), lineup.placeCalled(change.to ?? "")];
    const { keepsBalance, keepsGap } = evennessOf(lineup, () => (mover.got = place));
    insistPossible(
      had.get(mover.id) !== place && keepsBalance && keepsGap && keepEveryRule(lineup, [mover]),
      "changes",
    );
    return { who: say("moved", lineup.toldApart(mover.id)), effect: newResultsSince(lineup, had) };
  }
  const leaver = lineup.find(change.without);
  const who = say("left", lineup.toldApart(leaver.id));
  if (lineup.spec.duties) return { who, effect: passDutiesOn(lineup, leaver) };
  insistPossible(leave(lineup, leaver, freshNumbers), "changes");
  return { who, effect: effectOfLeaving(lineup, had, leaver) };
}

/**
 * Returns any warning.
 * @param {Lineup} lineup
 * @param {number} id
 * @param {Change} change
 * @param {() => Numbers} freshNumbers
 */
function makeJoin(lineup, id, change, freshNumbers) {
  const { members, names } = lineup;
  addStandingFacts(lineup, id, change.standing ?? {});
  addRulesOf(lineup, id, change);
  if (change.to === undefined) {
    insistPossible(!change.moved?.length && join(lineup, id, freshNumbers), "changes");
    return partsAGroup(lineup, members[members.length - 1]) ? say("brokeRule", names[id], say("together")) : "";
  }
  const movers = (change.moved ?? []).map(([person, to]) => {
    return Object.assign(lineup.find(person), { got: lineup.placeCalled(to) });
  });
  const joiner = { id, got: lineup.placeCalled(change.to) };
  members.push(joiner);
  insistPossible(keepEveryRule(lineup, [joiner, ...movers]), "changes");
  return say("placeStated", names[id]);
}

/**
 * @param {Lineup} lineup
 * @param {Person[]} people
 * @returns {Told}
 */
function makeSwap(lineup, people) {
  const both = people.map((person) => lineup.find(person));
  const [one, other] = both;
  insistPossible(!lineup.spec.exchange && one.got !== other.got, "changes");
  const { keepsBalance, keepsGap } = evennessOf(lineup, () => ([one.got, other.got] = [other.got, one.got]));
  [one.more, other.more] = [other.more, one.more];
  const areAllowed = both.every((member) => lineup.goalsOf(member).every((got) => lineup.mayHave(member.id, got)));
  insistPossible(areAllowed && keepsBalance && (keepsGap || !lineup.isEveryoneRated()), "changes");

  const names = both.map(({ id }) => lineup.toldApart(id));
  const told = { who: say("swapped", ...names), effect: "" };
  if (both.some((member) => partsAGroup(lineup, member))) {
    return { ...told, warning: say("brokeRule", names.join(" & "), say("together")) };
  }
  return keepsGap ? told : { ...told, warning: say("brokeRule", names.join(" & "), say("gap")) };
}

/**
 * Between the strongest team and the weakest. That per head is left out where they are equal in size.
 * @param {Lineup} lineup
 */
function gapsOf(lineup) {
  const teams = lineup.blocks().map((team) => team.map((nth) => Number(lineup.ratingOf[lineup.members[nth].id])));
  /** @type {(strengths: number[]) => number} */
  const gapOf = (strengths) => Math.round((greatest(strengths) - least(strengths)) * THOUSANDTHS) / THOUSANDTHS;
  const areEqual = teams.every((team) => team.length === teams[0].length);
  return {
    inTotal: gapOf(teams.map(sum)),
    perHead: areEqual ? "" : gapOf(teams.map((team) => sum(team) / team.length)),
  };
}

/**
 * @param {Lineup} lineup
 * @param {number} id
 */
function labelOnTheBoard({ spec, names, tickets }, id) {
  const showsTickets = tickets?.[id] === 0 || spec.weights?.[id] !== undefined;
  if (!showsTickets) return names[id];
  return `${[...names[id]].slice(0, MOST_CHARACTERS_BEFORE_TICKETS).join("")} ×${tickets?.[id]}`;
}
