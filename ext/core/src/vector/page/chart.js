// The seating chart of a page. Every name is in it already, and this only shows them.

// A chart shrinks to fit a phone, but by no more than this.
const SMALLEST_CHART = 0.62;

class SeatingChart {
  /** @param {SVGSVGElement} picture @param {boolean} isTurned whether it is written in the teacher's view */
  constructor(picture, isTurned) {
    this.picture = picture;
    this.wasTurned = this.isTurned = isTurned;
    this.desks = new Map([...picture.querySelectorAll(".desk")].map((desk) => [desk.getAttribute("data-seat") ?? "", desk]));
    const { width, height } = picture.viewBox.baseVal;
    picture.style.width = `max(${width * SMALLEST_CHART}px, min(100%, (100vh - 150px) * ${width / height}))`;
  }

  /** @param {string} seat */
  fill(seat) {
    this.desks.get(seat)?.querySelector(".sitter")?.removeAttribute("visibility");
  }

  /** @param {string} seat */
  pointAt(seat) {
    this.picture.querySelector(".latest")?.classList.remove("latest");
    this.desks.get(seat)?.classList.add("latest");
    // Beside the board it is in view already, and to scroll would take the names away.
    const isBeside = getComputedStyle(byId("chart")).position === "sticky";
    this.desks.get(seat)?.scrollIntoView({ block: isBeside ? "nearest" : "center", inline: "center" });
  }

  turn() {
    this.isTurned = !this.isTurned;
    turnParts(this.picture);
  }

  /** Gives another picture of the chart the view that this one has now. @param {ParentNode} other */
  align(other) {
    if (this.isTurned !== this.wasTurned) turnParts(other);
  }
}

/** @param {ParentNode} root */
function turnParts(root) {
  for (const part of root.querySelectorAll("[data-turned]")) {
    const shown = part.getAttribute("transform") ?? "";
    part.setAttribute("transform", part.getAttribute("data-turned") ?? "");
    part.setAttribute("data-turned", shown);
  }
}
