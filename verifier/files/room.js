// method.md, "Rooms": a room's fingerprint, and the seed that its moves give it.

/** @import { Basis, Player } from "../types.js" */
import { say } from "../language.js";
import { same, sortedBy } from "../lists.js";
import { Impossible, insistPossible, insistReadable } from "../refusals.js";
import { DEFAULTS } from "../types.js";
import { digestLines, entryLines } from "./fingerprints.js";
import { checkKeys, isWithin } from "./shapes.js";
import { specOf } from "./stored-spec.js";

const MOST_LINES_IN_A_ROOM = 300;
const MOST_RUNGS_A_PLAYER = 10;
/** In the order in which the fingerprint has them. It ends with `blank` if the room has one. */
const ROOM_TERMS = ["title", "lines", "rungs", "prizes", "teams"];

/**
 * @param {Player[]} players
 * @param {{lines: number, rungs: number}} room `rungs` is the most that a player may add.
 */
function areAllowedMoves(players, { lines, rungs }) {
  const rows = Math.ceil((lines * rungs) / Math.ceil((lines - 1) / 3));
  const allRungs = players.flatMap((player) => player.rungs);

  const haveOwnLines = players.every(({ line }, nth) => isWithin(line, (players[nth - 1]?.line ?? 0) + 1, lines));
  const haveBareNames = players.every(({ name }) => !/^\p{White_Space}|\p{White_Space}$/u.test(name));
  const haveRungsInOrder = players.every((player) => {
    const inOrder = sortedBy(player.rungs, ([line, row]) => [line, row]);
    return player.rungs.length <= rungs && same(player.rungs, inOrder);
  });
  const areOnTheBoard = allRungs.every(
    (rung) => rung.length === 2 && isWithin(rung[0], 1, lines - 1) && isWithin(rung[1], 1, rows),
  );
  const areApart = allRungs.every(([line, row], nth) =>
    allRungs.slice(0, nth).every(([otherLine, otherRow]) => row !== otherRow || Math.abs(line - otherLine) > 1),
  );
  return haveOwnLines && haveBareNames && haveRungsInOrder && areOnTheBoard && areApart;
}

/**
 * @param {any} room
 * @returns {Basis}
 */
export function unfold(room) {
  const required = ["format", "version", ...ROOM_TERMS, "players", "unfolded", "secret"];
  checkKeys(room, "room", { required, optional: ["blank"] });
  const { version, secret, title, lines, rungs, prizes, teams, blank = DEFAULTS.blank } = room;
  insistReadable(version === 1, "newer", version);
  insistPossible(room.format === "amidakuji-room" && room.unfolded === true, "room");
  insistPossible(isWithin(lines, Math.max(2, prizes?.length ?? 0), MOST_LINES_IN_A_ROOM), "room");
  insistPossible(isWithin(rungs, 1, MOST_RUNGS_A_PLAYER), "room");

  /** @type {Player[]} */
  const players = room.players.map((/** @type {Player} */ player) => {
    checkKeys(player, "players", { required: ["name", "line", "rungs"] });
    return { name: player.name, line: player.line, rungs: player.rungs };
  });
  if (!areAllowedMoves(players, room)) throw new Impossible(say("forbiddenMoves"));

  const spec = specOf({ names: players.map(({ name }) => name), prizes, teams, title, blank }, 3);
  const terms = entryLines(room, "blank" in room ? [...ROOM_TERMS, "blank"] : ROOM_TERMS);
  const fingerprint = digestLines(["amidakuji room 1", secret].concat(terms));
  const seed = digestLines(["amidakuji room seed 1", secret, fingerprint].concat(entryLines({ players }, ["players"])));
  return { spec, fingerprint, seed, players, notes: [say("ownMoves")] };
}
