// method.md, "Plans". A desk goes by its position in `desks`, and a seat by its label, as `B3`.

/** @import { Person } from "../types.js" */
import { countOf, greatest, groupsOf, least, range, sum } from "../lists.js";

/**
 * @typedef {object} Desk
 * @property {number} row Aisles are not counted in the row or the column.
 * @property {number} column
 * @property {number} band Rows with no aisle between them have the same.
 * @property {number} run Desks in line, with no aisle or gap between them, have the same.
 * @property {string} table Empty for a desk at no table.
 * @property {string} label
 */

export const AISLE = " ";
export const NO_DESK = ".";
const DESK_AT_NO_TABLE = "o";
/** What `front` and `back` come to. */
const ROWS_AT_AN_END = 2;

/**
 * Column 0 is A, and column 26 is AA.
 * @param {number} column
 * @returns {string}
 */
function columnLetters(column) {
  const before = column > 25 ? columnLetters(Math.floor(column / 26) - 1) : "";
  return before + String.fromCharCode("A".charCodeAt(0) + (column % 26));
}

/** @type {(row: number, column: number) => string} */
const labelAt = (row, column) => `${columnLetters(column)}${row + 1}`;

/** @type {(row: string) => number} */
export const columnsIn = (row) => [...row.replaceAll(AISLE, "")].length;

/** @param {string[]} picture */
function desksIn(picture) {
  /** @type {Desk[]} */
  const desks = [];
  let run = 0;
  let band = 0;
  picture.forEach((signs, line) => {
    if (!signs) band++;
    const row = line - band;
    let column = 0;
    for (const sign of signs) {
      if (sign === AISLE || sign === NO_DESK) run++;
      else
        desks.push({
          row,
          column,
          band,
          run,
          table: sign === DESK_AT_NO_TABLE ? "" : sign,
          label: labelAt(row, column),
        });
      if (sign !== AISLE) column++;
    }
    run++;
  });
  return desks;
}

export class Plan {
  /**
   * @param {string[]} picture Its rows, where an empty one is an aisle.
   * @param {number} [method] Only the third knows arms, and evens out tables.
   */
  constructor(picture, method = 1) {
    this.rows = picture.filter(Boolean);
    this.desks = desksIn(picture);
    this.labels = this.desks.map((desk) => desk.label);
    this.hasTables = this.desks.some((desk) => desk.table);
    this.isOfThirdMethod = method === 3;
    /** @type {number[][] | undefined} Those that are side by side with each desk, once that is needed. */
    this.beside = undefined;
    const cells = new Set(this.desks.map(({ row, column }) => `${row} ${column}`));
    /** Whether each has no desk beside it, not even across an aisle. */
    this.isAlone = this.desks.map(({ row, column }) => ![-1, 1].some((side) => cells.has(`${row} ${column + side}`)));
  }

  /**
   * At one table, or at none and side by side.
   * @param {number} one
   * @param {number} other
   */
  areNeighbours(one, other) {
    const { table } = this.desks[one];
    return table ? one !== other && table === this.desks[other].table : this.areSideBySide(one, other);
  }

  /**
   * Next to each other in a run or along an arm, and not at two tables.
   * @param {number} one
   * @param {number} other
   */
  areSideBySide(one, other) {
    const [a, b] = [this.desks[one], this.desks[other]];
    if (a.table !== b.table) return false;
    if (a.run === b.run) return Math.abs(one - other) === 1;
    const isOneBehind = a.column === b.column && a.band === b.band && Math.abs(a.row - b.row) === 1;
    return this.isOfThirdMethod && !a.table && isOneBehind && (this.isAlone[one] || this.isAlone[other]);
  }

  /**
   * How many steps it is from one desk to the other, side by side. It is infinite where there is no way.
   * @param {number} one
   * @param {number} other
   */
  stepsBetween(one, other) {
    if (!this.isOfThirdMethod) return this.desks[one].run === this.desks[other].run ? Math.abs(one - other) : Infinity;
    const desks = range(this.desks.length);
    this.beside ??= desks.map((desk) => desks.filter((next) => this.areSideBySide(desk, next)));
    const steps = new Map([[one, 0]]);
    for (const [desk, count] of steps) {
      if (desk === other) return count;
      for (const next of this.beside[desk]) steps.set(next, steps.get(next) ?? count + 1);
    }
    return Infinity;
  }

