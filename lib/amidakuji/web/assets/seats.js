// The players of this browser and what they did, so that the record can be checked against it at the end.

/**
 * @typedef {{name: string, line: number, rungs: number[][]}} Player
 * @typedef {object} RoomState
 * @property {string | null} title
 * @property {number} lines
 * @property {number} rungs for each player
 * @property {string[] | null} prizes
 * @property {number | (string | [string, number])[] | null} teams
 * @property {Player[]} players
 * @property {boolean} unfolded
 * @property {string} fingerprint
 */

class Seats {
  /** @param {string} id of the room */
  constructor(id) {
    this.id = id;
    this.path = `/rooms/${id}`;
  }

  // Another tab may have moved, so this is read afresh.
  get kept() {
    return recall(this.id);
  }

  get granted() {
    return this.kept.seats.filter((seat) => seat.isGranted);
  }

  /** @param {Partial<Kept>} changes */
  change(changes) {
    if (!keep(this.id, { ...this.kept, ...changes })) byId("not-kept")?.removeAttribute("hidden");
  }

  /** @param {string} key @param {(seat: Seat) => void} change */
  update(key, change) {
    const { seats } = this.kept;
    seats.filter((seat) => seat.key === key).forEach(change);
    this.change({ seats });
  }

  /** Any other line that was asked for with that key is now of no use. @param {string} key @param {string} name @param {number} line */
  add(key, name, line) {
    if (this.granted.some((seat) => seat.key === key)) return;
    const { seats, unanswered } = this.without(key);
    this.change({ unanswered, seats: [...seats, { key, name, line, isGranted: true, tried: [], drawn: [] }] });
  }

  /** @param {string} key @param {boolean} wasRemoved by the host */
  drop(key, wasRemoved) {
    this.change({ ...this.without(key), wasRemoved });
  }

  /** @param {string} key */
  without(key) {
    const { seats, unanswered = [] } = this.kept;
    return { seats: seats.filter((seat) => seat.key !== key), unanswered: unanswered.filter((move) => move.key !== key) };
  }

  /** The key of someone whom the host seats follows from the host's own, so that each of their devices has it. @param {number} line */
  hostsKeyFor(line) {
    return this.kept.hostKey?.replace(/...$/, (end) => (parseInt(end, 16) ^ line).toString(16).padStart(3, "0"));
  }

  /** A player keeps the key of a join that got no answer, so that one person never gets two lines. @param {number} line */
  keyToJoin(line) {
    const earlier = this.kept.unanswered?.find(({ kind }) => kind === "join");
    const fresh = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    return this.hostsKeyFor(line) ?? earlier?.key ?? fresh;
  }

  /** Taking back a rung that cannot exist changes nothing, and gives 200 for a player's key and 403 for another. @param {string} key */
  async statusOfKey(key) {
    return (await ask("DELETE", `${this.path}/rungs/0/0`, { key })).status;
  }

  /** The host may have seated that person from another device. @param {Player} player */
  async adopt({ name, line }) {
    const key = this.hostsKeyFor(line) ?? "";
    if (await this.statusOfKey(key) === 200) this.add(key, name.trim(), line);
  }

  /** Drops those who are no longer players, and says whether there were any. The list may be older than a move,
   * so the server is asked. @param {Player[]} players */
  async dropThoseGone(players) {
    const missing = this.granted.filter((seat) => !Seats.playerOn(seat, players));
    // The host's other device may have renamed someone, who is adopted again at a tap.
    const isGone = async (/** @type {Seat} */ { key }) => await this.statusOfKey(key) === 403 || !!this.kept.hostKey;
    let wereAny = false;
    for (const seat of missing) {
      if (!await isGone(seat) || !this.granted.some(({ key }) => key === seat.key)) continue;
      this.drop(seat.key, true);
      wereAny = true;
    }
    return wereAny;
  }

  /** A move with no answer may have been made, so the record may have it or not. @param {Move} move */
  noteAsked({ kind, key, rung, name = "" }) {
    this.update(key, (seat) => {
      if (kind === "addRung") seat.tried = [...seat.tried.filter((other) => other !== `${rung}`), `${rung}`];
      if (kind === "removeRung") seat.drawn = seat.drawn.filter((other) => other !== `${rung}`);
      if (kind === "rename") seat.newNames = [...seat.newNames ?? [], name];
    });
  }

  /** @param {Move} move @param {Reply} reply */
  noteAnswer({ kind, key, rung, name = "", line = 0 }, reply) {
    // To someone who leaves a second time, the key is already no player's.
    if (kind === "leave" && [200, 403].includes(reply.status)) return this.drop(key, false);
    if (refusalIn(reply).code === "no_players_key") return this.drop(key, true);
    if (reply.status === 201) return this.add(key, name, line);
    if (reply.status !== 200) return;
    this.update(key, (seat) => {
      if (kind === "addRung") seat.drawn.push(`${rung}`);
      if (kind === "removeRung") seat.tried = seat.tried.filter((other) => other !== `${rung}`);
      if (kind === "rename") seat.name = name;
    });
  }

  /** @param {Seat} seat @param {Player[]} players */
  static playerOn(seat, players) {
    return players.find((player) => player.line === seat.line && [seat.name, ...seat.newNames ?? []].includes(player.name.trim()));
  }

  /** @param {RoomState} room */
  static termsOf({ title, lines, rungs, prizes, teams }) {
    return JSON.stringify([title, lines, rungs, prizes, teams]);
  }

  /** Whether the record is of this room alone, as it was first seen, and gives the results that are shown.
   * @param {any} record @param {PageData["people"]} shown */
  isOfThisRoom(record, shown) {
    const { fingerprint, terms } = this.kept;
    if ("spec" in record || "sealed" in record || !record.room || record.fingerprint !== fingerprint) return false;
    const areShown = shown.every(([name, prize, isLoss], person) => {
      const result = record.results[person];
      return name === result?.name && name === record.room.players[person]?.name && (prize === result.prize || (isLoss && result.prize === "-"));
    });
    return areShown && shown.length === record.results.length && (!terms || terms === Seats.termsOf(record.room));
  }

  /** Whether the record has every move that was accepted, and none that was not made, of those who are still in it.
   * @param {{room: RoomState}} record */
  areIn({ room }) {
    return this.granted.every((seat) => {
      const rungs = Seats.playerOn(seat, room.players)?.rungs.map(String);
      return !rungs || (seat.drawn.every((rung) => rungs.includes(rung)) && rungs.every((rung) => seat.tried.includes(rung)));
    });
  }
}
