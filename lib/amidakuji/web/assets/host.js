// What only the host's page has.

/** Takes the key out of a host's link, so that a projector does not show it. @param {string} id of the room */
function acceptHostLink(id) {
  const [, hostKey] = /^#host=(\w+)$/.exec(location.hash) ?? [];
  if (!hostKey) return;
  history.replaceState(history.state, "", location.pathname);
  const kept = recall(id);
  if (!keep(id, { hostedAt: Date.now(), ...kept, hostKey: kept.hostKey ?? hostKey })) byId("not-kept").hidden = false;
}

/** @param {string} path of the room @param {string} hostKey */
function showLinks(path, hostKey) {
  const link = location.origin + BASE + path;
  Object.assign(byId("qr-code"), { src: `${BASE}${path}/qr.svg?link=${encodeURIComponent(link)}`, hidden: false });
  Object.assign(byId("link"), { textContent: link, hidden: false });
  byId("only-here").hidden = !/^(127\.|localhost$|\[::1\]$|0\.0\.0\.0$)/.test(location.hostname);
  byId("elsewhere").hidden = false;
  byId("elsewhere").addEventListener("toggle", async () => {
    const own = `${link}#host=${hostKey}`;
    if (!byId("elsewhere").hasAttribute("open")) return byId("host-link").replaceChildren();
    const code = await ask("POST", `${path}/qr.svg`, { body: { link: own }, key: hostKey });
    const picture = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(code.text)}`, alt: say("roomQrCode") });
    byId("host-link").replaceChildren(code.status === 200 ? picture : "", make("p", own));
  });
}

/** @param {RoomState} state */
function confirmUnfolding({ players, rungs, prizes }) {
  const undrawn = players.reduce((sum, player) => sum + rungs - player.rungs.length, 0);
  const spare = (prizes?.length ?? 0) - players.length;
  const warning = spare > 0 ? `${say("roomSparePrizes", spare, prizes?.[0] ?? "")}\n\n` : "";
  return confirm(warning + say("roomUnfoldSure", players.length, undrawn));
}
