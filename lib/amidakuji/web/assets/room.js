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
    /** @type {Set<string>} the moves that were just asked for, or are still under way */
    this.underWay = new Set();
    this.isOver = false;
    /** Requests take turns, so an old state never arrives after a newer move. */
    this.queue = Promise.resolve();
  }

  get seat() {
    return this.seats.granted.find((seat) => !this.hostKey || seat.line === this.pickedLine);
  }

  /** @param {() => Promise<void>} work */
  inTurn(work) {
    this.queue = this.queue.then(() => (this.isOver ? undefined : work())).catch((error) => console.error(error));
    return this.queue;
  }

  async run() {
    translate(document);
    this.prepare();
    while (!this.isOver) await Promise.all([this.inTurn(() => this.refresh()), pause(POLL_EVERY)]);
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
    for (const seat of this.seats.kept.seats.filter((one) => !one.isGranted)) this.tellRefusal(await this.seats.claim(seat));
    for (const seat of this.seats.granted) for (const [line, row] of seat.unsent ?? []) this.tellRefusal(await this.seats.addRung(seat, line, row));
    const knownSeats = this.seats.granted;
    await pause(LOBBY_LAG);
    const reply = await ask("GET", `${this.path}/lobby.json`);
    if (reply.status !== 200) {
      this.isOver = reply.status === 404;
      if (this.isOver) forget(this.seats.id);
      return notify(complaint(reply));
    }
    notifyOnline();
    if (reply.text !== this.lastReply) {
      /** @type {{state: RoomState, board: string, shown: number[] | null}} */
      const { state, board, shown } = JSON.parse(reply.text);
      if (state.unfolded) return this.showResults(state, shown);
      [this.state, this.lastReply] = [state, reply.text];
      this.lobby.draw(board);
      for (const seat of knownSeats.filter((one) => !Seats.playerOn(one, state.players))) {
        this.seats.drop(seat, !this.hostKey);
        if (!this.hostKey) notify(say("roomRemoved"));
      }
    }
    this.show();
  }

  show() {
    const { state, seat, hostKey } = this;
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    if (!state) return;
    const picked = state.players.find((player) => player.line === this.pickedLine);
    const drawn = this.ownRungs().length;
    const unsent = seat?.unsent?.filter((rung) => !this.ownRungs().some((own) => `${own}` === `${rung}`)) ?? [];
    const rungsLeft = seat ? Math.max(state.rungs - drawn - unsent.length, 0) : 0;
    const canJoin = state.players.length < state.lines && (!!hostKey || !this.seats.kept.seats.length);
    const texts = {
      title: state.title ?? say("amidakuji"),
      terms: state.prizes || state.teams ? `${say(state.prizes ? "roomPrizes" : "roomTeams")}: ${stakesInWords(state).join(", ")}` : say("roomOrder"),
      count: say("roomCount", state.players.length, state.lines),
      fingerprint: state.fingerprint,
      step: this.nextStep(rungsLeft, state.players.length < state.lines),
      remove: say("roomRemove", picked?.name ?? ""),
    };
    for (const [id, text] of Object.entries(texts)) if (byId(id).textContent !== text) byId(id).textContent = text;
    const areShown = { "name": canJoin, "anywhere": rungsLeft, "remove": picked, "unfold": hostKey, "take-back": drawn, "rename": seat, "leave": seat && !hostKey };
    Object.entries(areShown).forEach(([id, isShown]) => { byId(id).hidden = !isShown; });
    this.lobby.offer([canJoin && ".free", hostKey && ".taken", rungsLeft && ".place", "nothing"].filter(Boolean).join(), seat?.line ?? picked?.line);
    byId("board").querySelectorAll(".unsent").forEach((place) => place.classList.remove("unsent"));
    for (const [line, row] of unsent) byId("board").querySelector(`.place[data-line="${line}"][data-row="${row}"]`)?.classList.add("unsent");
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

  /** @param {number} rungsLeft @param {boolean} hasFreeLine */
  nextStep(rungsLeft, hasFreeLine) {
    // The marks keep a right-to-left name from turning the sentence round.
    const name = `\u2068${this.seat?.name}\u2069`;
    if (rungsLeft) return say("roomAddRungs", name, rungsLeft);
    if (this.seat && !this.hostKey) return say("roomWait", name);
    if (!hasFreeLine) return say("roomFull");
    return say(this.hostKey ? "roomHostHint" : "roomPickLine");
  }

  /** @param {Reply} reply */
  tellRefusal(reply) {
    const word = REFUSALS[refusalIn(reply).code ?? ""];
    if (reply.status < 200 || reply.status > 299) notify(word ? say(word) : complaint(reply));
  }

  /** Moves wait their turn, and one that gets no answer is sent again. Only a double tap is dropped.
   * @param {string} name the same for the same move @param {() => Promise<Reply> | undefined} send */
  async move(name, send) {
    if (this.underWay.has(name)) return;
    this.underWay.add(name);
    notify("");
    byId("board").setAttribute("aria-busy", "true");
    await Promise.all([pause(DOUBLE_TAP), this.inTurn(async () => {
      let reply = await send();
      for (; reply?.status === 0; reply = await send()) {
        notify(say("roomWillSend"));
        if (this.seat) this.show();
        await pause(POLL_EVERY);
      }
      notifyOnline();
      if (reply) this.tellRefusal(reply);
      await this.refresh();
    })]);
    this.underWay.delete(name);
    byId("board")?.setAttribute("aria-busy", `${this.underWay.size > 0}`);
  }

  /** @param {SVGElement} part */
  choose(part) {
    const [[line, row], seat, name] = [spotOf(part), this.seat, byId("name").value.trim()];
    if (part.matches(".taken")) {
      this.pickedLine = this.pickedLine === line ? 0 : line;
      this.show();
      this.takeOver(line);
    } else if (seat && part.matches(".place")) {
      this.move(`${line},${row}`, () => this.seats.addRung(seat, line, row));
    } else if (name) {
      this.move(`join ${name}`, () => (this.seat && !this.hostKey ? undefined : this.join(name, line)));
    } else {
      notify(say("roomNameFirst"));
      byId("name").focus();
    }
  }

  /** The host may have seated that person from another device. @param {number} line */
  takeOver(line) {
    this.inTurn(async () => {
      const player = this.state?.players.find((one) => one.line === line);
      if (player && !this.seats.granted.some((seat) => seat.line === line)) await this.seats.adopt(player);
      this.show();
    });
  }

  /** @param {string} name @param {number} line */
  async join(name, line) {
    const reply = await this.seats.join(name, line, /** @type {RoomState} */ (this.state));
    if (!this.hostKey || reply.status !== 201) return reply;
    this.pickedLine = line;
    if (byId("name").value.trim() === name) byId("name").value = "";
    return reply;
  }

  addRungAnywhere() {
    const [place, seat] = [this.lobby.anyChoice(".place"), this.seat];
    if (!place || !seat) return;
    const [line, row] = spotOf(place);
    this.lobby.scrollTo(place);
    this.move("anywhere", () => this.seats.addRung(seat, line, row));
  }

  takeBack() {
    const { seat } = this;
    const age = (/** @type {number[]} */ rung) => seat?.tried.lastIndexOf(`${rung}`) ?? 0;
    const [latest] = [...this.ownRungs()].sort((one, other) => age(other) - age(one));
    if (seat && latest) this.move("take back", () => this.seats.removeRung(seat, latest[0], latest[1]));
  }

  rename() {
    const { seat } = this;
    const name = seat && prompt(say(this.hostKey ? "roomRename" : "roomYourName"), seat.name)?.trim();
    if (seat && name) this.move("rename", () => this.seats.rename(seat, name));
  }

  leave() {
    const { seat } = this;
    if (seat && confirm(say("roomLeaveSure"))) this.move("leave", () => this.seats.leave(seat));
  }

  removePlayer() {
    const player = this.state?.players.find(({ line }) => line === this.pickedLine);
    if (!player || !confirm(say("roomRemoveSure", player.name))) return;
    this.pickedLine = 0;
    // This one is sent only once, since by a second time the line may be someone else's.
    this.move(`remove ${player.line}`, async () => {
      const reply = await ask("DELETE", `${this.path}/players/${player.line}`, { key: this.hostKey });
      return reply.status ? reply : { status: 503, text: "" };
    });
  }

  unfold() {
    if (!this.state || !confirmUnfolding(this.state)) return;
    const path = `${this.path}/unfold${this.state.prizes ? "?inTurn=1" : ""}`;
    this.move("unfold", () => ask("POST", path, { key: this.hostKey }));
  }

  /** @param {RoomState} state @param {number[] | null} shown */
  async showResults(state, shown) {
    const page = await ask("GET", `${this.path}/results.html`);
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