  /**
   * How many pairs of those desks are side by side.
   * @param {number[]} desks
   */
  pairsSideBySide(desks) {
    return sum(desks.map((one) => countOf(desks, (other) => one < other && this.areSideBySide(one, other))));
  }

  /**
   * The size by which each table in use has its share of a category. In the third method, those with as many desks
   * count as their mean, unless they differ by more than one person.
   * @param {number[][]} tables The desks that are taken at each.
   * @returns {[number, number][]} Each is a number of people, and of tables that have them.
   */
  sizesForShares(tables) {
    const places = tables.map(([first]) => countOf(this.desks, ({ table }) => table === this.desks[first].table));
    return tables.map((own, nth) => {
      const sizes = tables.filter((_, other) => places[other] === places[nth]).map((table) => table.length);
      return this.isOfThirdMethod && greatest(sizes) - least(sizes) <= 1 ? [sum(sizes), sizes.length] : [own.length, 1];
    });
  }

  /**
   * Neighbours, or at most one row and one column apart.
   * @param {number} one
   * @param {number} other
   */
  touch(one, other) {
    const rowsApart = Math.abs(this.desks[one].row - this.desks[other].row);
    const columnsApart = Math.abs(this.desks[one].column - this.desks[other].column);
    return this.areNeighbours(one, other) || (one !== other && rowsApart <= 1 && columnsApart <= 1);
  }

  /**
   * Whether two of a group that sits together could have these desks.
   * @param {number} one
   * @param {number} other
   * @param {number} groupSize
   */
  canHoldGroup(one, other, groupSize) {
    if (this.hasTables) return this.areNeighbours(one, other);
    return this.stepsBetween(one, other) < groupSize;
  }

  /**
   * The positions among `desks` of each table, and of all that are at none. Without tables, of each run.
   * @param {number[]} desks
   */
  blocksOf(desks) {
    return groupsOf(desks.map((desk) => (this.hasTables ? this.desks[desk].table : this.desks[desk].run)));
  }

  /**
   * The seats in a part such as `B3`, `A1:F2`, `row 1`, `table 3` or `front`.
   * @param {Person} part
   */
  seatsIn(part) {
    const text = `${part}`;
    const isRectangle = /^[A-Z]+\d+:[A-Z]+\d+$/.test(text);
    const desks = isRectangle ? this.desksBetween(text) : this.desks.filter((desk) => this.isIn(desk, text));
    return desks.map((desk) => desk.label);
  }

  /** @param {string} corners */
  desksBetween(corners) {
    const columns = range(columnsIn(this.rows[0]));
    const cells = range(this.rows.length).flatMap((row) => columns.map((column) => ({ row, column })));
    const [from, to] = corners
      .split(":")
      .map((label) => cells.find((cell) => labelAt(cell.row, cell.column) === label));
    if (!from || !to) return [];
    return this.desks.filter(
      ({ row, column }) => from.row <= row && row <= to.row && from.column <= column && column <= to.column,
    );
  }

  /**
   * @param {Desk} desk
   * @param {string} part
   */
  isIn(desk, part) {
    if (part === "front") return desk.row < this.desks[0].row + ROWS_AT_AN_END;
    if (part === "back") return desk.row > this.desks[this.desks.length - 1].row - ROWS_AT_AN_END;
    if (desk.table && part === `table ${desk.table.normalize("NFKC")}`) return true;
    return part === desk.label || part === `row ${desk.row + 1}`;
  }
}

/**
 * For each seat of a round, the third of the rows that the middle of its row is in: 0, 1 or 2. It is NaN for
 * someone who had no seat.
 * @param {string[]} seats
 */
export function thirdsOf(seats) {
  const rows = seats.map((seat) => parseInt(seat.replace(/\D/g, "")) - 1);
  const rowsInUse = greatest(rows.filter((row) => row >= 0)) + 1;
  return rows.map((row) => Math.floor((3 * (row + 0.5)) / rowsInUse));
}
