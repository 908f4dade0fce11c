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
    this.tellVerdict();
    if (this.seats.kept.hostKey) return shown && this.lead(shown);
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
    const record = JSON.parse(game.data.record);
    const { granted, kept } = seats;
    const isMissing = !kept.hostKey && granted.some((seat) => !Seats.playerOn(seat, this.state.players));
    let word = "roomChecked";
    if (!granted.length) word = kept.wasRemoved ? "roomNotAmong" : "roomLate";
    else if (!seats.isOfThisRoom(record, game.data.people) || !seats.areIn(record)) word = "roomNotInRecord";
    else if (isMissing) word = "roomNotAmong";
    if (kept.hostKey && !granted.length) return;
    const className = { roomChecked: "checked", roomNotInRecord: "warning" }[word] ?? "remark";
    const verdict = Object.assign(make("p", say(word)), { id: "verdict", className });
    (word === "roomChecked" ? byId("saving") : document.querySelector("header"))?.after(verdict);
  }

  /** Tells the server of each result that the host's screen has shown. @param {number[]} shown */
  async lead(shown) {
    const { game, seats } = this;
    const remark = this.remark("roomLeading");
    game.show(game.people.filter(({ line }) => shown.includes(line)));
    for (let told = 0; told < game.people.length;) {
      const lines = game.isOver ? undefined : game.listed.map(({ line }) => line);
      const count = (lines ?? game.people).length;
      if (count === told) await new Promise((resolve) => game.listeners.push(() => resolve(null)));
      else if ((await ask("POST", `${seats.path}/shown`, { body: { lines }, key: seats.kept.hostKey })).status === 200) told = count;
      else await pause(POLL_EVERY);
    }
    remark.remove();
  }

  /** Shows each result when the host has, until all are out. @param {number[] | null} shown */
  async follow(shown) {
    const remark = this.remark("roomFollowing");
    const own = [byId("controls"), byId("saving"), /** @type {HTMLElement} */ (document.querySelector("main .hint"))];
    own.forEach((part) => { part.hidden = true; });
    for (let lines = shown; lines;) {
      for (const person of this.game.winners) if (!person.isPlayed && lines.includes(person.line)) await this.game.play(person, true);
      await pause(POLL_EVERY);
      const reply = await ask("GET", `${this.seats.path}/lobby.json`);
      if (reply.status === 200) lines = JSON.parse(reply.text).shown;
    }
    own.forEach((part) => { part.hidden = false; });
    remark.remove();
  }

  /** @param {string} word */
  remark(word) {
    const remark = Object.assign(make("p", say(word)), { id: "turns", className: "remark" });
    document.querySelector("header")?.after(remark);
    return remark;
  }
}
