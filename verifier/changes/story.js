// What a change did to the others, in words. `had` has what each id had before it.

/** @import { Lineup, Member } from "./lineup.js" */
import { say } from "../language.js";
import { greatest, least } from "../lists.js";
import { givenPlaces } from "../method/spec.js";
import { inOwnLanguage } from "../own-words.js";

/** @type {(lineup: Lineup, had: Map<number, number>) => Member[]} */
const whoMoved = (lineup, had) => lineup.members.filter(({ id, got }) => had.get(id) !== got);

/**
 * @param {Lineup} lineup
 * @param {Map<number, number>} had
 */
export function newResultsSince(lineup, had) {
  const results = whoMoved(lineup, had).map(({ id, got }) => {
    const result = lineup.spec.exchange ? lineup.toldApart(got) : inOwnLanguage(lineup.spec, lineup.textOf(got));
    return `${lineup.toldApart(id)} → ${result}`;
  });
  return results.length > 0 ? say("newResults", results.join(", ")) : "";
}

/**
 * @param {Lineup} lineup
 * @param {Map<number, number>} had
 * @param {Member} leaver
 */
export function effectOfLeaving(lineup, had, leaver) {
  const { spec } = lineup;
  const moved = whoMoved(lineup, had);
  const result = inOwnLanguage(spec, lineup.textOf(leaver.got));
  if (spec.exchange) return newResultsSince(lineup, had);
  if (spec.prizes) {
    if (!lineup.isPrize(leaver.got)) return "";
    return moved.length > 0 ? say("passedOn", result, lineup.toldApart(moved[0].id)) : say("notPassedOn", result);
  }
  if (lineup.teams) {
    const smallest = least(lineup.teamSizes());
    const largest = greatest(lineup.teamSizes());
    return !givenPlaces(spec) && largest > smallest + 1 ? say("uneven", smallest, largest) : "";
  }
  const wasLast = leaver.got === lineup.members.length;
  return moved.length > 0 && !wasLast ? say("movedUp", result) : "";
}
