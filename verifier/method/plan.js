// method.md, "Plans". A desk goes by its position in `desks`, and a seat by its label, as `B3`.

/** @import { Person } from "../types.js" */
import { greatest, groupsOf, range } from "../lists.js";

/**
 * @typedef {object} Desk
 * @property {number} row Aisles are not counted in the row or the column.
 * @property {number} column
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

/** @param {string[]} rows */
function desksIn(rows) {
  /** @type {Desk[]} */
  const desks = [];
  let run = 0;
  rows.forEach((signs, row) => {
    let column = 0;
    for (const sign of signs) {
      if (sign === AISLE || sign === NO_DESK) run++;
      else desks.push({ row, column, run, table: sign === DESK_AT_NO_TABLE ? "" : sign, label: labelAt(row, column) });
      if (sign !== AISLE) column++;
    }
    run++;
  });
  return desks;
}

export class Plan {
  /** @param {string[]} picture Its rows, where an empty one is an aisle. */
  constructor(picture) {
    this.rows = picture.filter(Boolean);
    this.desks = desksIn(this.rows);
    this.labels = this.desks.map((desk) => desk.label);
    this.hasTables = this.desks.some((desk) => desk.table);
  }

  /**
   * At one table, or at none and side by side.
   * @param {number} one
   * @param {number} other
   */
  areNeighbours(one, other) {
    if (one === other || this.desks[one].table !== this.desks[other].table) return false;
    if (this.desks[one].table) return true;
    return this.desks[one].run === this.desks[other].run && Math.abs(one - other) === 1;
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
    return this.desks[one].run === this.desks[other].run && Math.abs(one - other) < groupSize;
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
