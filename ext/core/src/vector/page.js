"use strict";

// The paths are already in the picture. This only plays them. It keeps what it has shown in
// attributes and not in the style sheet, so that a saved PNG shows the same.
const board = document.getElementById("board");
const picture = board.querySelector("svg");
const [starts, paths, goals] = [".start", ".path", ".goal"].map((kind) => [...picture.querySelectorAll(kind)]);
const played = new Set();
let finished = 0;

function isolated(text) {
  return Object.assign(document.createElement("bdi"), { textContent: text });
}

// Keeps the head of a moving path in view on a board that scrolls.
function follow(path, animation, length) {
  if (animation.playState !== "running") return;
  const head = path.getPointAtLength(length * animation.effect.getComputedTiming().progress);
  const target = (head.x * picture.clientWidth) / picture.viewBox.baseVal.width - board.clientWidth / 2;
  board.scrollLeft += (target - board.scrollLeft) / 6;
  requestAnimationFrame(() => follow(path, animation, length));
}

async function walk(path, alone) {
  path.removeAttribute("visibility");
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const length = path.getTotalLength();
  const animation = path.animate(
    { strokeDasharray: [`${length}`, `${length}`], strokeDashoffset: [length, 0] },
    { duration: Math.min(600 + length, 2500) },
  );
  if (alone) follow(path, animation, length);
  await animation.finished;
}

async function play(line, alone) {
  if (played.has(line)) return;
  played.add(line);
  const [start, path] = [starts[line], paths[line]];
  const goal = goals[path.dataset.goal - 1];
  const [prize, color] = [goal.querySelector(".prize"), path.getAttribute("stroke")];
  start.querySelector("rect").setAttribute("stroke", color);
  await walk(path, alone);

  goal.querySelector(".lid").remove();
  prize.removeAttribute("visibility");
  prize.querySelector("rect").setAttribute("stroke", color);
  const result = document.createElement("li");
  result.append(isolated(start.textContent || "Nobody"), " → ", isolated(prize.textContent));
  result.style.borderColor = color;
  document.getElementById("results").append(result);
  if (++finished === starts.length) picture.querySelector(".cover")?.remove();
}

async function savePng() {
  const { width, height } = picture.viewBox.baseVal;
  // Twice the size is sharp on phones, which refuse a canvas of over 16 million pixels.
  const scale = Math.min(2, Math.sqrt(16e6 / (width * height)), 16e3 / Math.max(width, height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const context = canvas.getContext("2d");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => {
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(png), download: "amidakuji.png" }).click();
  });
}

starts.forEach((start, line) => {
  start.addEventListener("click", () => play(line, true));
  start.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    play(line, true);
  });
  if (start.classList.contains("chosen")) play(line, true);
});
document.getElementById("reveal-all").addEventListener("click", () => starts.forEach((_, line) => play(line, false)));
document.getElementById("save-png").addEventListener("click", savePng);
