// Sends moves to the server, and shows those that it has not answered. None is ever made unasked:
// a game lasts minutes, and a move that went out late would surprise its player.

// A move with no answer by then is shown as not sent, though the answer may yet come.
const NOT_SENT_AFTER = 4000;

/**
 * @typedef {object} KindOfMove
 * @property {string} word that names it in the list
 * @property {(move: Move) => [string, string, object?]} request its method, path and body. A second one changes nothing
 * @property {(move: Move, player: Player | undefined, state: RoomState) => boolean} isIn whether the state shows it
 */

/** @param {(number[] | undefined)[] | undefined} rungs @param {number[]} [rung] */
const hasRung = (rungs, rung) => !!rungs?.some((own) => `${own}` === `${rung}`);

/** @type {Record<Move["kind"], KindOfMove>} */
const KINDS_OF_MOVE = {
  join: {
    word: "roomMoveJoin",
    request: ({ name, line, key }) => ["POST", "players", { name, line, playerKey: key }],
    isIn: ({ name }, player) => player?.name.trim() === name,
  },
  addRung: {
    word: "roomMoveRung",
    request: ({ rung }) => ["PUT", `rungs/${rung?.join("/")}`],
    isIn: ({ rung }, player) => hasRung(player?.rungs, rung),
  },
  removeRung: {
    word: "roomTakeBack",
    request: ({ rung }) => ["DELETE", `rungs/${rung?.join("/")}`],
    isIn: ({ rung }, player) => !hasRung(player?.rungs, rung),
  },
  rename: {
    word: "roomRename",
    request: ({ name }) => ["PATCH", "player", { name }],
    isIn: ({ name }, player) => player?.name.trim() === name,
  },
  leave: { word: "roomLeave", request: () => ["DELETE", "player"], isIn: (_, player) => !player },
  remove: {
    word: "roomRemove",
    request: ({ line, name }) => ["DELETE", `players/${line}`, { name }],
    isIn: ({ name }, player) => player?.name !== name,
  },
  unfold: {
    word: "roomUnfold",
    request: ({ inTurn }) => ["POST", inTurn ? "unfold?inTurn=1" : "unfold"],
    isIn: (_move, _player, state) => state.unfolded,
  },
};

/** A later move with the same id replaces an earlier one, as a second name does the first. @param {Move} move */
const idOf = ({ kind, key, line, rung }) => JSON.stringify([rung ?? kind, key, line]);

class Moves {
  /** @param {Seats} seats @param {() => void} onChange */
  constructor(seats, onChange) {
    this.seats = seats;
    this.onChange = onChange;
    /** @type {Map<string, symbol>} the latest try of each move that is shown as being sent, by the move's id */
    this.tries = new Map();
  }

  /** They are written down, so that after a reload the page still says that they were not sent. */
  get unanswered() {
    return this.seats.kept.unanswered ?? [];
  }

  /** @param {Move} move */
  isBeingSent(move) {
    return this.tries.has(idOf(move));
  }

  /** @param {RoomState} state @param {Move} move */
  static isIn(state, move) {
    return KINDS_OF_MOVE[move.kind].isIn(move, state.players.find(({ line }) => line === move.line), state);
  }

  /** It is shown as being sent until `whenAnswered` has put it on the board.
   * @param {Move} move @param {(reply: Reply) => Promise<void>} whenAnswered */
  async send(move, whenAnswered) {
    const [id, thisTry] = [idOf(move), Symbol()];
    const endTry = () => {
      if (this.tries.get(id) === thisTry) this.tries.delete(id);
      this.onChange();
    };
    this.discard(move);
    this.seats.change({ unanswered: [...this.unanswered, move] });
    this.seats.noteAsked(move);
    this.tries.set(id, thisTry);
    this.onChange();
    const timer = setTimeout(endTry, NOT_SENT_AFTER);
    await whenAnswered(await this.request(move));
    clearTimeout(timer);
    endTry();
  }

  /** Where only the answer was lost, asking again gets it. @param {RoomState} state */
  async confirmThoseIn(state) {
    await Promise.all(this.unanswered.filter((move) => Moves.isIn(state, move)).map((move) => this.request(move)));
  }

  /** @param {Move} move */
  async request(move) {
    const [method, path, body] = KINDS_OF_MOVE[move.kind].request(move);
    const reply = await ask(method, `${this.seats.path}/${path}`, { body, key: move.key });
    // A move that came too late stays, so that the verdict does not count it as made.
    if (!isFinal(reply) || refusalIn(reply).code === "unfolded") return reply;
    // A late answer may be about a move that has since been settled, and even taken back.
    if (!this.unanswered.some((other) => JSON.stringify(other) === JSON.stringify(move))) return reply;
    this.seats.noteAnswer(move, reply);
    this.discard(move);
    return reply;
  }

  /** @param {Move} move */
  discard(move) {
    this.seats.change({ unanswered: this.unanswered.filter((other) => idOf(other) !== idOf(move)) });
  }

  /** Lists them, and marks their places on the board. @param {(move: Move) => void} tryAgain */
  show(tryAgain) {
    const [list, board] = [byId("unanswered"), byId("board")];
    board.setAttribute("aria-busy", `${this.tries.size > 0}`);
    board.querySelectorAll(".sending, .unsent").forEach((place) => place.classList.remove("sending", "unsent"));
    for (const move of this.unanswered) {
      const place = board.querySelector(`.place[data-line="${move.rung?.[0]}"][data-row="${move.rung?.[1]}"]`);
      place?.classList.add(this.isBeingSent(move) ? "sending" : "unsent");
    }
    // A list that has not changed stays, so that no tap or focus is lost.
    const summary = JSON.stringify(this.unanswered.map((move) => [move, this.isBeingSent(move)]));
    if (list.dataset.summary !== summary) list.replaceChildren(...this.unanswered.map((move) => this.lineFor(move, tryAgain)));
    list.dataset.summary = summary;
  }

  /** @param {Move} move @param {(move: Move) => void} tryAgain */
  lineFor(move, tryAgain) {
    const what = say(KINDS_OF_MOVE[move.kind].word, move.name ?? "");
    if (this.isBeingSent(move)) return Object.assign(make("li", make("span", say("roomSending", what))), { className: "sending" });
    const button = (/** @type {string} */ word, /** @type {string} */ className, /** @type {() => void} */ onclick) =>
      Object.assign(make("button", say(word)), { type: "button", className, onclick });
    const line = make("li", make("span", say("roomNotSent", what)), button("roomTryAgain", "again", () => tryAgain(move)));
    // A player's join may have arrived all the same, and only its key would get that line back.
    if (move.kind === "join" && !this.seats.kept.hostKey) return line;
    line.append(button("roomDiscard", "plain", () => {
      this.discard(move);
      this.onChange();
    }));
    return line;
  }
}
