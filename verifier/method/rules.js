// The rules of a spec, with each person as their position among the names.

/** @import { Person, Spec } from "../types.js" */
import { positionsOf } from "../lists.js";
import { Plan } from "./plan.js";
import { positionOf } from "./spec.js";

/**
 * The same spec, with `only` and `never` as pairs of `avoid`.
 * @param {Spec} spec
 * @returns {Spec}
 */
export function withBarredSeats(spec) {
  if (!spec.seats) return spec;
  const plan = new Plan(spec.seats);
  const positions = positionsOf(spec.names);
  /** @type {(person: Person, seats: string[]) => Person[][]} */
  const barring = (person, seats) => seats.map((seat) => [positionOf(person, positions), seat]);

  const never = spec.never.flatMap(([person, part]) => barring(person, plan.seatsIn(part)));
  const only = [...new Set(spec.only.map(([person]) => person))].flatMap((person) => {
    const parts = spec.only.filter(([own]) => own === person).map(([, part]) => part);
    const allowed = new Set(parts.flatMap((part) => plan.seatsIn(part)));
    const others = plan.labels.filter((seat) => !allowed.has(seat));
    return barring(person, others);
  });
  return { ...spec, avoid: spec.avoid.concat(never, only) };
}

/** @param {Spec} spec */
export function groupsKeptTogether(spec) {
  const positions = positionsOf(spec.names);
  const groups = spec.together.map((group) => group.map((person) => positionOf(person, positions)));
  return asKeptTogether(groups, spec);
}

/**
 * Groups of `together` that share a person become one, unless they sit in rows.
 * @param {number[][]} groups
 * @param {Spec} spec
 */
export function asKeptTogether(groups, spec) {
  if (spec.seats && !new Plan(spec.seats).hasTables) return groups;

  /** @type {number[][]} */
  let merged = [];
  for (const group of groups) {
    const linked = merged.filter((earlier) => earlier.some((person) => group.includes(person)));
    merged = merged.filter((earlier) => !linked.includes(earlier));
    merged.push([...new Set([...group, ...linked.flat()])]);
  }
  return merged;
}

/** @type {(groups: number[][], person: number) => number[][]} */
const groupsWith = (groups, person) => groups.filter((group) => group.includes(person));

/** @type {(group: number[], person: number) => number[]} */
const othersIn = (group, person) => group.filter((other) => other !== person);

export class Rules {
  /** @param {Spec} spec */
  constructor(spec) {
    const positions = positionsOf(spec.names);
    /** Whoever joins later is added to these three. */
    this.names = [...spec.names];
    this.apart = spec.apart.map((group) => group.map((person) => positionOf(person, positions)));
    this.together = groupsKeptTogether(spec);
    this.plan = spec.seats && new Plan(spec.seats, spec.method);
    /** @type {Map<Person, Set<Person>>} */
    this.avoidedBy = new Map();
    for (const [person, award] of spec.avoid) {
      this.avoidedBy.set(person, (this.avoidedBy.get(person) ?? new Set()).add(award));
    }
  }

  /**
   * Whether they avoid anything at all.
   * @param {number} person
   */
  isBarred(person) {
    return this.avoidedBy.has(person) || this.avoidedBy.has(this.names[person]);
  }

  /**
   * @param {number} person
   * @param {Person} award Its text. A receiver may also go by their position.
   */
  avoids(person, award) {
    return [person, this.names[person]].some((key) => this.avoidedBy.get(key)?.has(award));
  }

  /** @param {number} person */
  keptApartFrom(person) {
    return othersIn(groupsWith(this.apart, person).flat(), person);
  }

  /** @param {number} person */
  keptTogetherWith(person) {
    return othersIn(groupsWith(this.together, person).flat(), person);
  }

  /**
   * Whether someone at that desk would be too near to another, or too far from them.
   * @param {number} person
   * @param {number} desk
   * @param {(other: number) => number | undefined} deskOf
   */
  breaksAGroupAt(person, desk, deskOf) {
    const { plan } = this;
    if (!plan) return false;
    /** @type {(people: number[]) => number[]} */
    const desksOf = (people) => people.flatMap((other) => deskOf(other) ?? []);
    const isTooNear = desksOf(this.keptApartFrom(person)).some((theirs) => plan.touch(desk, theirs));
    const isTooFar = groupsWith(this.together, person).some((group) =>
      desksOf(othersIn(group, person)).some((theirs) => !plan.canHoldGroup(desk, theirs, group.length)),
    );
    return isTooNear || isTooFar;
  }

  /**
   * Whether someone at that desk would be the last of a group that has a gap, where an arm branches off.
   * @param {number} person
   * @param {number} desk
   * @param {(other: number) => number | undefined} deskOf
   */
  leavesAGapAt(person, desk, deskOf) {
    const { plan } = this;
    if (!plan || plan.hasTables) return false;
    return groupsWith(this.together, person).some((group) => {
      const desks = [desk, ...othersIn(group, person).flatMap((other) => deskOf(other) ?? [])];
      return desks.length === group.length && plan.pairsSideBySide(desks) < group.length - 1;
    });
  }
}
