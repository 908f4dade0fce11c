// Who is in a draw while it is being changed, and what the rules allow each of them.

/** @import { Person, Spec } from "../types.js" */
import { countOf, groupsOf, range, sortedBy, sum } from "../lists.js";
import { draw } from "../method/draw.js";
import { drawSeveralEach, needsSeveralEach } from "../method/duties.js";
import { numbersOf, Today } from "../method/namesakes.js";
import { problemOfPresent, ticketsOf, withPeople } from "../method/people.js";
import { Ratings, THOUSANDTHS } from "../method/ratings.js";
import { Rules } from "../method/rules.js";
import { balanceLists } from "../method/spec.js";
import { insistPossible } from "../refusals.js";

/**
 * @typedef {object} Member
 * @property {number} id Their position among the first names, or for a newcomer the next number after those.
 * @property {number} got Their goal, their place from 0, their team, their desk, or the id of their receiver.
 * @property {number[]} [more] The goals of any further duties.
 */

export class Lineup {
  /**
   * Holds the first draw.
   * @param {Spec} spec
   * @param {string} seed
   */
  constructor(spec, seed) {
    const { ids, problem } = problemOfPresent(spec);
    const severalEach = needsSeveralEach(problem) ? drawSeveralEach(problem, seed) : null;
    const sample = severalEach?.map(([first]) => first) ?? draw(problem, seed);
    this.spec = spec;
    this.rules = new Rules(spec);
    this.names = this.rules.names;
    this.namesakes = [...spec.namesakes];
    this.plan = problem.plan;
    this.teams = problem.teams;
    this.tickets = ticketsOf(spec);
    this.labels = problem.plan?.labels ?? problem.labels(spec.reserves);

    /** @type {Member[]} In the order of the names. */
    this.members = ids.map((id, line) => {
      if (spec.exchange) return { id, got: ids[sample[line]] };
      return { id, got: problem.plan ? problem.desks[sample[line]] : sample[line], more: severalEach?.[line].slice(1) };
    });
    /** The goals that nobody has. */
    this.leftOver = sample.slice(ids.length);
    const present = new Set(ids);
    /** The ids of the absent, and then of those who left. */
    this.gone = range(spec.names.length).filter((id) => !present.has(id));
    /** @type {Set<number>} The ids of those who left, whether or not they came back. */
    this.leavers = new Set();

    /** @type {(number | null)[]} These two go by id, and joiners add to them. */
    this.ratingOf = [...(spec.ratings ?? [])];
    this.categoryLists = balanceLists(spec).map((list) => [...list]);
    /** @type {{id: number, allows(got: number): boolean}[]} What joiners brought of `only` and `never`. */
    this.limits = [];
    /** @type {Record<"apart" | "together" | "only" | "never", string[][]>} Their rules in words, to be shown. */
    this.ofJoiners = { apart: [], together: [], only: [], never: [] };
  }

  /** @param {number} got */
  textOf(got) {
    // An order that has grown has more places than labels, and duties may have more blanks.
    if (this.spec.exchange) return this.names[got];
    return this.labels[got] ?? (this.spec.duties ? this.spec.blank : `${got + 1}`);
  }

  /** @param {Member} member */
  goalsOf({ got, more = [] }) {
    return sortedBy([got, ...more], (goal) => [goal]);
  }

  /** @param {Person | undefined} person A name, or a position among the members. */
  find(person) {
    const meant = this.members.filter(({ id }, position) => person === position || person === this.names[id]);
    insistPossible(meant.length === 1, "changes");
    return meant[0];
  }

  /** @param {Person} text The name of a desk or a team. */
  placeCalled(text) {
    const place = (this.plan?.labels ?? this.teams ?? []).indexOf(`${text}`);
    insistPossible(place >= 0, "changes");
    return place;
  }

  /** @param {number} id */
  memberWith(id) {
    return this.members.find((member) => member.id === id);
  }

