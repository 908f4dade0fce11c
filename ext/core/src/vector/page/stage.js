// The board of a page. Its paths are already in the picture, and this only shows them.

// The pixels that stay in view round the head of a path.
const ROOM_ROUND_PATH = 60;

class Stage {
  /** @param {HTMLElement} frame which scrolls @param {SVGSVGElement} picture */
  constructor(frame, picture) {
    this.frame = frame;
    this.picture = picture;
    /** @type {(selector: string, attribute: string) => Map<number, SVGPathElement>} */
    const byLine = (selector, attribute) => new Map(
      [...picture.querySelectorAll(selector)].map((part) => [Number(part.getAttribute(attribute)), /** @type {SVGPathElement} */ (part)]),
    );
    this.starts = byLine(".start", "data-line");
    this.goals = byLine(".goal", "data-line");
    this.paths = byLine(".path", "data-start");
    // It grows to fill a large window, and shrinks only beside a chart: names must stay large enough to tap.
    const { width, height } = picture.viewBox.baseVal;
    picture.style.width = `max(${width}px * var(--least-scale, 1), min(100%, (100vh - 230px) * ${width / height}))`;
  }

  hidePaths() {
    for (const path of this.paths.values()) {
      path.getAnimations().forEach((animation) => animation.finish());
      path.setAttribute("visibility", "hidden");
    }
  }

  /** Runs the path of a line, and then uncovers its prize.
   * @param {number} line @param {{upwards?: boolean, followed?: boolean}} manner */
  async walk(line, { upwards = false, followed = true }) {
    const path = /** @type {SVGPathElement} */ (this.paths.get(line));
    const length = path.getTotalLength();
    path.removeAttribute("visibility");
    if (upwards) this.uncover(line, false);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const animation = path.animate(
        { strokeDasharray: [`${length}`, `${length}`], strokeDashoffset: [upwards ? -length : length, 0] },
        { duration: Math.min(600 + length, 2500 + length / 8, 6000) },
      );
      const follow = () => {
        if (animation.playState !== "running" || !path.isConnected) return;
        const progress = animation.effect?.getComputedTiming().progress ?? 1;
        this.follow(path.getPointAtLength(length * (upwards ? 1 - progress : progress)));
        requestAnimationFrame(follow);
      };
      if (followed) follow();
      await animation.finished;
    }
    this.uncover(line, true);
  }

  /** Keeps a point of the picture in view, and drifts to have it in the middle. @param {DOMPoint} point */
  follow({ x, y }) {
    const { left, top, width } = this.picture.getBoundingClientRect();
    const scale = width / this.picture.viewBox.baseVal.width;
    const room = ROOM_ROUND_PATH;
    this.bringIntoView(new DOMRect(left + x * scale - room, top + y * scale - room, 2 * room, 2 * room), 1 / 6);
  }

  /** Shows the whole tile at which a path has ended, and the other end too if there is room. @param {number} line @param {boolean} upwards */
  showEnd(line, upwards) {
    const tile = upwards ? this.starts.get(line) : this.goalOf(line);
    const other = upwards ? this.goalOf(line) : this.starts.get(line);
    if (other) this.bringIntoView(other.getBoundingClientRect(), 1);
    if (tile) this.bringIntoView(tile.getBoundingClientRect(), 1);
  }

  /** The controls cover the top of the window, and the announcement its bottom.
   * @param {DOMRect} box @param {number} share of the way to the middle, sideways */
  bringIntoView(box, share) {
    const frame = this.frame.getBoundingClientRect();
    const offCentre = box.left + box.width / 2 - frame.left - frame.width / 2;
    const outside = Math.abs(offCentre) - (frame.width - box.width) / 2;
    this.frame.scrollLeft += Math.sign(offCentre) * Math.max(Math.abs(offCentre) * share, outside);
    const tooHigh = byId("controls").offsetHeight + 4 - box.top;
    const tooLow = box.bottom + 4 - innerHeight + byId("announcement").offsetHeight;
    scrollBy(0, tooLow > 0 ? tooLow : -Math.max(tooHigh, 0));
  }

  /** @param {number} line */
  goalOf(line) {
    return this.goals.get(Number(this.paths.get(line)?.dataset.goal));
  }

  /** @param {number} line @param {boolean} marksName */
  uncover(line, marksName) {
    const goal = this.goalOf(line);
    goal?.querySelector(".lid")?.remove();
    goal?.querySelector(".won")?.removeAttribute("visibility");
    goal?.querySelector("rect")?.setAttribute("stroke", this.colorOf(line));
    if (marksName) this.starts.get(line)?.querySelector("rect")?.setAttribute("stroke", this.colorOf(line));
  }

  /** @param {number} line */
  colorOf(line) {
    return this.paths.get(line)?.getAttribute("stroke") ?? "";
  }

  /** Lifts the cover, and the lids of the prizes that nobody got. */
  unfold() {
    this.picture.querySelectorAll(".cover, .lid").forEach((part) => part.remove());
    this.picture.querySelectorAll(".won").forEach((prize) => prize.removeAttribute("visibility"));
  }
}

