// The moves that are made from this browser. Each is written down before it is sent, so a reload or
// a lost reply loses nothing, and the record can be checked against them at the end.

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

  /** @param {string} key @param {(seat: Seat) => void} change */
  update(key, change) {
    const kept = this.kept;
    kept.seats.filter((seat) => seat.key === key).forEach(change);
    keep(this.id, kept);
  }

  /** @param {Seat} gone @param {boolean} [wasRemoved] by the host */
  drop(gone, wasRemoved = false) {
    keep(this.id, { ...this.kept, wasRemoved, seats: this.kept.seats.filter((seat) => seat.key !== gone.key) });
  }

  /** The key of someone whom the host seats follows from the host's own, so that each of their devices has it. @param {number} line */
  hostsKeyFor(line) {
    return this.kept.hostKey?.replace(/...$/, (end) => (parseInt(end, 16) ^ line).toString(16).padStart(3, "0"));
  }

  /** Taking back a rung that cannot exist changes nothing, and tells whether the key is theirs. @param {Player} player */
  async adopt({ name, line }) {
    const key = this.hostsKeyFor(line) ?? "";
    if ((await ask("DELETE", `${this.path}/rungs/0/0`, { key })).status !== 200) return;
    keep(this.id, { ...this.kept, seats: [...this.kept.seats, { key, name, line, isGranted: true, tried: [], drawn: [] }] });
  }

  /** @param {string} name @param {number} line @param {RoomState} state as it is on the screen */
  join(name, line, state) {
    // A second try is the same claim, so that one person never gets two lines.
    const waiting = this.kept.seats.find((seat) => !seat.isGranted && seat.name === name);
    if (waiting) return this.claim(waiting);
    const key = this.hostsKeyFor(line) ?? [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    const seat = { key, name, line, isGranted: false, tried: [], drawn: [] };
    const kept = { fingerprint: state.fingerprint, terms: Seats.termsOf(state), ...this.kept, seats: [...this.kept.seats.filter((other) => other.key !== key), seat] };
    if (!keep(this.id, kept)) byId("not-kept").hidden = false;
    return this.claim(seat);
  }

  /** It is safe to ask again, since the server knows the key. @param {Seat} seat */
  async claim(seat) {
    const reply = await ask("POST", `${this.path}/players`, { body: { name: seat.name, line: seat.line, playerKey: seat.key } });
    if (reply.status === 201) this.update(seat.key, (own) => { own.isGranted = true; });
    else if (reply.status >= 400 && reply.status < 500) this.drop(seat);
    return reply;
  }

  /** @param {Seat} seat @param {number} line @param {number} row */
  async addRung(seat, line, row) {
    const key = `${line},${row}`;
    const others = (/** @type {Seat} */ { unsent = [] }) => unsent.filter((rung) => `${rung}` !== key);
    this.update(seat.key, (own) => {
      own.tried = [...own.tried.filter((rung) => rung !== key), key];
      own.unsent = [...others(own), [line, row]];
    });
    const reply = await this.send(seat, "PUT", `rungs/${line}/${row}`);
    if (isFinal(reply)) this.update(seat.key, (own) => { own.unsent = others(own); });
    if (reply.status === 200) this.update(seat.key, (own) => own.drawn.push(key));
    return reply;
  }

  /** @param {Seat} seat @param {number} line @param {number} row */
  async removeRung(seat, line, row) {
    const others = (/** @type {string[]} */ rungs) => rungs.filter((rung) => rung !== `${line},${row}`);
    this.update(seat.key, (own) => { own.drawn = others(own.drawn); });
    const reply = await this.send(seat, "DELETE", `rungs/${line}/${row}`);
    if (reply.status === 200) this.update(seat.key, (own) => { own.tried = others(own.tried); });
    return reply;
  }

  /** @param {Seat} seat @param {string} name */
  async rename(seat, name) {
    this.update(seat.key, (own) => { own.newName = name; });
    const reply = await this.send(seat, "PATCH", "player", { name });
    if (reply.status === 200) this.update(seat.key, (own) => { own.name = name; });
    return reply;
  }

  /** To someone who asks again, the key is already no player's. @param {Seat} seat */
  async leave(seat) {
    const reply = await ask("DELETE", `${this.path}/player`, { key: seat.key });
    if (reply.status !== 200 && reply.status !== 403) return reply;
    this.drop(seat);
    return { ...reply, status: 200 };
  }

  /** @param {Seat} seat @param {string} method @param {string} path @param {object} [body] */
  async send(seat, method, path, body) {
    const reply = await ask(method, `${this.path}/${path}`, { body, key: seat.key });
    if (reply.status === 403) this.drop(seat, true);
    return reply;
  }

  /** @param {Seat} seat @param {Player[]} players */
  static playerOn(seat, players) {
    return players.find((player) => player.line === seat.line && [seat.name, seat.newName].includes(player.name.trim()));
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
