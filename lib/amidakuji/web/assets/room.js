// The page of a room, for the host and for the players, until it is unfolded.

const POLL_EVERY = 1000;
// The server's lobby.json may be this old.
const LOBBY_LAG = 100;
// The second tap of a double tap comes within this time.
const DOUBLE_TAP = 350;
/** @type {Record<string, string>} the word for each refusal that the page expects, by its code */
const REFUSALS = { line_taken: "roomLineTaken", rung_taken: "roomPlaceTaken", rung_touches: "roomPlaceTaken", no_players_key: "roomRemoved" };

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

class RoomPage {
  /** @param {string} id */
  constructor(id) {
    this.seats = new Seats(id);
    this.path = `/rooms/${id}`;
    this.hostKey = this.seats.kept.hostKey;
    this.lobby = new Lobby(byId("board"), (part) => this.choose(part));
    /** @type {RoomState | undefined} */
    this.state = undefined;
    this.lastReply = "";
    /** The line of the player whom the host has picked out. */
    this.pickedLine = 0;
    this.moves = new Moves(this.seats, () => this.show());
    /** @type {Set<string>} what was tapped a moment ago */
    this.justTapped = new Set();
    this.isOver = false;
    /** Replies can overtake each other, so the polls are numbered. */
    this.polls = { asked: 0, shown: 0 };
  }

  get seat() {
    return this.seats.granted.find((seat) => !this.hostKey || seat.line === this.pickedLine);
  }

  async run() {
    translate(document);
    this.prepare();
    while (!this.isOver) await Promise.all([this.refresh().catch(console.error), pause(POLL_EVERY)]);
  }

  prepare() {
    const nameWord = say(this.hostKey ? "roomTheirName" : "roomYourName");
    Object.assign(byId("name"), { placeholder: nameWord, ariaLabel: nameWord });
    byId("name").addEventListener("keydown", (event) => {
      if (isEnter(event)) this.lobby.choices.find((part) => part.matches(".free"))?.focus();
    });
    byId("anywhere").addEventListener("click", () => this.addRungAnywhere());
    byId("take-back").addEventListener("click", () => this.takeBack());
    byId("rename").addEventListener("click", () => this.rename());
    byId("leave").addEventListener("click", () => this.leave());
    byId("remove").addEventListener("click", () => this.removePlayer());
    byId("unfold").addEventListener("click", () => this.unfold());
    if (this.hostKey) showLinks(this.path, this.hostKey);
  }

  async refresh() {
    await pause(LOBBY_LAG);
    const poll = ++this.polls.asked;
    const reply = await ask("GET", `${this.path}/lobby.json`);
    if (this.isOver || poll < this.polls.shown) return;
    if (reply.status !== 200) {
      this.isOver = reply.status === 404;
      if (this.isOver) forget(this.seats.id);
      return notify(complaint(reply));
    }
    this.polls.shown = poll;
    notifyOnline();
    /** @type {{state: RoomState, board: string, shown: number[] | null}} */
    const { state, board, shown } = JSON.parse(reply.text);
    if (!state.unfolded && reply.text !== this.lastReply) {
      [this.state, this.lastReply] = [state, reply.text];
      this.lobby.draw(board);
      this.show();
    }
    await this.moves.confirmThoseIn(state);
    if (state.unfolded) return this.showResults(state, shown);
    if (await this.seats.dropThoseGone(state.players) && !this.hostKey) notify(say("roomRemoved"));
    this.show();
  }

