// Talking to the server, and telling the person when that fails.

const BASE = document.documentElement.dataset.base;
const PATIENCE = 15000;

/** @param {string} text or nothing, to take the last one away */
function notify(text) {
  if (byId("notice").textContent !== text) byId("notice").textContent = text;
}

// Such as a browser that allows no storage.
addEventListener("error", (event) => notify(event.message));

/** The status is 0 if no answer came, in which case a move may or may not have been made.
 * @param {string} method @param {string} path @param {{body?: object, key?: string}} [extras]
 * @returns {Promise<{status: number, text: string}>} */
async function ask(method, path, { body, key } = {}) {
  const headers = { ...(body && { "content-type": "application/json" }), ...(key && { authorization: `Bearer ${key}` }) };
  // A large page of results may take a slow network longer than any move.
  const signal = AbortSignal.timeout(path.endsWith(".html") ? 8 * PATIENCE : PATIENCE);
  try {
    const reply = await fetch(`${BASE}${path}?lang=${document.documentElement.lang}`, { method, headers, body: JSON.stringify(body), signal });
    return { status: reply.status, text: await reply.text() };
  } catch {
    return { status: 0, text: "" };
  }
}

/** @param {{status: number, text: string}} reply */
function complaint({ status, text }) {
  if (status === 404) return say("roomGone");
  // Puma refuses a long body itself, in plain text.
  if (status === 413) return say("roomTooLong");
  return text.startsWith('{"error"') ? say("roomRefused", JSON.parse(text).error) : say("roomOffline");
}

/** What this browser keeps about one room.
 * @typedef {object} Kept
 * @property {string} [hostKey]
 * @property {string} [fingerprint] the first that was seen
 * @property {string} [terms] the title, the size and the stakes that were seen with it
 * @property {Seat[]} seats the player's own, or those of the people whom the host seated
 *
 * @typedef {object} Seat
 * @property {string} key
 * @property {string} name
 * @property {number} line
 * @property {boolean} isGranted whether the server has said yes
 * @property {string[]} tried each rung that was asked for, as "line,row"
 * @property {string[]} drawn those that the server accepted
 */

/** @param {string} id @returns {Kept} */
const recall = (id) => JSON.parse(localStorage.getItem(`amidakuji:${id}`) ?? '{"seats":[]}');
/** @param {string} id @param {Kept} kept */
const keep = (id, kept) => localStorage.setItem(`amidakuji:${id}`, JSON.stringify(kept));
