// What only the host's page has.

/** What the server says to that key, in a request that changes nothing. @param {string} id @param {string} key
 * @returns {Promise<Reply>} */
async function tryHostsKey(id, key) {
  const reply = await ask("POST", `/rooms/${id}/shown`, { body: { lines: [] }, key });
  if (isFinal(reply)) return reply;
  notify(complaint(reply));
  await pause(POLL_EVERY);
  return tryHostsKey(id, key);
}

/** Takes the key out of a host's link, so that a projector does not show it. Only a key that works is kept.
 * @param {string} id of the room */
async function acceptHostLink(id) {
  const linked = /^#host=(\w*)/.exec(location.hash)?.[1] ?? history.state?.linked;
  history.replaceState({ ...history.state, linked }, "", location.pathname);
  const known = recall(id).hostKey;
  let hostKey = known;
  if (linked && (await tryHostsKey(id, linked)).status === 200) hostKey = linked;
  else if (known && refusalIn(await tryHostsKey(id, known)).code === "not_hosts_key") hostKey = undefined;
  history.replaceState({ ...history.state, linked: undefined }, "");
  if (hostKey !== known && !keep(id, { hostedAt: Date.now(), ...recall(id), hostKey })) byId("not-kept").hidden = false;
  byId("cut-link").hidden = linked === undefined || !!hostKey;
}

/** The address of the form, filled in as that room was. @param {string} path of the room */
const likeRoom = (path) => `${BASE}/#like=${path.slice("/rooms/".length)}`;

/** @param {string} path of the room @param {string} hostKey */
function showLinks(path, hostKey) {
  const link = location.origin + BASE + path;
  Object.assign(byId("qr-code"), { src: `${BASE}${path}/qr.svg?link=${encodeURIComponent(link)}`, hidden: false });
  Object.assign(byId("link"), { textContent: link, hidden: false });
  byId("only-here").hidden = !/^(127\.|localhost$|\[::1\]$|0\.0\.0\.0$)/.test(location.hostname);
  byId("elsewhere").hidden = false;
  Object.assign(byId("remake"), { href: likeRoom(path), hidden: false });
  byId("elsewhere").addEventListener("toggle", async () => {
    const own = `${link}#host=${hostKey}`;
    if (!byId("elsewhere").hasAttribute("open")) return byId("host-link").replaceChildren();
    const code = await ask("POST", `${path}/qr.svg`, { body: { link: own }, key: hostKey });
    const picture = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(code.text)}`, alt: say("roomQrCode") });
    byId("host-link").replaceChildren(code.status === 200 ? picture : "", make("p", own));
  });
}

/** @param {RoomState} state */
function confirmUnfolding({ players, rungs, prizes, teams }) {
  const needed = typeof teams === "number" ? teams : teams?.length ?? 1;
  if (players.length < needed) return void notify(say("roomTooFew", players.length, needed));
  const undrawn = players.reduce((sum, player) => sum + rungs - player.rungs.length, 0);
  const spare = (prizes?.length ?? 0) - players.length;
  const warning = spare > 0 ? `${say("roomSparePrizes", spare, prizes?.[0] ?? "")}\n\n` : "";
  return confirm(warning + say("roomUnfoldSure", players.length, undrawn));
}