  /**
   * `Ann#2` is the second Ann.
   * @param {number} id
   */
  toldApart(id) {
    const name = this.names[id];
    const namesakes = this.members.map((member) => member.id).filter((other) => this.names[other] === name);
    return namesakes.length > 1 ? `${name}#${namesakes.indexOf(id) + 1}` : name;
  }

  /**
   * Someone who was absent, or left and comes back, is the same person, with the same rules.
   * @param {string} name
   * @param {number} [number] Theirs among those of that name, where the name alone would give someone else.
   */
  admit(name, number) {
    const numbers = numbersOf(this.names, this.namesakes);
    /** @type {(id: number) => boolean} */
    const isMeant = (id) => this.names[id] === name && numbers[id] === (number ?? numbers[id]);
    const nth = this.gone.map(isMeant).lastIndexOf(true);
    if (nth >= 0) return this.gone.splice(nth, 1)[0];
    if (number !== undefined) {
      insistPossible(!this.members.some(({ id }) => isMeant(id)), "changes");
      this.namesakes.push([this.names.length, number]);
    }
    this.names.push(name);
    return this.names.length - 1;
  }

  /** @param {Member} leaver */
  remove(leaver) {
    this.members.splice(this.members.indexOf(leaver), 1);
    this.gone.push(leaver.id);
    this.leavers.add(leaver.id);
  }

  /** The earlier rounds by id, where changes heed them. */
  past() {
    if (this.spec.method === 1 || this.spec.once) return [];
    const today = new Today(this.names, this.namesakes);
    return this.spec.after.map((round) => withPeople(round, today));
  }

  /** @param {number} goal */
  isPrize(goal) {
    return goal < (this.spec.prizes?.length ?? 0) && this.labels[goal] !== this.spec.blank;
  }

  teamSizes() {
    return range(this.teams?.length ?? 0).map((team) => countOf(this.members, ({ got }) => got === team));
  }

  /** The positions among the members of each team, table or run of desks. */
  blocks() {
    const got = this.members.map((member) => member.got);
    return this.plan ? this.plan.blocksOf(got) : groupsOf(got);
  }

  isEveryoneRated() {
    return this.members.every(({ id }) => typeof this.ratingOf[id] === "number");
  }

  /** Those of the members, if any has one. Whoever has none counts as the mean of the others, rounded down. */
  ratings() {
    const known = this.members.flatMap(({ id }) => this.ratingOf[id] ?? []);
    if (known.length === 0) return null;
    const mean = Math.floor(sum(known.map((rating) => Math.round(rating * THOUSANDTHS))) / known.length) / THOUSANDTHS;
    const ratings = this.members.map(({ id }) => this.ratingOf[id] ?? mean);
    return new Ratings(ratings, this.spec);
  }

  /**
   * Whether the rules allow that to that person, with everyone else as they are.
   * @param {number} id
   * @param {number} got
   */
  mayHave(id, got) {
    const { spec, rules } = this;
    if (spec.prizes && this.textOf(got) === spec.blank) return true;
    if (rules.avoids(id, this.textOf(got)) || rules.avoids(id, got)) return false;
    if (this.limits.some((limit) => limit.id === id && !limit.allows(got))) return false;
    if (spec.prizes) return this.tickets?.[id] !== 0;
    if (spec.exchange) return id !== got && !rules.keptApartFrom(id).includes(got);
    if (this.teams) {
      const apartFrom = rules.keptApartFrom(id);
      const togetherWith = rules.keptTogetherWith(id);
      return !this.members.some((other) => (other.got === got ? apartFrom : togetherWith).includes(other.id));
    }
    if (this.plan) {
      const isTaken = this.members.some((other) => other.id !== id && other.got === got);
      return !isTaken && !rules.breaksAGroupAt(id, got, (other) => this.memberWith(other)?.got);
    }
    return true;
  }
}
