// The open board of a room. The server draws it, and this lets people choose its parts.

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The line and the row of a place for a rung. A start has row 0. @param {SVGElement} part */
const spotOf = (part) => [Number(part.dataset.line), Number(part.dataset.row)];

class Lobby {
  /** @param {HTMLElement} frame @param {(part: SVGElement) => void} choose */
  constructor(frame, choose) {
    this.frame = frame;
    /** @type {Map<string, Element>} each part of the picture, by the markup that it came from */
    this.parts = new Map();
    /** @type {SVGElement[]} */
    this.choices = [];
    this.lastSpot = [1, 0];
    this.hadFocus = false;
    const choice = (/** @type {Event} */ { target }) => this.choices.find((part) => part.contains(/** @type {Node} */ (target)));
    frame.addEventListener("click", (event) => {
      const part = choice(event);
      if (part && event.detail < 2) choose(part);
    });
    frame.addEventListener("focusin", (event) => this.moveTo(choice(event)));
    frame.addEventListener("keydown", (event) => {
      const part = choice(event);
      if (!part || !["Enter", " ", ...Object.keys(ARROWS)].includes(event.key)) return;
      event.preventDefault();
      if (event.key in ARROWS) this.nearest(ARROWS[event.key])?.focus();
      else if (!event.repeat) choose(part);
    });
  }

  /** Parts that have not changed stay, so that no tap or focus is lost. @param {string} markup */
  draw(markup) {
    const fresh = /** @type {SVGSVGElement} */ (document.createRange().createContextualFragment(markup).querySelector("svg"));
    const parts = new Map([...fresh.children].map((part) => [part.outerHTML, this.parts.get(part.outerHTML) ?? part]));
    const picture = this.frame.querySelector("svg") ?? this.frame.appendChild(/** @type {SVGSVGElement} */ (fresh.cloneNode()));
    this.hadFocus ||= this.frame.contains(document.activeElement);
    this.parts.forEach((part, source) => parts.has(source) || part.remove());
    let next = picture.firstElementChild;
    for (const part of parts.values()) {
      if (part === next) next = part.nextElementSibling;
      else picture.insertBefore(part, next);
    }
    this.parts = parts;
    picture.setAttribute("aria-label", say("board"));
  }

  /** @param {string} selector of the parts that can be chosen now @param {number} [ownLine] */
  offer(selector, ownLine) {
    const hadFocus = this.hadFocus || this.frame.contains(document.activeElement);
    const before = this.choices;
    this.choices = [.../** @type {NodeListOf<SVGElement>} */ (this.frame.querySelectorAll(selector))];
    for (const part of before.filter((one) => !one.matches(selector))) {
      ["role", "tabindex", "aria-label"].forEach((name) => part.removeAttribute(name));
    }
    for (const part of this.choices.filter((one) => !one.hasAttribute("role"))) {
      const label = part.querySelector("title")?.textContent ?? say(part.matches(".place") ? "roomPlace" : "roomFreeLine", ...spotOf(part));
      Object.entries({ "role": "button", "tabindex": "-1", "aria-label": label }).forEach((pair) => part.setAttribute(...pair));
    }
    this.frame.querySelectorAll(".own").forEach((part) => part.classList.remove("own"));
    this.frame.querySelectorAll(`.start[data-line="${ownLine}"], [data-player="${ownLine}"]`).forEach((part) => part.classList.add("own"));
    const nearest = this.nearest([0, 0]);
    this.moveTo(nearest);
    if (hadFocus && !this.frame.contains(document.activeElement)) nearest?.focus({ preventScroll: true });
    this.hadFocus = false;
  }

  /** The board is one stop for the Tab key, and the arrows move within it. @param {SVGElement} [part] */
  moveTo(part) {
    if (!part) return;
    this.frame.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    part.setAttribute("tabindex", "0");
    this.lastSpot = spotOf(part);
  }

  /** The closest choice in that direction, or in any if it is [0, 0]. @param {number[]} direction */
  nearest([right, down]) {
    const ways = this.choices.map((part) => {
      const [across, along] = spotOf(part).map((number, axis) => number - this.lastSpot[axis]);
      const distance = Math.abs(across) * (down ? 3 : 1) + Math.abs(along) * (right ? 3 : 1);
      return { part, distance, isAhead: across * right + along * down > 0 || !(right || down) };
    });
    return ways.filter((way) => way.isAhead).sort((one, other) => one.distance - other.distance)[0]?.part;
  }

  /** @param {string} selector */
  anyChoice(selector) {
    const fitting = this.choices.filter((part) => part.matches(selector));
    return /** @type {SVGElement | undefined} */ (fitting[Math.floor(Math.random() * fitting.length)]);
  }

  /** Sideways. @param {Element} [part] */
  scrollTo(part) {
    const box = part?.getBoundingClientRect();
    if (box) this.frame.scrollLeft += box.left + box.width / 2 - this.frame.getBoundingClientRect().left - this.frame.clientWidth / 2;
  }
}
