// method.md, "Namesakes": who in an earlier round is who now.

/** @import { Namesakes, StoredRound } from "../types.js" */
import { groupsOf, positionsOf } from "../lists.js";
import { NOBODY } from "../types.js";

/**
 * Each person's number among those of their name. Unless it is stated, it is their place among them, from 1.
 * @param {string[]} names
 * @param {Namesakes} [namesakes]
 */
export function numbersOf(names, namesakes = []) {
  const stated = new Map(namesakes);
  const numbers = names.map(() => 1);
  for (const equal of groupsOf(names)) equal.forEach((one, nth) => (numbers[one] = stated.get(one) ?? nth + 1));
  return numbers;
}

/** @param {StoredRound} round */
export const everyoneIn = ({ names, forfeited = [] }) => names.concat(forfeited);

/**
 * The names, each with its number if that is stated.
 * @param {string[]} names
 * @param {Namesakes} [namesakes]
 */
export function withNumbers(names, namesakes = []) {
  const stated = new Map(namesakes);
  return names.map((name, position) => (stated.has(position) ? `${name} #${stated.get(position)}` : name));
}

/** Finds the people of earlier rounds in today's list. */
export class Today {
  /**
   * @param {string[]} names
   * @param {Namesakes} namesakes
   */
  constructor(names, namesakes) {
    this.positions = positionsOf(names);
    this.numbers = numbersOf(names, namesakes);
    /** The names whose numbers are stated. */
    this.numbered = new Set(namesakes.map(([position]) => names[position]));
  }

  /** @param {string} name */
  called(name) {
    return this.positions.get(name) ?? [];
  }

  /**
   * Today's position of everyone in that round, or NOBODY.
   * @param {StoredRound} round
   */
  peopleOf(round) {
    const names = everyoneIn(round);
    return numbersOf(names, round.namesakes).map(
      (number, then) => this.called(names[then]).find((now) => this.numbers[now] === number) ?? NOBODY,
    );
  }
}
