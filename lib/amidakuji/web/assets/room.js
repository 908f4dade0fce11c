// The page of a room, for the host and for the players, until it turns into the page of its draw.

const POLL_EVERY = 1000;
// The server's lobby.json may be this old.
const LOBBY_LAG = 100;
// How long a player's own result has the screen to itself.
const OWN_MOMENT = 2000;
// The second tap of a double tap comes within this time.
const DOUBLE_TAP = 350;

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
    this.isMoving = false;
    this.isOver = false;
    /** Requests take turns, so an old state never arrives after a newer move. */
    this.queue = Promise.resolve();
  }

  get seat() {
    return this.seats.granted.find((seat) => !this.hostKey || seat.line === this.pickedLine);
  }

  /** @param {() => Promise<void>} work */
  inTurn(work) {
    this.queue = this.queue.then(() => (this.isOver ? undefined : work())).catch(reportError);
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
      if (event.key === "Enter" && !event.isComposing) this.lobby.choices.find((part) => part.matches(".free"))?.focus();
    });
    byId("anywhere").addEventListener("click", () => {
      const place = this.lobby.anyChoice(".place");
      this.lobby.scrollTo(place);
      if (place) this.choose(place);
    });
    byId("remove").addEventListener("click", () => this.removePlayer());
    byId("unfold").addEventListener("click", () => this.unfold());
    if (!this.hostKey) return;
    const link = location.origin + BASE + this.path;
    Object.assign(byId("qr-code"), { src: `${BASE}${this.path}/qr.svg?link=${encodeURIComponent(link)}`, hidden: false });
    Object.assign(byId("link"), { textContent: link, hidden: false });
    byId("only-here").hidden = !/^(127\.|localhost$|\[::1\]$|0\.0\.0\.0$)/.test(location.hostname);
  }

  async refresh() {
    for (const seat of this.seats.kept.seats.filter((one) => !one.isGranted)) {
      if ((await this.seats.claim(seat)).status === 409) notify(say("roomLineTaken"));
    }
    const knownSeats = this.seats.granted;
    await pause(LOBBY_LAG);
    const reply = await ask("GET", `${this.path}/lobby.json`);
    if (reply.status !== 200) {
      this.isOver = reply.status === 404;
      return notify(complaint(reply));
    }
    if (byId("notice").textContent === say("roomOffline")) notify("");
    if (reply.text !== this.lastReply) {
      /** @type {{state: RoomState, board: string}} */
      const { state, board } = JSON.parse(reply.text);
      if (state.unfolded) {
        const page = await ask("GET", `${this.path}/results.html`);
        return page.status === 200 ? this.showResults(page.text, state) : notify(complaint(page));
      }
      [this.state, this.lastReply] = [state, reply.text];
      this.lobby.draw(board);
      for (const seat of knownSeats.filter((one) => !Seats.playerOn(one, state.players))) {
        this.seats.drop(seat);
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
    const rungsLeft = seat ? state.rungs - (Seats.playerOn(seat, state.players)?.rungs.length ?? 0) : 0;
    const canJoin = state.players.length < state.lines && (!!hostKey || !this.seats.kept.seats.length);
    const texts = {
      title: state.title ?? say("amidakuji"),
      stakes: describeStakes(state),
      count: say("roomCount", state.players.length, state.lines),
      fingerprint: state.fingerprint,
      step: this.nextStep(rungsLeft, state.players.length < state.lines),
      remove: say("roomRemove", picked?.name ?? ""),
    };
    for (const [id, text] of Object.entries(texts)) if (byId(id).textContent !== text) byId(id).textContent = text;
    Object.entries({ name: canJoin, anywhere: rungsLeft, remove: picked, unfold: hostKey }).forEach(([id, isShown]) => { byId(id).hidden = !isShown; });
    this.lobby.offer([canJoin && ".free", hostKey && ".taken", rungsLeft && ".place", "nothing"].filter(Boolean).join(), seat?.line ?? picked?.line);
    if (!main.hidden) return;
    document.title = texts.title;
    main.classList.toggle("wide", state.lines > FEW_PEOPLE);
    main.classList.toggle("hosting", !!hostKey);
    main.hidden = false;
    // If everyone began at the left of a wide board, they would all reach for the same line.
    if (!hostKey) this.lobby.scrollTo(byId("board").querySelector(".start.own") ?? this.lobby.anyChoice(".free"));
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

  /** Makes one move at a time, and tells the person if it is refused.
   * @param {() => Promise<{status: number, text: string}>} send @param {string} [conflict] the word for a 409 */
  async move(send, conflict) {
    if (this.isMoving) return;
    this.isMoving = true;
    notify("");
    const settled = pause(DOUBLE_TAP);
    const board = Object.assign(byId("board"), { ariaBusy: "true" });
    await this.inTurn(async () => {
      const reply = await send();
      if (reply.status === 409 && conflict) notify(say(conflict));
      else if (reply.status === 403 && conflict) notify(say("roomRemoved"));
      else if (reply.status < 200 || reply.status > 299) notify(complaint(reply));
      await this.refresh();
    });
    board.ariaBusy = "false";
    await settled;
    this.isMoving = false;
  }

  /** @param {SVGElement} part */
  async choose(part) {
    const [[line, row], seat, name] = [spotOf(part), this.seat, byId("name").value.trim()];
    if (part.matches(".taken")) {
      this.pickedLine = this.pickedLine === line ? 0 : line;
      this.show();
    } else if (seat && part.matches(".place")) {
      await this.move(() => this.seats.addRung(seat, line, row), "roomPlaceTaken");
    } else if (name) {
      await this.move(() => this.join(name, line), "roomLineTaken");
    } else if (!this.isMoving) {
      notify(say("roomNameFirst"));
      byId("name").focus();
    }
  }

  /** @param {string} name @param {number} line */
  async join(name, line) {
    const reply = await this.seats.join(name, line, /** @type {RoomState} */ (this.state));
    if (this.hostKey && reply.status === 201) [this.pickedLine, byId("name").value] = [line, ""];
    return reply;
  }

  removePlayer() {
    const player = this.state?.players.find(({ line }) => line === this.pickedLine);
    if (!player || !confirm(say("roomRemoveSure", player.name))) return;
    this.pickedLine = 0;
    this.move(() => ask("DELETE", `${this.path}/players/${player.line}`, { key: this.hostKey }));
  }

  unfold() {
    const { players = [], rungs = 0 } = this.state ?? {};
    const undrawn = players.reduce((sum, player) => sum + rungs - player.rungs.length, 0);
    if (!confirm(say("roomUnfoldSure", players.length, undrawn))) return;
    this.isMoving = false;
    this.move(() => ask("POST", `${this.path}/unfold`, { key: this.hostKey }));
  }

  /** @param {string} markup the main element of the draw's page @param {RoomState} state */
  async showResults(markup, state) {
    this.isOver = true;
    notify("");
    document.querySelector("main")?.replaceWith(document.createRange().createContextualFragment(markup));
    scrollTo(0, 0);
    const own = !this.hostKey && this.seat ? Seats.playerOn(this.seat, state.players) : undefined;
    const { game, played } = startPage(own?.line);
    document.title = document.querySelector("h1")?.textContent ?? "";
    if (this.seats.granted.length) {
      const record = JSON.parse(game.data.record);
      const holds = this.seats.isOfThisRoom(record, game.data.people) && this.seats.areIn(record);
      const verdict = Object.assign(make("p", say(holds ? "roomChecked" : "roomNotInRecord")), { id: "verdict", className: holds ? "checked" : "warning" });
      if (holds) byId("saving").after(verdict);
      else document.querySelector("header")?.after(verdict);
    }
    if (!played) return;
    await played;
    await pause(OWN_MOMENT);
    game.show(game.people);
    byId("outcome").scrollIntoView();
  }
}

/** @param {RoomState} state */
function describeStakes({ prizes, teams }) {
  if (teams) return `${say("roomTeams")}: ${Array.isArray(teams) ? teams.join(", ") : teams}`;
  if (!prizes) return say("roomOrder");
  const counted = [...new Set(prizes)].map((prize) => {
    const count = prizes.filter((other) => other === prize).length;
    return count > 1 ? `${prize} ×${count}` : prize;
  });
  return `${say("roomPrizes")}: ${counted.join(", ")}`;
}

new RoomPage(location.pathname.slice(-32)).run();
