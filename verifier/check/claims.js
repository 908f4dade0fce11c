// Comparing what a record says of itself with the draw that was held again.

/** @import { HeldAgain } from "./check.js" */
import { isListOf, isMap, isWithin } from "../files/shapes.js";
import { say } from "../language.js";
import { range, same, sorted, sortedBy, swapItems } from "../lists.js";
import { insistReadable } from "../refusals.js";
import { quotedBeside } from "./look-alikes.js";

const WIDEST_BOARD = 1000;

/**
 * Each way in which the record is wrong.
 * @param {any} record
 * @param {HeldAgain} held
 */
export function wrongClaims(record, held) {
  // Every result changes with these two, so no result would point to anyone.
  if (record.fingerprint !== held.fingerprint) return [say("termsChanged")];
  if (record.seed !== held.seed) return [say("keyChanged", "seed")];
  const wrongResult = firstWrongResult(record, held);
  if (wrongResult) return [wrongResult];

  const { spec, words, results, topLabels } = held;
  const paths = results.map(([, prize], person) => [topLabels[person], prize]);
  const isRight = {
    board: !record.board || boardHasPaths(record.board, paths),
    leftOver: same(record.leftOver ?? [], held.leftOver),
    title: (record.title ?? null) === spec.title,
    words: words ? record.sealed.version === 1 || same(record.words, words) : !("words" in record),
    byPrize: listsTheWinners(record.byPrize, held),
  };
  const wrongKeys = Object.entries(isRight).filter(([, is]) => !is);
  return wrongKeys.map(([key]) => say("keyChanged", key));
}

/**
 * @param {any} record
 * @param {HeldAgain} held
 */
function firstWrongResult(record, { results, fingerprint, isHidden }) {
  insistReadable(isListOf(record.results, isMap), "missingKey", "results");
  /** @type {string[][]} */
  const recorded = record.results.map((/** @type {any} */ { name, prize }) => [`${name}`, `${prize}`]);
  const lines = range(Math.max(results.length, recorded.length));
  const line = lines.find((own) => !same(results[own], recorded[own]));
  if (line === undefined) return null;
  if (isHidden) return say("keyChanged", "results");

  const [name, prize] = recorded[line] ?? ["", ""];
  const [rightName, rightPrize] = results[line] ?? ["", ""];
  if (name !== rightName) return say("otherName", quotedBeside(name, rightName), quotedBeside(rightName, name));
  if (!fingerprint) return say("otherResults");
  return say("otherPrize", name, quotedBeside(prize, rightPrize), quotedBeside(rightPrize, prize));
}

/**
 * @param {{prize: string, names: string[]}[] | undefined} byPrize
 * @param {HeldAgain} held
 */
function listsTheWinners(byPrize, { spec, results }) {
  const listed = byPrize?.flatMap(({ prize, names }) => names.map((name) => [name, prize]));
  const winners = results.filter(([, prize]) => !spec.prizes || prize !== spec.blank);
  return !listed || same(sorted(listed), sorted(winners));
}

/**
 * Whether the board leads from each label to what they got.
 * @param {{width: number, horizontalLines: number[][], topLabels: string[], bottomLabels: string[]}} board
 * @param {string[][]} paths
 */
function boardHasPaths({ width, horizontalLines, topLabels, bottomLabels }, paths) {
  if (!isWithin(width, 1, WIDEST_BOARD)) return false;
  const rungs = sortedBy(horizontalLines, ([line, row]) => [row, line]);
  const startOnLine = range(width);
  for (const [nth, [line, row]] of rungs.entries()) {
    const touchesTheLast = nth > 0 && row === rungs[nth - 1][1] && line <= rungs[nth - 1][0] + 1;
    if (!isWithin(line, 1, width - 1) || !Number.isInteger(row) || touchesTheLast) return false;
    swapItems(startOnLine, line - 1, line);
  }
  const own = range(width).map((start) => [topLabels[start], bottomLabels[startOnLine.indexOf(start)]]);
  const ofNamedLines = own.filter(([label]) => label);
  return same(ofNamedLines, paths);
}
