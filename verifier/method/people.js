// Who is in a draw: who is present, who has tickets, and who was who in an earlier round.

/** @import { Person, Round, Spec, StoredRound } from "../types.js" */
import { countOf, positionsOf, range, repeated } from "../lists.js";
import { insistPossible } from "../refusals.js";
import { NOBODY } from "../types.js";
import { Problem } from "./problem.js";
import { groupsKeptTogether } from "./rules.js";
import { balanceLists, positionOf, teamNames } from "./spec.js";

/**
 * The second Ann of that round is the second Ann now. Whoever was absent was not in it.
 * @param {StoredRound} round
 * @param {Map<string, number[]>} positions Those that each name has now.
 * @returns {Round}
 */
export function withPeople(round, positions) {
  const people = repeated(round.names.length, NOBODY);
  for (const [name, namesakes] of positionsOf(round.names)) {
    namesakes.forEach((then, nth) => (people[then] = positions.get(name)?.[nth] ?? NOBODY));
  }
  for (const then of round.absent ?? []) people[then] = NOBODY;
  return { ...round, people };
}

/**
 * Where namesakes have come or gone, nobody can tell which of them won, so all of them count.
 * @param {StoredRound} round
 * @param {Map<string, number[]>} positions Those that each name has now.
 */
function winnersOf(round, positions) {
  const winners = [...positionsOf(round.names)].flatMap(([name, then]) => {
    const now = positions.get(name) ?? [];
    const hasWon = then.map((position) => Boolean(round.results?.[position]));
    return now.filter((_, nth) => (now.length === then.length ? hasWon[nth] : hasWon.includes(true)));
  });
  const forfeiters = (round.forfeited ?? []).flatMap((name) => {
    const now = positions.get(name) ?? [];
    return now.length === countOf(round.names, (own) => own === name) ? [] : now;
  });
  return winners.concat(forfeiters);
}

/**
 * The tickets of each name, if the draw has any.
 * @param {Spec} spec
 */
export function ticketsOf({ names, weights, after, once }) {
  if (!weights && !once) return null;
  const tickets = names.map((_, person) => weights?.[person] ?? 1);
  const positions = positionsOf(names);
  for (const round of once ? after : []) {
    for (const winner of winnersOf(round, positions)) tickets[winner] = 0;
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

  const newPositions = new Map(ids.map((id, position) => [id, position]));
  const positionsNow = new Map(
    [...positions].map(([name, namesakes]) => [name, namesakes.map((id) => newPositions.get(id) ?? NOBODY)]),
  );
  const rounds = spec.once ? [] : spec.after.map((round) => withPeople(round, positionsNow));
  const allTickets = ticketsOf(spec);
  const tickets = allTickets && ids.map((id) => allTickets[id]);
  return { ids, problem: new Problem(narrowedTo(spec, ids, newPositions), tickets, rounds) };
}
