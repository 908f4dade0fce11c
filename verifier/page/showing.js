// Putting a verdict on the page. Everything from the file is shown as text.

/** @import { Checked } from "../check/check.js" */
/** @import { Desk } from "../method/plan.js" */
/** @import { Player } from "../types.js" */
/** @import { Verdict } from "./verdict.js" */
import { fold } from "../files/fingerprints.js";
import { say } from "../language.js";
import { AISLE, NO_DESK, Plan } from "../method/plan.js";
import { inOwnLanguage } from "../own-words.js";

const MOST_ROWS_SHOWN = 500;

/** @type {string[][]} The cells of each row that the search box looks through. */
let resultRows = [];

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {(string | Node)[]} children
 * @param {{className?: string, dir?: string}} [properties]
 */
function make(tag, children, properties) {
  const made = Object.assign(document.createElement(tag), { dir: "auto" }, properties);
  made.append(...children);
  return made;
}

/** @param {Verdict} verdict */
export function showVerdict({ colour, answer, reasons, terms, checked }) {
  element("verdict").className = colour;
  element("verdict").hidden = false;
  element("answer").textContent = answer;
  element("reasons").replaceChildren(...reasons.map((reason) => make("li", [reason])));

  const termRows = Object.entries(terms ?? {}).flatMap(([term, text]) =>
    text ? [make("tr", [make("th", [say(term)]), make("td", [text])])] : [],
  );
  element("details").hidden = !terms;
  element("terms").replaceChildren(...termRows);

  const showsResults = checked && !checked.isHidden;
  resultRows = showsResults ? rowsOf(checked) : [];
  element("disclose").hidden = !checked?.isHidden;
  element("outcome").hidden = !showsResults;
  element("results-title").textContent = say(checked?.isRecord ? "results" : "wouldGive");
  element("chart").replaceChildren(...(showsResults && checked.spec.seats ? chartOf(checked.spec.seats) : []));
  showResults();
}

/** @param {Player} player */
function movesShown({ line, rungs }) {
  return [say("tookLine", line), ...rungs.map(([left, row]) => say("rung", left, left + 1, row))].join("\n");
}

/** @param {Checked} checked */
function rowsOf({ spec, results, players, story }) {
  return results.map(([name, result], position) => {
    // After a change, the positions are no longer those of the players.
    const player = story.length > 0 ? players?.find((one) => one.name === name) : players?.[position];
    return [name, inOwnLanguage(spec, result), ...(player ? [movesShown(player)] : [])];
  });
}

export function showResults() {
  /** @type {(text: string) => string} */
  const spelling = (text) => fold(text).replace(/\s/g, "");
  const wanted = spelling(element("search").value);
  const found = wanted ? resultRows.filter(([name]) => spelling(name).includes(wanted)) : resultRows;
  const rows = found.slice(0, MOST_ROWS_SHOWN);
  if (found.length === 0) rows.push([say("noSuchName")]);
  if (found.length > MOST_ROWS_SHOWN) rows.push([say("more", found.length - MOST_ROWS_SHOWN)]);
  /** @type {(text: string) => Node} */
  const cellOf = (text) => make("td", [text]);
  element("results").replaceChildren(...rows.map((cells) => make("tr", cells.map(cellOf))));
}

/**
 * @param {Desk} desk
 * @param {string} name
 */
function deskShown({ label, table }, name) {
  const caption = table ? `${label} · ${table.normalize("NFKC")}` : label;
  return make("div", [make("small", [caption]), name], { className: table ? "desk at-table" : "desk" });
}

/**
 * The plan, with each name on its desk.
 * @param {string[]} picture
 */
function chartOf(picture) {
  const { desks } = new Plan(picture);
  const nameAt = new Map(resultRows.map(([name, seat]) => [seat, name]));
  let desksShown = 0;
  /** @param {string} sign */
  function cellOf(sign) {
    if (sign === AISLE) return make("div", [], { className: "aisle" });
    if (sign === NO_DESK) return make("div", []);
    const desk = desks[desksShown++];
    return deskShown(desk, nameAt.get(desk.label) ?? "");
  }
  return [make("p", [say("front")]), ...picture.map((row) => make("div", [...row].map(cellOf), { dir: "ltr" }))];
}
