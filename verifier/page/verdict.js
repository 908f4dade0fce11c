// The answer that the page gives.

/** @import { Checked } from "../check/check.js" */
import { check } from "../check/check.js";
import { say } from "../language.js";
import { Impossible, Refusal } from "../refusals.js";
import { termsOf } from "./terms.js";

/**
 * @typedef {object} Verdict
 * @property {"yes" | "changed" | "no" | ""} colour
 * @property {string} answer
 * @property {string[]} reasons
 * @property {ReturnType<typeof termsOf>} [terms]
 * @property {Checked} [checked] It is there only if nothing is wrong, and no result is shown without it.
 */

/**
 * @param {Parameters<typeof check>} given
 * @returns {Verdict}
 */
export function verdictOn(...given) {
  try {
    const checked = check(...given);
    return checked.wrong.length > 0 ? verdictOnWrong(checked) : verdictOnRight(checked);
  } catch (error) {
    if (error instanceof Impossible) return { colour: "no", answer: say("noDraw"), reasons: [error.message] };
    if (error instanceof Refusal) return { colour: "", answer: say("cannot"), reasons: [error.message] };
    const reason = say(error instanceof SyntaxError ? "brokenJson" : "damaged");
    return { colour: "", answer: say("cannot"), reasons: [reason] };
  }
}

/**
 * @param {Checked} checked
 * @returns {Verdict}
 */
function verdictOnWrong(checked) {
  const people = checked.spec.names.join(", ");
  const terms = { ...termsOf(checked), people, leftOver: "", gap: "", fingerprint: "", seed: "" };
  return { colour: "no", answer: say("differs"), reasons: [...checked.wrong, say("listsAsGiven")], terms };
}

/**
 * @param {Checked} checked
 * @returns {Verdict}
 */
function verdictOnRight(checked) {
  const terms = termsOf(checked);
  const isChanged = checked.story.length > 0;
  const reasons = [
    ...(checked.isRecord ? [] : [say("sealedHasNoResults")]),
    ...checked.doubts,
    ...checked.story.map(({ who, effect }) => (checked.isHidden ? who : who + effect)),
    ...checked.story.flatMap(({ warning }) => warning || []),
    ...(isChanged ? [say("changesUnchecked")] : []),
    ...[terms.twice, terms.alike].filter(Boolean).map((names) => say("doubtfulNames", names)),
    ...checked.notes,
    say("agreed"),
  ];
  const details = { reasons, terms, checked };
  if (!checked.isRecord) return { colour: "", answer: say("onlySealed"), ...details };
  if (checked.doubts.length > 0) return { colour: "", answer: say("notYet"), ...details };
  if (isChanged) return { colour: "changed", answer: say("changed"), ...details };
  return { colour: "yes", answer: say(checked.fingerprint ? "followPosted" : "followSeed"), ...details };
}
