// The controls of a page, and what it remembers.

/** A number that tells this page's draw from another, since a file may have been replaced. */
function hashOfDraw() {
  const source = byId("data").textContent ?? "";
  let hash = 0;
  for (let at = 0; at < source.length; at++) hash = (Math.imul(hash, 31) + source.charCodeAt(at)) | 0;
  return hash;
}

/** Keeps what was revealed in the tab's history, which lasts through a reload and needs no storage.
 * @param {Game} game */
function remember(game) {
  /** @type {number | undefined} */
  let hash;
  // It reads the whole of a large raffle, so it waits until it is needed.
  const draw = () => (hash ??= hashOfDraw());
  /** @param {number[] | "all"} revealed */
  const note = (revealed) => {
    try {
      history.replaceState({ ...history.state, draw: draw(), revealed }, "");
    } catch {
      // A preview or a sandbox has no history, and the page works without.
    }
  };
  const before = history.state?.revealed && history.state.draw === draw() ? history.state.revealed : [];
  const lines = new Set(before === "all" ? [] : before);
  game.show(game.people.filter((person) => before === "all" || lines.has(person.line)));
  game.listeners.push(() => note(game.listed.length === game.people.length ? "all" : game.listed.map(({ line }) => line)));
  byId("cover-again").addEventListener("click", () => {
    note([]);
    location.reload();
  });
}

/** @param {Game} game */
function showProgress(game) {
  byId("save-png").disabled = !game.stage && !game.listed.length;
  byId("cover-again").hidden = !game.listed.length || game.data.isCard;
  const spare = game.data.leftOver.map(([prize, count]) => (count > 1 ? `${prize} ×${count}` : prize));
  byId("left-over").textContent = game.isOver && spare.length ? `${say("leftOver")}: ${spare.join(", ")}` : "";
  // From now on the results are printed.
  if (game.isOver) document.querySelector("#worksheet")?.remove();
  document.querySelector("main")?.classList.toggle("worksheet", !!document.querySelector("#worksheet"));
}

/** The first click of a double click scrolls the page, which puts a name or another button under the second. */
function ignoreSecondClicks() {
  for (const id of ["controls", "board", "saving"]) {
    byId(id).addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
  }
}

/** @param {Game} game */
function connectControls(game) {
  ignoreSecondClicks();
  for (const person of game.people) {
    const start = game.stage?.starts.get(person.line);
    if (start) onPress(start, () => byId("controls").hidden || game.play(person));
  }
  byId("search").addEventListener("input", () => offerMatches(game));
  byId("search").addEventListener("keydown", (event) => {
    if (isEnter(event)) byId("matches").querySelector("button")?.click();
  });
  // A key that is held down may not skip a prize.
  byId("next-prize").addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  byId("next-prize").addEventListener("click", () => {
    const winner = game.nextWinner();
    if (winner) game.play(winner, true);
  });
  byId("reveal-all").addEventListener("click", () => game.revealAll());
  byId("turn").addEventListener("click", () => {
    game.chart?.turn();
    byId("turn").setAttribute("aria-pressed", `${game.chart?.isTurned}`);
  });
  byId("save-png").addEventListener("click", async () => savePng(await game.picture()));
  byId("save-record").addEventListener("click", () => saveFile(new Blob([game.data.record], { type: "application/json" }), "record.json"));
}

/** @param {number} [line] to play at once, in place of the page's own choice */
function startPage(line) {
  /** @type {PageData} */
  const data = JSON.parse(byId("data").textContent ?? "");
  const game = new Game(data);
  translate(document, data.numbered);
  byId("results").className = data.tables.length ? "teams" : data.kind;
  byId("controls").hidden = data.isCard && !game.chart;
  byId("reveal-all").hidden = data.isCard;
  byId("turn").hidden = !game.chart;
  byId("turn").setAttribute("aria-pressed", `${data.isTurned}`);
  document.querySelector("main")?.classList.toggle("seats", !!game.chart);
  byId("saving").hidden = false;
  byId("search").hidden = game.isFew || data.isCard;
  byId("save-record").hidden = !data.record;
  connectControls(game);
  game.listeners.push(() => showProgress(game));
  remember(game);
  showProgress(game);

  if (!game.stage) document.querySelector("main .hint")?.remove();
  if (data.isCard) game.revealAll();
  const chosen = game.people.find((person) => person.line === (line ?? data.chosen));
  return { game, played: chosen && game.play(chosen) };
}
