// Talking to the server, and telling the person when that fails.

const BASE = document.documentElement.dataset.base;
const PATIENCE = 15000;

/** The status is 0 if no answer came, in which case a move may or may not have been made.
 * @typedef {{status: number, text: string}} Reply */

/** @param {string} text or nothing, to take the last one away */
function notify(text) {
  if (byId("notice").textContent !== text) byId("notice").textContent = text;
}

function notifyOnline() {
  if (byId("notice").textContent === say("roomOffline")) notify("");
}

/** @param {string} method @param {string} path @param {{body?: object, key?: string}} [extras]
 * @returns {Promise<Reply>} */
async function ask(method, path, { body, key } = {}) {
  const headers = { "x-amidakuji": "page", ...(body && { "content-type": "application/json" }), ...(key && { authorization: `Bearer ${key}` }) };
  const address = new URL(BASE + path, location.href);
  address.searchParams.set("lang", document.documentElement.lang);
  const waiting = new AbortController();
  // A large page of results may take a slow network longer than any move.
  const timer = setTimeout(() => waiting.abort(), path.endsWith(".html") ? 8 * PATIENCE : PATIENCE);
  try {
    const reply = await fetch(address, { method, headers, body: JSON.stringify(body), signal: waiting.signal });
    return { status: reply.status, text: await reply.text() };
  } catch {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(timer);
  }
}

/** Whether the server has said yes or no, so that asking again is of no use. @param {Reply} reply */
const isFinal = ({ status }) => status > 0 && status < 500;

/** @param {Reply} reply @returns {{error?: string, code?: string}} */
const refusalIn = ({ text }) => (text.startsWith('{"error"') ? JSON.parse(text) : {});

/** @param {Reply} reply */
function complaint(reply) {
  if (reply.status === 404) return say("roomGone");
  // Puma refuses a long body itself, in plain text.
  if (reply.status === 413) return say("roomTooLong");
  const { error } = refusalIn(reply);
  return error ? say("roomRefused", error) : say("roomOffline");
}
