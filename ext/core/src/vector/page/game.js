// Playing a board or a draw: who has played, and what is said about it.

/**
 * @typedef {object} PageData
 * @property {"board" | "order" | "prizes" | "teams" | "exchange" | "seats"} kind
 * @property {number} chosen the line to play at once, or 0
 * @property {boolean} isCard whether to show every result at once
 * @property {boolean} isTurned whether a chart is in the teacher's view
 * @property {string} numbered "Team" or "Reserve" if the draw made up such prizes, or nothing
 * @property {string} record the draw's JSON, or nothing
 * @property {[string, string, boolean][]} people each name, its prize, and whether that is a loss
 * @property {number[]} owners whose each of those lines is, if anyone has several duties
 * @property {string[]} prizes those that somebody got, in their order
 * @property {string[]} tables the names of those at which somebody sits, in their order
 * @property {string[]} tableOfEach that of each of the people, if the plan has any
 * @property {[string, number][]} leftOver each prize that nobody got, and how many of it
 *
 * @typedef {{name: string, prize: string, isLoss: boolean, line: number, isPlayed: boolean, isListed: boolean,
 *   table: string, owner: number, words?: string[]}} Person someone with several duties is several, of one `owner`
 */

// Up to this many paths can be told apart, so they stay on the board together.
const FEW_PEOPLE = 14;

/** @param {(string | Node)[]} parts @param {string} className */
function announce(parts, className = parts.length ? "spoken" : "") {
  Object.assign(byId("announcement"), { className }).replaceChildren(...parts);
}

/** @param {Person} person */
const resultTold = ({ prize, table }) => (table ? `${prize} (${table})` : prize);

/** @param {PageData} data */
function repeatedNames({ people, owners }) {
  const [seen, repeated] = [new Set(), new Set()];
  const everyone = people.filter((_, position) => !owners.length || owners[position] !== owners[position - 1]);
  for (const [name] of everyone) (seen.has(name) ? repeated : seen).add(name);
  return repeated;
}

class Game {
  /** @param {PageData} data */
  constructor(data) {
    const picture = byId("board").querySelector("svg");
    this.data = data;
    /** The app may take the page away while a path is running. */
    this.frame = byId("board");
    this.stage = picture && new Stage(byId("board"), picture);
    const chart = byId("chart")?.querySelector("svg");
    this.chart = chart && new SeatingChart(chart, data.isTurned);
    const lines = [...(this.stage?.starts.keys() ?? [])];
    const [namesakes, noPrize] = [repeatedNames(data), say("noPrize")];
    /** @type {Person[]} */
    this.people = data.people.map(([name, prize, isLoss], position) => {
      const line = lines[position] ?? position + 1;
      const owner = data.owners[position] ?? position;
      const told = name && namesakes.has(name) ? `${name} (${data.owners.length ? owner + 1 : line})` : name || say("nobody");
      const table = data.tableOfEach[position] ? say("table", data.tableOfEach[position]) : "";
      return { name: told, prize: sayPrize(prize, data.numbered) || noPrize, table, owner, isLoss, line,
        isPlayed: false, isListed: false };
    });
    const prizes = data.prizes.map((prize) => sayPrize(prize, data.numbered));
    this.isFew = this.people.length <= FEW_PEOPLE;
    this.ranks = new Map(prizes.map((prize, rank) => [prize, rank]));
    this.winners = this.people.filter((person) => !person.isLoss).sort((one, other) => this.rank(one) - this.rank(other));
    const groups = data.kind === "teams" ? prizes : data.tables.map((table) => say("table", table));
    /** @type {Map<string, HTMLElement>} the list of each team or table */
    this.rosters = new Map(groups.map((group) => [group, make("ul")]));
    /** @type {Person[]} */
    this.listed = [];
    this.turn = 0;
    /** @type {(() => void)[]} each is called when more results are shown */
    this.listeners = [];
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
    announce([]);
    await this.stage?.walk(person.line, { upwards });
    if (!this.frame.isConnected) return;
    this.list([person]);
    if (turn !== this.turn) return;
    announce(this.sentence(person));
    this.stage?.showEnd(person.line, upwards);
    this.chart?.pointAt(person.prize);
  }

  /** Plays each of their lines in turn. @param {Person} person */
  async playAllOf({ owner }) {
    for (const person of this.people.filter((other) => other.owner === owner)) await this.play(person);
  }

  async revealAll() {
    const { stage, people } = this;
    this.turn++;
    people.forEach((person) => { person.isPlayed = true; });
    this.offerNextPrize();
    announce([]);
    if (this.isFew) await Promise.all(people.map((person) => stage?.walk(person.line, { followed: false })));
    else stage?.hidePaths();
    if (!this.frame.isConnected) return;
    this.list(people);
    announce([say("allShown")], "unseen");
    if (!this.data.isCard) byId("results-title").focus({ preventScroll: true });
    if (this.chart) byId("chart").scrollIntoView();
    else if (!this.isFew) byId("outcome").scrollIntoView();
  }

  /** Shows those results at once, with no animation and no announcement. @param {Person[]} people */
  show(people) {
    for (const person of people) {
      person.isPlayed = true;
      this.stage?.uncover(person.line, true);
    }
    this.offerNextPrize();
    this.list(people);
  }

  /** Whether every result is known. Those who won nothing need not have played. */
  get isOver() {
    return this.listed.length > 0 && this.winners.every((person) => person.isListed);
  }

  /** @param {Person} person */
  sentence(person) {
    return [make("bdi", person.name), " → ", make("bdi", resultTold(person))];
  }

  /** Adds people to the results. Of a crowd's raffle, only the winners are listed. @param {Person[]} people */
  list(people) {
    const added = people.filter((person) => !person.isListed);
    for (const person of added) {
      person.isListed = true;
      this.listed.push(person);
      this.chart?.fill(person.prize);
      const seat = person.table ? [` (${person.prize})`] : [];
      this.rosters.get(person.table || person.prize)?.append(make("li", make("bdi", person.name), ...seat));
    }
    if (!added.length) return;
    const shown = this.listed.filter((person) => !person.isLoss || (this.isFew && !this.data.isCard));
    if (["order", "prizes"].includes(this.data.kind)) shown.sort((one, other) => this.rank(one) - this.rank(other));
    const items = [
      ...[...this.rosters].map(([group, members]) => make("li", make("h3", make("bdi", group)), members)),
      ...shown.filter(({ table, prize }) => !this.rosters.has(table || prize)).map((person) => this.item(person)),
    ];
    byId("results").replaceChildren();
    items.forEach((item) => byId("results").append(item));
    byId("outcome").hidden = !items.length;
    if (this.listed.length === this.people.length) this.stage?.unfold();
    this.listeners.forEach((listener) => listener());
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

  /** The finished picture, or else the board as it stands and the results that are out. */
  async picture() {
    document.getAnimations().forEach((animation) => animation.finish());
    await new Promise((resolve) => setTimeout(resolve));
    const lines = this.listed.map((person) => `${person.name} → ${resultTold(person)}`);
    if (!this.isOver) return { picture: this.stage?.picture, lines };
    const finished = new DOMParser().parseFromString(byId("finished").textContent ?? "", "image/svg+xml");
    translate(finished, this.data.numbered);
    this.chart?.align(finished);
    return { picture: finished.querySelector("svg") ?? undefined, lines: [] };
  }
}

