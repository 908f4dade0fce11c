// The page of a room once it is unfolded: the page of its draw, and what a room adds to that.

// How long a player's own result has the screen to itself.
const OWN_MOMENT = 2000;

class UnfoldedRoom {
  /** @param {Seats} seats @param {string} markup the main element of the draw's page @param {RoomState} state */
  constructor(seats, markup, state) {
    this.seats = seats;
    this.state = state;
    document.querySelector("main")?.replaceWith(document.createRange().createContextualFragment(markup));
    scrollTo(0, 0);
    this.game = startPage().game;
    document.title = document.querySelector("h1")?.textContent ?? "";
  }

  /** @param {number[] | null} shown the lines whose results the host has let out, or null for all */
  async run(shown) {
    // The host gets no verdict: their moves may have come from several devices, and they know their server.
    if (this.seats.kept.hostKey) {
      byId("saving").after(make("p", Object.assign(make("a", say("roomAgain")), { id: "remake", href: likeRoom(this.seats.path) })));
      return shown && this.lead(shown);
    }
    this.tellVerdict();
    if (shown) await this.follow(shown);
    const own = this.game.people.find(({ line }) => this.seats.granted.some((seat) => seat.line === line && Seats.playerOn(seat, this.state.players)));
    if (!own) return;
    await this.game.play(own);
    await pause(OWN_MOMENT);
    this.game.show(this.game.people);
    byId("outcome").scrollIntoView();
  }

  tellVerdict() {
    const { seats, game } = this;
    const { granted, kept } = seats;
    const record = JSON.parse(game.data.record);
    const isMissing = granted.some((seat) => !Seats.playerOn(seat, this.state.players));
    const hasUnsent = kept.unanswered?.some((move) => !Moves.isIn(this.state, move));
    let word = hasUnsent ? "roomCheckedUnsent" : "roomChecked";
    if (!granted.length) word = hasUnsent ? "roomJoinUnsent" : kept.wasRemoved ? "roomNotAmong" : "roomLate";
    else if (!seats.isOfThisRoom(record, game.data.people) || !seats.areIn(record)) word = "roomNotInRecord";
    else if (isMissing) word = "roomNotAmong";
    const className = { roomChecked: "checked", roomNotInRecord: "warning" }[word] ?? "remark";
    const verdict = Object.assign(make("p", say(word)), { id: "verdict", className });
    (word === "roomChecked" ? byId("saving") : document.querySelector("header"))?.after(verdict);
  }

  /** Tells the server of each result that this screen has shown, and follows the host's other screens. @param {number[] | null} shown */
  async lead(shown) {
    const { game, seats } = this;
    const remark = this.remark("roomLeading");
    game.show(game.people.filter(({ line }) => shown?.includes(line)));
    let wake = () => {};
    game.listeners.push(() => wake());
    while (shown) {
      const lines = game.isOver ? undefined : game.listed.map(({ line }) => line);
      const isNews = !lines || lines.some((line) => !shown?.includes(line));
      if (isNews) await ask("POST", `${seats.path}/shown`, { body: { lines }, key: seats.kept.hostKey });
      await Promise.race([pause(POLL_EVERY), new Promise((resolve) => { wake = () => resolve(null); })]);
      shown = await this.catchUp(shown);
    }
    const rest = game.winners.filter((person) => !person.isPlayed);
    if (rest.length === 1) await game.play(rest[0], true);
    else game.show(rest);
    remark.remove();
  }

  /** Shows each result when the host has, until all are out. @param {number[] | null} shown */
  async follow(shown) {
    const remark = this.remark("roomFollowing");
    const own = [byId("controls"), byId("saving"), /** @type {HTMLElement} */ (document.querySelector("main .hint"))];
    own.forEach((part) => { part.hidden = true; });
    while ((shown = shown && await this.catchUp(shown))) await pause(POLL_EVERY);
    own.forEach((part) => { part.hidden = false; });
    remark.remove();
  }

  /** Plays the results that have been let out, and gives their lines. @param {number[]} known */
  async catchUp(known) {
    const reply = await ask("GET", `${this.seats.path}/lobby.json`);
    if (reply.status === 200) notifyOnline();
    else notify(complaint(reply));
    /** @type {number[] | null} */
    const lines = reply.status === 200 ? JSON.parse(reply.text).shown : known;
    for (const person of this.game.winners) if (!person.isPlayed && lines?.includes(person.line)) await this.game.play(person, true);
    return lines;
  }

  /** @param {string} word */
  remark(word) {
    const remark = Object.assign(make("p", say(word)), { id: "turns", className: "remark" });
    document.querySelector("header")?.after(remark);
    return remark;
  }
}
