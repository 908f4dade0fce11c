// The board of a page. Its paths are already in the picture, and this only shows them.

// The pixels that a prize and the announcement need under the end of a path.
const ROOM_FOR_PRIZE = 140;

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
    // It grows to fill a large window, and never shrinks: names must stay large enough to tap.
    const { width, height } = picture.viewBox.baseVal;
    picture.style.width = `max(${width}px, min(100%, (100vh - 190px) * ${width / height}))`;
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
        { duration: Math.min(600 + length, 2500) },
      );
      const follow = () => {
        if (animation.playState !== "running") return;
        const progress = animation.effect?.getComputedTiming().progress ?? 1;
        this.follow(path.getPointAtLength(length * (upwards ? 1 - progress : progress)), 1 / 6, upwards);
        requestAnimationFrame(follow);
      };
      if (followed) follow();
      await animation.finished;
    }
    if (followed) this.follow(path.getPointAtLength(upwards ? 0 : length), 1, upwards);
    this.uncover(line, true);
  }

  /** Scrolls to a point of the picture. A host who goes prize by prize keeps the button in view.
   * @param {DOMPoint} point @param {number} share of the way there @param {boolean} sidewaysOnly */
  follow({ x, y }, share, sidewaysOnly) {
    const scale = this.picture.clientWidth / this.picture.viewBox.baseVal.width;
    this.frame.scrollLeft += (x * scale - this.frame.clientWidth / 2 - this.frame.scrollLeft) * share;
    const tooLow = this.picture.getBoundingClientRect().top + y * scale + ROOM_FOR_PRIZE - innerHeight;
    if (tooLow > 0 && !sidewaysOnly) scrollBy(0, tooLow * share);
  }

  /** @param {number} line @param {boolean} marksName */
  uncover(line, marksName) {
    const goal = this.goals.get(Number(this.paths.get(line)?.dataset.goal));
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

