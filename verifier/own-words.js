// What a draw names itself, such as `Team 2` or `front`, is shown in the reader's language.

/** @import { Spec } from "./types.js" */
import { say } from "./language.js";

/**
 * Users' own names for teams and prizes stay as they are.
 * @param {Spec} spec
 * @param {string} result Or a part of the plan.
 */
export function inOwnLanguage(spec, result) {
  const [, word = result, number] = result.match(/^(Team|Reserve|table|row) (\S+)$/) ?? [];
  const isOfTeams = word === "Team" && typeof spec.teams === "number";
  const isOfReserves = word === "Reserve" && spec.reserves > 0;
  if ((isOfTeams || isOfReserves) && /^\d+$/.test(number)) return say(word, number);
  const isOfPlan = spec.seats && ["front", "back", "table", "row"].includes(word);
  return isOfPlan ? say(word, number) : result;
}
