// The words of a page, from the table that the core writes above this.

if ("followsBrowser" in document.documentElement.dataset) {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => LANGUAGES.includes(code));
  document.documentElement.lang = wanted ?? LANGUAGES[0];
}

/** @param {string} key @param {(string | number)[]} values what stands for {0}, {1} and so on */
function say(key, ...values) {
  const sentence = WORDS[key][LANGUAGES.indexOf(document.documentElement.lang)];
  return sentence.replace(/\{(\d)\}/g, (_, position) => `${values[position]}`);
}

/** A prize in the page's language, if the draw made it up itself, as it does "Team 2".
 * @param {string} prize @param {string} numbered the word that such prizes begin with, or nothing */
function sayPrize(prize, numbered) {
  const [, word, number] = (numbered && /^(\w+) (\d+|\?)$/.exec(prize)) || [];
  return word === numbered ? say(word, number) : prize;
}

/** @param {ParentNode} root @param {string} [numbered] as for sayPrize */
function translate(root, numbered = "") {
  for (const prize of numbered ? root.querySelectorAll(".prize, .heading, #result") : []) {
    const said = sayPrize(prize.textContent ?? "", numbered);
    if (said !== prize.textContent) prize.textContent = said;
  }
  for (const worded of root.querySelectorAll("[data-word]")) worded.textContent = say(worded.getAttribute("data-word") ?? "", worded.getAttribute("data-value") ?? "");
  for (const labelled of root.querySelectorAll("[data-word-label]")) {
    const label = say(labelled.getAttribute("data-word-label") ?? "");
    labelled.setAttribute("aria-label", label);
    if (labelled instanceof HTMLInputElement) labelled.placeholder = label;
  }
}

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** An element that holds text as text. @param {string} tag @param {(string | Node)[]} children */
function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Makes a part of an SVG act as a button. @param {Element} target @param {() => void} action */
function onPress(target, action) {
  target.addEventListener("click", action);
  target.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    action();
  });
}

/** Safari sends the Enter that ends Japanese input with the code 229. @param {KeyboardEvent} event */
const isEnter = (event) => event.key === "Enter" && !event.isComposing && event.keyCode !== 229;

