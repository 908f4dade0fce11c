// Playing a board or a draw: who has played, and what is said about it.

/**
 * @typedef {object} PageData
 * @property {"board" | "order" | "prizes" | "teams" | "exchange"} kind
 * @property {number} chosen the line to play at once, or 0
 * @property {boolean} isCard whether to show every result at once
 * @property {string} record the draw's JSON, or nothing
 * @property {[string, string, boolean][]} people each name, its prize, and whether that is a loss
 * @property {string[]} prizes those that somebody got, in their order
 *
 * @typedef {{name: string, prize: string, isLoss: boolean, line: number, isPlayed: boolean, isListed: boolean}} Person
 */

// Up to this many paths can be told apart, so they stay on the board together.
const FEW_PEOPLE = 14;
const MOST_MATCHES = 8;

class Game {
  /** @param {PageData} data */
  constructor(data) {
    const picture = byId("board").querySelector("svg");
    this.data = data;
    this.stage = picture && new Stage(byId("board"), picture);
    const lines = [...(this.stage?.starts.keys() ?? [])];
    /** @type {Person[]} */
    this.people = data.people.map(([name, prize, isLoss], position) => ({
      name: name || say("nobody"), prize: prize || say("noPrize"), isLoss, line: lines[position], isPlayed: false, isListed: false,
    }));
    this.isFew = this.people.length <= FEW_PEOPLE;
    this.ranks = new Map(data.prizes.map((prize, rank) => [prize, rank]));
    this.winners = this.people.filter((person) => !person.isLoss).sort((one, other) => this.rank(one) - this.rank(other));
    /** @type {Map<string, HTMLElement>} */
    this.rosters = new Map(data.kind === "teams" ? data.prizes.map((team) => [team, make("ul")]) : []);
    /** @type {Person[]} */
    this.listed = [];
    this.turn = 0;
  }

  /** @param {Person} person */
  rank(person) {
    return this.ranks.get(person.prize) ?? this.ranks.size;
  }

  /** @param {Person} person @param {boolean} [upwards] from the prize to the name */
  async play(person, upwards = false) {
    const turn = ++this.turn;
    if (person.isPlayed || !this.isFew) this.stage?.hidePaths();
    person.isPlayed = true;
    this.offerNextPrize();
    byId("announcement").replaceChildren();
    await this.stage?.walk(person.line, { upwards });
    if (turn === this.turn) byId("announcement").replaceChildren(...this.sentence(person));
    this.list([person]);
  }

  async revealAll() {
    const { stage, people } = this;
    this.turn++;
    people.forEach((person) => { person.isPlayed = true; });
    this.offerNextPrize();
    byId("announcement").replaceChildren();
    if (this.isFew) await Promise.all(people.map((person) => stage?.walk(person.line, { followed: false })));
    else stage?.hidePaths();
    this.list(people);
    byId("announcement").replaceChildren(Object.assign(make("span", say("results")), { className: "unseen" }));
  }

  /** Shows every result, and leaves the paths and the announcement as they are. */
  listEveryone() {
    this.people.forEach((person) => { person.isPlayed = true; });
    this.offerNextPrize();
    this.list(this.people);
  }

  /** @param {Person} person */
  sentence({ name, prize }) {
    return [make("bdi", name), " → ", make("bdi", prize)];
  }

  /** Adds people to the results. Of a crowd's raffle, only the winners are listed. @param {Person[]} people */
  list(people) {
    const added = people.filter((person) => !person.isListed);
    for (const person of added) {
      person.isListed = true;
      this.listed.push(person);
      this.rosters.get(person.prize)?.append(make("li", make("bdi", person.name)));
    }
    if (!added.length) return;
    const shown = this.listed.filter((person) => !person.isLoss || (this.isFew && !this.data.isCard));
    if (["order", "prizes"].includes(this.data.kind)) shown.sort((one, other) => this.rank(one) - this.rank(other));
    const items = this.rosters.size
      ? [...this.rosters].map(([team, members]) => make("li", make("h3", make("bdi", team)), members))
      : shown.map((person) => this.item(person));
    byId("results").replaceChildren();
    items.forEach((item) => byId("results").append(item));
    byId("outcome").hidden = !items.length;
    if (this.listed.length < this.people.length) return;
    this.stage?.unfold();
    if (!this.isFew) byId("outcome").scrollIntoView();
  }

  /** @param {Person} person */
  item(person) {
    const item = make("li", ...this.sentence(person));
    if (this.isFew) item.style.borderColor = this.stage?.colorOf(person.line) ?? "";
    return item;
  }

  nextWinner() {
    return this.data.kind === "prizes" ? this.winners.find((person) => !person.isPlayed) : undefined;
  }

  offerNextPrize() {
    const winner = this.nextWinner();
    if (!winner && document.activeElement === byId("next-prize")) byId("reveal-all").focus({ preventScroll: true });
    Object.assign(byId("next-prize"), { hidden: !winner, textContent: say("nextPrize", winner?.prize ?? "") });
  }

  offerMatches() {
    const plain = (/** @type {string} */ text) => text.normalize("NFKD").toLowerCase().replace(/[\s\u0300-\u036f]/g, "");
    const wanted = plain(byId("search").value);
    const found = wanted ? this.people.filter((person) => plain(person.name).includes(wanted)) : [];
    found.sort((one, other) => one.name.length - other.name.length);
    const buttons = found.slice(0, MOST_MATCHES).map((person) => {
      const button = make("button", make("bdi", person.name));
      button.addEventListener("click", () => this.play(person));
      return button;
    });
    byId("matches").replaceChildren(...(wanted && !found.length ? [say("noSuchName")] : buttons));
  }

  /** The finished picture if everyone has played, and else the board with each path at its end. */
  async picture() {
    document.getAnimations().forEach((animation) => animation.finish());
    await new Promise((resolve) => setTimeout(resolve));
    if (this.stage && !this.people.every((person) => person.isPlayed)) return this.stage.picture;
    const finished = document.importNode(/** @type {HTMLTemplateElement} */ (document.querySelector("#finished")).content, true);
    translate(finished);
    return /** @type {SVGSVGElement} */ (finished.querySelector("svg"));
  }
}

/** @param {number} [line] to play at once, in place of the page's own choice */
function startPage(line) {
  /** @type {PageData} */
  const data = JSON.parse(byId("data").textContent ?? "");
  const game = new Game(data);
  translate(document);
  game.offerNextPrize();
  byId("results").className = data.kind;
  byId("controls").hidden = data.isCard;
  byId("saving").hidden = false;
  byId("search").hidden = game.isFew;
  byId("save-record").hidden = !data.record;

  for (const person of game.people) {
    const start = game.stage?.starts.get(person.line);
    if (start) onPress(start, () => game.play(person));
  }
  byId("search").addEventListener("input", () => game.offerMatches());
  byId("search").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) byId("matches").querySelector("button")?.click();
  });
  byId("next-prize").addEventListener("click", () => {
    const winner = game.nextWinner();
    if (winner) game.play(winner, true);
  });
  byId("reveal-all").addEventListener("click", () => game.revealAll());
  byId("save-png").addEventListener("click", async () => savePng(await game.picture()));
  byId("save-record").addEventListener("click", () => saveFile(new Blob([data.record], { type: "application/json" }), "record.json"));

  if (!game.stage) document.querySelector(".hint")?.remove();
  if (data.isCard) game.revealAll();
  const chosen = game.people.find((person) => person.line === (line ?? data.chosen));
  return { game, played: chosen && game.play(chosen) };
}
