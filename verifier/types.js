// What the files hold. The words here are those of method.md, in the gem's manual.

/** @typedef {string | number} Person A name, or a position among the names. */

/** @typedef {[number, number][]} Namesakes Each is a position, and that person's number among those of their name. */

/**
 * @typedef {object} Spec All that was asked for.
 * @property {string[]} names
 * @property {string[] | null} prizes
 * @property {string[] | null} duties Once a spec is read, they are its `prizes` too.
 * @property {number | (string | [string, number])[] | null} teams A count, names, or names with their places.
 * @property {boolean} exchange
 * @property {string[] | null} seats The rows of a plan.
 * @property {string} blank
 * @property {string | null} title
 * @property {string | null} date
 * @property {Person[][]} apart
 * @property {Person[][]} together
 * @property {Person[][]} avoid Pairs of a person and what they must not get.
 * @property {Person[][]} only Pairs of a person and a part of the plan.
 * @property {Person[][]} never
 * @property {boolean} circle
 * @property {string[] | string[][] | null} balance A category for each name, or several such lists.
 * @property {(number | null)[] | null} ratings The absent need none.
 * @property {number | null} rating_gap
 * @property {"mean" | "total"} rating_by
 * @property {(string | number)[] | null} layout The seats in use, or the size of each team.
 * @property {number} reserves
 * @property {number[] | null} weights
 * @property {string[] | null} notes
 * @property {Person[]} absent
 * @property {StoredRound[]} after The earlier rounds, oldest first.
 * @property {boolean} once
 * @property {string} sampling
 * @property {number} method
 * @property {Namesakes} namesakes
 */

/**
 * @typedef {object} StoredRound Its numbers are positions among its own names.
 * @property {string[]} names
 * @property {string[]} [results]
 * @property {number[]} [receivers] An exchange has these in place of results.
 * @property {number[]} [absent]
 * @property {[number, string][]} [excused]
 * @property {string[]} [forfeited]
 * @property {string[]} [seats]
 * @property {Namesakes} [namesakes] Its positions go through the names, and on through those who forfeited.
 * @property {[number, string][]} [more] The duties that people had besides their results.
 * @property {string[]} [left_over]
 * @property {string} [date]
 */

/**
 * There is a goal for each line, and an award for each goal.
 * @typedef {{lines: number, awards: unknown[], awardOf: number[]}} Lines
 */

/** @typedef {StoredRound & {people: number[]}} Round `people` has each one's position now, or NOBODY. */

/**
 * @typedef {object} JoinersRules Each person is one of the members before the change.
 * @property {Person[]} [apart]
 * @property {Person[]} [together]
 * @property {Person[]} [only]
 * @property {Person[]} [never]
 * @property {number} [rating]
 * @property {(string | null)[]} [category] One for each list of `balance`.
 */

/**
 * @typedef {Omit<JoinersRules, "together"> & {together?: Person[][], not_for?: Person[]}} StandingFacts
 * @typedef {{with?: string, namesake?: number, standing?: StandingFacts, note?: string}} Joiner
 * @typedef {Joiner & JoinersRules & {to?: string, moved?: [Person, string][]}} Joining
 * @typedef {Joining & {without?: Person, swap?: Person[], move?: Person}} Change
 */

/** @typedef {{name: string, line: number, rungs: number[][]}} Player Someone in a room, with their moves. */

/**
 * @typedef {object} Basis All that a draw's first results follow from.
 * @property {Spec} spec
 * @property {string} seed
 * @property {string} [fingerprint]
 * @property {string[]} [words]
 * @property {Player[]} [players]
 * @property {string[]} notes What the reader should know about this kind of draw.
 */

/** @type {Spec} What a key that is left out stands for. */
export const DEFAULTS = {
  names: [],
  prizes: null,
  teams: null,
  exchange: false,
  blank: "-",
  title: null,
  apart: [],
  avoid: [],
  circle: false,
  balance: null,
  reserves: 0,
  together: [],
  weights: null,
  notes: null,
  after: [],
  once: false,
  sampling: "exact",
  absent: [],
  method: 1,
  seats: null,
  only: [],
  never: [],
  ratings: null,
  rating_gap: null,
  rating_by: "mean",
  namesakes: [],
  layout: null,
  duties: null,
  date: null,
};

/** Stands for a position where there is no such person. */
export const NOBODY = -1;
