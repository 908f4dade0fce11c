// All that could favour someone, in words, for the reader to compare with what was agreed.

/** @import { Checked } from "../check/check.js" */
/** @import { Person, Spec, StoredRound } from "../types.js" */
import { disguisedNames } from "../check/look-alikes.js";
import { say } from "../language.js";
import { groupsOf, positionsOf, sortedBy } from "../lists.js";
import { everyoneIn, withNumbers } from "../method/namesakes.js";
import { inOwnLanguage } from "../own-words.js";

/** The largest group with equal tickets is only counted, if it has this many people. */
const TOO_MANY_TO_NAME = 20;

/**
 * `["tea", "tea", "cake"]` gives `["tea (2)", "cake (1)"]`.
 * @param {string[]} texts
 */
function counted(texts, fewest = 1) {
  const kept = [...positionsOf(texts)].filter(([, positions]) => positions.length >= fewest);
  return kept.map(([text, positions]) => `${text} (${positions.length})`);
}

/** @type {(spec: Spec, person: Person) => string} */
const personShown = ({ names }, person) => (typeof person === "number" ? `${names[person]} (#${person + 1})` : person);

/**
 * @param {Spec} spec
 * @param {Person[][]} groups
 */
function groupsShown(spec, groups) {
  return groups.map((group) => group.map((person) => personShown(spec, person)).join(" / ")).join("\n");
}

/**
 * @param {Spec} spec
 * @param {Person[][]} limits Each is a person and a result, which in an exchange is a person too.
 */
function limitsShown(spec, limits) {
  /** @type {(result: Person) => string} */
  const resultShown = (result) => (spec.exchange ? personShown(spec, result) : inOwnLanguage(spec, `${result}`));
  return limits.map(([person, result]) => `${personShown(spec, person)} → ${resultShown(result)}`).join("\n");
}

/** @param {Spec} spec */
function teamsShown({ teams }) {
  if (typeof teams === "number") return `${teams}`;
  return teams?.map((team) => (Array.isArray(team) ? team.join(" ×") : team)).join(", ");
}

/** @param {Checked["everyone"]} everyone */
function balanceShown({ names, categoryLists }) {
  const lists = categoryLists.map((list) => {
    const categories = groupsOf([...list]).filter(([first]) => typeof list[first] === "string");
    return categories.map((members) => members.map((id) => names[id]).join(" / ")).join("\n");
  });
  return lists.join("\n\n");
}

/** @param {Checked["everyone"]} everyone */
function ratingsShown({ names, ratings }) {
  return ratings.flatMap((rating, id) => (typeof rating === "number" ? `${names[id]} ${rating}` : [])).join(", ");
}

/**
 * @param {Spec} spec
 * @param {number[]} tickets
 */
function ticketsShown({ names }, tickets) {
  const groups = sortedBy([...positionsOf(tickets)], ([, people]) => [people.length]);
  const lines = groups.map(([count, people], nth) => {
    const isOnlyCounted = nth === groups.length - 1 && people.length >= TOO_MANY_TO_NAME;
    const who = isOnlyCounted ? say("others", people.length) : people.map((person) => names[person]).join(", ");
    return `×${count}: ${who}`;
  });
  return lines.join("\n");
}

/**
 * @param {Spec} spec
 * @param {StoredRound} round
 * @param {number} roundsBefore
 */
function roundShown(spec, round, roundsBefore) {
  const { results, receivers, more = [], absent = [], excused = [] } = round;
  const names = withNumbers(everyoneIn(round), round.namesakes);
  const told = results?.map((result) => inOwnLanguage(spec, result));
  const got = told ?? receivers?.map((receiver) => names[receiver]) ?? [];
  const pairs = names.flatMap((name, nth) => (got[nth] && !absent.includes(nth) ? [`${name} → ${got[nth]}`] : []));
  pairs.push(...more.map(([person, duty]) => `${names[person]} → ${duty}`));
  const away = [
    ...absent.map((person) => names[person]),
    ...excused.map(([person, award]) => `${names[person]} (${award})`),
    ...names.slice(round.names.length),
  ];
  return `${round.date ?? roundsBefore + 1}. ${pairs.join(", ")}${away.length > 0 ? say("away", away.join(", ")) : ""}`;
}

/**
 * Quotes and escapes show what a word of version 1 could hide.
 * @param {string} word
 */
function wordShown(word) {
  const unseen = /[^\P{Z} ]|\p{Default_Ignorable_Code_Point}/gu;
  return `"${word.replace(unseen, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)}"`;
}

/**
 * The text of each row, by the word of its heading. An empty one is left out of the page.
 * @param {Checked} checked
 */
export function termsOf(checked) {
  const { spec, seed, fingerprint, words, leftOver, tickets, everyone, ofJoiners, gaps, isHidden } = checked;
  const namesNow = checked.names;
  /** @type {(text: string) => string} For what could tell a result, now or in an earlier round. */
  const unlessPrivate = (text) => (text && isHidden ? say("withheld") : text);
  const ticketLines = ticketsShown(spec, tickets ?? []);
  return {
    title: spec.title,
    date: spec.date,
    people: `${namesNow.length}`,
    twice: [...new Set([...counted(spec.names, 2), ...counted(namesNow, 2)])].join(", "),
    alike: disguisedNames(spec.names.concat(namesNow)).join("\n"),
    numbered: everyone.namesakes.map(([id, number]) => `${everyone.names[id]} #${number}`).join(", "),
    [spec.duties ? "duties" : "prizes"]: counted(spec.prizes ?? []).join(", "),
    blank: spec.prizes && spec.blank !== "-" ? `"${spec.blank}"` : "",
    reserves: spec.reserves > 0 ? `${spec.reserves}` : "",
    teams: teamsShown(spec),
    seats: spec.seats?.join("\n"),
    exchange: spec.exchange ? say(spec.circle ? "circle" : "yes") : "",
    absent: spec.absent.map((person) => personShown(spec, person)).join(", "),
    apart: groupsShown(spec, [...spec.apart, ...ofJoiners.apart]),
    together: groupsShown(spec, [...spec.together, ...ofJoiners.together]),
    avoid: unlessPrivate(limitsShown(spec, spec.avoid)),
    only: unlessPrivate(limitsShown(spec, [...spec.only, ...ofJoiners.only])),
    never: unlessPrivate(limitsShown(spec, [...spec.never, ...ofJoiners.never])),
    balance: balanceShown(everyone),
    ratings: ratingsShown(everyone),
    evenBy: spec.ratings ? `${say(spec.rating_by)}${spec.rating_gap === null ? "" : `, ≤ ${spec.rating_gap}`}` : "",
    gapPerHead: `${gaps?.perHead ?? ""}`,
    gapInTotal: `${gaps?.inTotal ?? ""}`,
    layout: spec.layout?.join(", "),
    tickets: spec.once ? unlessPrivate(ticketLines) : ticketLines,
    method: spec.sampling === "search" ? say(tickets ? "inTurn" : "searched") : "",
    rounds: unlessPrivate(spec.after.map((round, nth) => roundShown(spec, round, nth)).join("\n")),
    leftOver: unlessPrivate(leftOver.map((result) => inOwnLanguage(spec, result)).join(", ")),
    words: words?.map(wordShown).join(" "),
    fingerprint,
    seed: unlessPrivate(seed),
  };
}