  show() {
    const { state, seat, hostKey } = this;
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    if (!state || this.isOver) return;
    const picked = state.players.find((player) => player.line === this.pickedLine);
    const drawn = this.ownRungs().length;
    const sending = this.beingSent("addRung").filter((rung) => !hasRung(this.ownRungs(), rung));
    const rungsLeft = seat ? Math.max(state.rungs - drawn - sending.length, 0) : 0;
    const canJoin = state.players.length < state.lines && (!!hostKey || !seat);
    const texts = {
      title: state.title ?? say("amidakuji"),
      terms: state.prizes || state.teams ? `${say(state.prizes ? "roomPrizes" : "roomTeams")}: ${stakesInWords(state).join(", ")}` : say("roomOrder"),
      count: say("roomCount", state.players.length, state.lines),
      fingerprint: state.fingerprint,
      step: sending.length && !rungsLeft ? say("roomSending", say("roomMoveRung")) : this.nextStep(rungsLeft, state.players.length < state.lines),
      remove: say("roomRemove", picked?.name ?? ""),
    };
    for (const [id, text] of Object.entries(texts)) if (byId(id).textContent !== text) byId(id).textContent = text;
    const areShown = { "name": canJoin, "anywhere": rungsLeft, "remove": picked, "unfold": hostKey, "take-back": drawn, "rename": seat, "leave": seat && !hostKey };
    Object.entries(areShown).forEach(([id, isShown]) => { byId(id).hidden = !isShown; });
    this.lobby.offer([canJoin && ".free", hostKey && ".taken", rungsLeft && ".place", "nothing"].filter(Boolean).join(), seat?.line ?? picked?.line);
    this.moves.show((move) => this.move(move));
    if (!main.hidden) return;
    document.title = texts.title;
    if (hostKey) keep(this.seats.id, { ...this.seats.kept, title: state.title ?? texts.terms.slice(0, 60) });
    main.classList.toggle("wide", state.lines > FEW_PEOPLE);
    main.classList.toggle("hosting", !!hostKey);
    main.hidden = false;
    // If everyone began at the left of a wide board, they would all reach for the same line.
    if (!hostKey) this.lobby.scrollTo(byId("board").querySelector(".start.own") ?? this.lobby.anyChoice(".free"));
  }

  ownRungs(seat = this.seat) {
    return (seat && Seats.playerOn(seat, this.state?.players ?? [])?.rungs) ?? [];
  }

  /** The rungs of the player's moves of that kind. @param {Move["kind"]} kind */
  beingSent(kind) {
    const own = this.moves.unanswered.filter((move) => move.kind === kind && move.key === this.seat?.key);
    return own.filter((move) => this.moves.isBeingSent(move)).map(({ rung }) => rung);
  }

  /** @param {number} rungsLeft @param {boolean} hasFreeLine */
  nextStep(rungsLeft, hasFreeLine) {
    // The marks keep a right-to-left name from turning the sentence round.
    const name = `\u2068${this.seat?.name}\u2069`;
    if (rungsLeft) return say("roomAddRungs", name, rungsLeft);
    if (this.seat && !this.hostKey) return say("roomWait", name);
    if (!hasFreeLine) return say("roomFull");
    return say(this.hostKey ? "roomHostHint" : "roomPickLine");
  }

  /** @param {Move} move */
  move(move) {
    notify("");
    return this.moves.send(move, async (reply) => {
      const word = REFUSALS[refusalIn(reply).code ?? ""];
      const isRefused = reply.status > 299 && !(move.kind === "leave" && reply.status === 403);
      if (isRefused && !this.isOver) notify(word ? say(word) : complaint(reply));
      if (reply.status) await this.refresh();
    });
  }

  /** A move of the player who is picked out. Only the second tap of a double tap is dropped.
   * @param {string} tapped @param {Pick<Move, "kind" | "rung" | "name">} move */
  moveOwn(tapped, move) {
    if (!this.seat || this.justTapped.has(tapped)) return;
    this.justTapped.add(tapped);
    setTimeout(() => this.justTapped.delete(tapped), DOUBLE_TAP);
    this.move({ ...move, key: this.seat.key, line: this.seat.line });
  }

  /** @param {SVGElement} part */
  async choose(part) {
    const [[line, row], name] = [spotOf(part), byId("name").value.trim()];
    if (part.matches(".taken")) {
      await this.pickOut(line);
    } else if (part.matches(".place")) {
      this.moveOwn(`${line},${row}`, { kind: "addRung", rung: [line, row] });
    } else if (name) {
      await this.join(name, line);
    } else {
      notify(say("roomNameFirst"));
      byId("name").focus();
    }
  }

