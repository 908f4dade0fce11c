// Holding a draw again, with its changes.

/** @import { Change, Spec } from "../types.js" */
import { say } from "../language.js";
import { Numbers } from "../method/numbers.js";
import { withBarredSeats } from "../method/rules.js";
import { insistPossible } from "../refusals.js";
import { join, leave } from "./leaving-and-joining.js";
import { Lineup } from "./lineup.js";
import { effectOfJoining, effectOfLeaving } from "./story.js";
import { swap } from "./swapping.js";

/** A label has up to 200 characters, and a count of tickets takes up to 12 of them. */
const MOST_CHARACTERS_BEFORE_TICKETS = 188;

/**
 * @param {Spec} spec
 * @param {string} seed
 * @param {Change[]} changes
 */
export function hold(spec, seed, changes) {
  const lineup = new Lineup(withBarredSeats(spec), seed);
  const story = changes.map((change, nth) => makeChange(lineup, change, () => new Numbers(seed, `change ${nth + 1}`)));
  return {
    results: lineup.members.map(({ id, got }) => [lineup.names[id], lineup.textOf(got)]),
    leftOver: lineup.leftOver.map((goal) => lineup.textOf(goal)),
    topLabels: lineup.members.map(({ id }) => labelOnTheBoard(lineup, id)),
    tickets: lineup.tickets,
    joinersApart: lineup.joinersApart,
    gap: lineup.ratings()?.gap(lineup.blocks()),
    story,
  };
}

/**
 * Makes it, and tells who did what and what came of it.
 * @param {Lineup} lineup
 * @param {Change} change
 * @param {() => Numbers} freshNumbers
 */
function makeChange(lineup, change, freshNumbers) {
  const had = new Map(lineup.members.map(({ id, got }) => [id, got]));
  if (typeof change.with === "string") {
    const id = lineup.admit(change.with);
    for (const person of change.apart ?? []) keepJoinerApart(lineup, id, lineup.find(person).id);
    insistPossible(join(lineup, id, freshNumbers), "changes");
    return { who: say("joined", lineup.toldApart(id)), effect: effectOfJoining(lineup, had) };
  }
  if (change.swap) {
    const [one, other] = change.swap.map((person) => lineup.find(person));
    insistPossible(swap(lineup, one, other), "changes");
    return { who: say("swapped", lineup.toldApart(one.id), lineup.toldApart(other.id)), effect: "" };
  }
  const leaver = lineup.find(change.without);
  const who = say("left", lineup.toldApart(leaver.id));
  insistPossible(leave(lineup, leaver, freshNumbers), "changes");
  return { who, effect: effectOfLeaving(lineup, had, leaver) };
}

/**
 * @param {Lineup} lineup
 * @param {number} joiner
 * @param {number} other
 */
function keepJoinerApart(lineup, joiner, other) {
  insistPossible(lineup.teams || lineup.plan || lineup.spec.exchange, "changes");
  lineup.rules.apart.push([joiner, other]);
  lineup.joinersApart.push([lineup.names[joiner], lineup.names[other]]);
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
