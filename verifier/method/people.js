// Who is in a draw: who is present, who has tickets, and who was who in an earlier round.

/** @import { Person, Round, Spec, StoredRound } from "../types.js" */
import { positionsOf, range } from "../lists.js";
import { insistPossible } from "../refusals.js";
import { NOBODY } from "../types.js";
import { everyoneIn, Today } from "./namesakes.js";
import { Problem } from "./problem.js";
import { groupsKeptTogether } from "./rules.js";
import { balanceLists, positionOf, teamNames } from "./spec.js";

/**
 * Whoever was absent was not in it.
 * @param {StoredRound} round
 * @param {Today} today
 * @returns {Round}
 */
export function withPeople(round, today) {
  const people = today.peopleOf(round).slice(0, round.names.length);
  for (const then of round.absent ?? []) people[then] = NOBODY;
  return { ...round, people };
}

/**
 * Where namesakes with no numbers have come or gone, nobody can tell which of them won, so all of them count.
 * @param {StoredRound} round
 * @param {Today} today
 */
function winnersOf(round, today) {
  const [people, listed] = [today.peopleOf(round), positionsOf(round.names)];
  /** @type {(then: number) => boolean} */
  const hasWon = (then) => then >= round.names.length || Boolean(round.results?.[then]);
  const winners = everyoneIn(round).flatMap((name, then) => {
    if (!hasWon(then)) return [];
    if (today.numbered.has(name)) return people[then];
    if (today.called(name).length !== (listed.get(name)?.length ?? 0)) return today.called(name);
    return then < round.names.length ? people[then] : [];
  });
  return winners.filter((winner) => winner !== NOBODY);
}

/**
 * The tickets of each name, if the draw has any.
 * @param {Spec} spec
 */
export function ticketsOf({ names, namesakes, weights, after, once }) {
  if (!weights && !once) return null;
  const tickets = names.map((_, person) => weights?.[person] ?? 1);
  const today = new Today(names, namesakes);
  for (const round of once ? after : []) {
    for (const winner of winnersOf(round, today)) tickets[winner] = 0;
  }
  return tickets;
}

/**
 * The spec of those people alone, as if the others were not on the list.
 * @param {Spec} spec
 * @param {number[]} ids
 * @param {Map<number, number>} newPositions The position among `ids` of each of them.
 * @returns {Spec}
 */
function narrowedTo(spec, ids, newPositions) {
  const positions = positionsOf(spec.names);
  /** @type {(person: Person) => Person[]} */
  const ifPresent = (person) => {
    if (typeof person === "string") return positions.get(person)?.some((id) => newPositions.has(id)) ? [person] : [];
    return newPositions.has(person) ? [Number(newPositions.get(person))] : [];
  };
  /** @type {(groups: Person[][]) => Person[][]} */
  const narrowed = (groups) => groups.map((group) => group.flatMap(ifPresent)).filter((group) => group.length > 1);
  /** @type {<T>(list: T[]) => T[]} */
  const ofPresent = (list) => ids.map((id) => list[id]);

  return {
    ...spec,
    names: ofPresent(spec.names),
    apart: narrowed(spec.apart),
    together: narrowed(groupsKeptTogether(spec)),
    avoid: spec.exchange
      ? narrowed(spec.avoid)
      : spec.avoid.flatMap(([person, award]) => ifPresent(person).map((present) => [present, award])),
    balance: spec.balance && balanceLists(spec).map(ofPresent),
    ratings: spec.ratings && ofPresent(spec.ratings),
  };
}

/**
 * The draw of those who are present, and the *id* of each, which is their position in the whole list.
 * @param {Spec} spec
 */
export function problemOfPresent(spec) {
  const positions = positionsOf(spec.names);
  const absent = new Set(spec.absent.map((person) => positionOf(person, positions)));
  const ids = range(spec.names.length).filter((id) => !absent.has(id));
  const fewestNeeded = spec.exchange ? 2 : (teamNames(spec)?.length ?? 1);
  insistPossible(ids.length >= fewestNeeded, "absent");
  insistPossible(
    ids.every((id) => spec.ratings?.[id] !== null),
    "ratings",
  );

  const newPositions = new Map(ids.map((id, position) => [id, position]));
  const today = new Today(spec.names, spec.namesakes);
  const rounds = (spec.once ? [] : spec.after).map((stored) => {
    const round = withPeople(stored, today);
    return { ...round, people: round.people.map((id) => newPositions.get(id) ?? NOBODY) };
  });
  const allTickets = ticketsOf(spec);
  const tickets = allTickets && ids.map((id) => allTickets[id]);
  return { ids, problem: new Problem(narrowedTo(spec, ids, newPositions), tickets, rounds) };
}