  /** @param {number} line */
  async pickOut(line) {
    this.pickedLine = this.pickedLine === line ? 0 : line;
    this.show();
    const player = this.state?.players.find((one) => one.line === line);
    if (player && !this.seats.granted.some((seat) => seat.line === line)) await this.seats.adopt(player);
    this.show();
  }

  /** @param {string} name @param {number} line */
  async join(name, line) {
    const joins = this.moves.unanswered.filter(({ kind }) => kind === "join");
    if (!this.state || joins.some((join) => join.name === name && this.moves.isBeingSent(join))) return;
    this.seats.change({ fingerprint: this.state.fingerprint, terms: Seats.termsOf(this.state), ...this.seats.kept });
    if (this.hostKey) [this.pickedLine, byId("name").value] = [line, ""];
    // The server would take another name for that line as the same join, sent again.
    await this.move(joins.find((join) => join.line === line) ?? { kind: "join", key: this.seats.keyToJoin(line), name, line });
    const isRefused = ![...this.seats.granted, ...this.moves.unanswered].some((own) => own.line === line);
    if (!isRefused || this.isOver) return;
    byId("name").value ||= name;
    if (this.pickedLine === line) this.pickedLine = 0;
    this.show();
  }

  addRungAnywhere() {
    const place = this.lobby.anyChoice(".place:not(.sending)");
    this.lobby.scrollTo(place);
    if (place) this.moveOwn("anywhere", { kind: "addRung", rung: spotOf(place) });
  }

  takeBack() {
    const age = (/** @type {number[]} */ rung) => this.seat?.tried.lastIndexOf(`${rung}`) ?? 0;
    const going = this.beingSent("removeRung");
    const [latest] = this.ownRungs().filter((rung) => !hasRung(going, rung)).sort((one, other) => age(other) - age(one));
    if (latest) this.moveOwn("take back", { kind: "removeRung", rung: latest });
  }

  rename() {
    const name = prompt(say(this.hostKey ? "roomRename" : "roomYourName"), this.seat?.name)?.trim();
    if (name) this.moveOwn("rename", { kind: "rename", name });
  }

  leave() {
    if (confirm(say("roomLeaveSure"))) this.moveOwn("leave", { kind: "leave" });
  }

  removePlayer() {
    const player = this.state?.players.find(({ line }) => line === this.pickedLine);
    if (!player || !this.hostKey || !confirm(say("roomRemoveSure", player.name))) return;
    this.pickedLine = 0;
    this.move({ kind: "remove", key: this.hostKey, line: player.line, name: player.name });
  }

  unfold() {
    if (!this.state || !this.hostKey) return;
    // Nobody can move afterwards, so the host first settles what they did for those with no phone.
    if (this.moves.unanswered.some(({ kind }) => kind !== "unfold")) return notify(say("roomSettleFirst"));
    if (confirmUnfolding(this.state)) this.move({ kind: "unfold", key: this.hostKey, inTurn: !!this.state.prizes });
  }

  /** @param {RoomState} state @param {number[] | null} shown */
  async showResults(state, shown) {
    const page = await ask("GET", `${this.path}/results.html`);
    if (this.isOver) return;
    if (page.status !== 200) return notify(complaint(page));
    this.isOver = true;
    notify("");
    new UnfoldedRoom(this.seats, page.text, state).run(shown);
  }
}

async function openRoom() {
  const id = /\/rooms\/([0-9a-f]{32})[^/]*\/?$/.exec(location.pathname)?.[1] ?? "unknown";
  // A link that is pasted into this tab loads nothing by itself.
  addEventListener("hashchange", () => location.reload());
  await acceptHostLink(id);
  new RoomPage(id).run();
}

openRoom();
