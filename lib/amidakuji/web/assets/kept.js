// What this browser keeps about each room.

/**
 * @typedef {object} Kept
 * @property {string} [hostKey]
 * @property {string} [title] as the host's list of rooms shows it
 * @property {number} [hostedAt] when this browser first hosted it
 * @property {string} [fingerprint] the first that was seen
 * @property {string} [terms] the title, the size and the stakes that were seen with it
 * @property {boolean} [wasRemoved] whether the host took this player out
 * @property {Seat[]} seats the player's own, or those of the people whom the host seated
 * @property {Move[]} [unanswered] the moves to which no answer has come
 *
 * @typedef {object} Seat
 * @property {string} key
 * @property {string} name
 * @property {string[]} [newNames] those that were asked for
 * @property {number} line
 * @property {boolean} isGranted false only where an earlier release kept a join that had no answer
 * @property {string[]} tried each rung that was asked for, as "line,row"
 * @property {string[]} drawn those that the server accepted
 *
 * @typedef {object} Move
 * @property {"join" | "addRung" | "removeRung" | "rename" | "leave" | "remove" | "unfold"} kind
 * @property {string} key of the player, or of the host
 * @property {number} [line] of that player, or of the one who is removed
 * @property {string} [name] that is given, or of the one who is removed
 * @property {number[]} [rung] its line and its row
 * @property {boolean} [inTurn] whether the prizes are shown one by one
 */

const KEPT = "amidakuji:";

/** Where storage is blocked or full, the tab's own history stands in, which lasts through a reload.
 * @param {string} id @returns {Kept} */
function recall(id) {
  if (history.state?.[id]) return JSON.parse(history.state[id]);
  try {
    return JSON.parse(localStorage.getItem(KEPT + id) ?? "");
  } catch {
    return { seats: [] };
  }
}

/** Says whether it will outlast this tab. @param {string} id @param {Kept} kept */
function keep(id, kept) {
  const isInTab = !!history.state?.[id];
  try {
    localStorage.setItem(KEPT + id, JSON.stringify(kept));
    if (!isInTab) return true;
  } catch {
    // It goes into the history, below.
  }
  history.replaceState({ ...history.state, [id]: JSON.stringify(kept) }, "");
  return false;
}

/** The ids of the rooms that this browser knows, or none if it keeps nothing. */
function keptRooms() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(KEPT)).map((key) => key.slice(KEPT.length));
  } catch {
    return [];
  }
}

/** @param {string} id */
function forget(id) {
  if (keptRooms().includes(id)) localStorage.removeItem(KEPT + id);
}
