// Which method a draw takes, and method.md, "A draw without rules".

/** @import { Problem } from "./problem.js" */
import { insistPossible } from "../refusals.js";
import { roundInTurn, ticketsInTurn } from "./in-turn.js";
import { MOST_TO_SEARCH, offersOfLeastCost } from "./least-cost.js";
import { Numbers } from "./numbers.js";
import { costsOfRound } from "./rounds.js";
import { search } from "./search/search.js";
import { drawTickets } from "./tickets.js";
import { drawUnderRules } from "./tries.js";

/**
 * What each line gets.
 * @param {Problem} problem
 * @param {string} seed
 * @returns {number[]}
 */
export function draw(problem, seed) {
  const { spec, tickets } = problem;
  const isExact = spec.sampling === "exact";
  if (tickets) return isExact ? drawTickets(problem, tickets, seed) : ticketsInTurn(problem, tickets, seed);

  const hasPastAsARule = problem.rounds.length > 0 && spec.method > 1 && !problem.teams && !problem.plan;
  if (hasPastAsARule && (isExact || !spec.circle)) {
    insistPossible(problem.lines <= MOST_TO_SEARCH, "after");
    const offers = offersOfLeastCost(problem, costsOfRound(problem));
    return isExact ? drawUnderRules(problem, seed, offers) : roundInTurn(problem, offers, seed);
  }
  if (!isExact) return search(problem, seed);

  const hasRules = spec.apart.length || spec.together.length || spec.avoid.length || spec.circle || spec.balance;
  return hasRules ? drawUnderRules(problem, seed) : drawWithoutRules(problem, seed);
}

/**
 * @param {Problem} problem
 * @param {string} seed
 */
function drawWithoutRules(problem, seed) {
  const numbers = new Numbers(seed, "goals");
  let goals = numbers.shuffle(problem.lines);
  while (problem.spec.exchange && goals.some((goal, line) => goal === line)) goals = numbers.shuffle(problem.lines);
  if (!problem.teams) return goals;
  const teamOf = problem.teamOfEachGoal(new Numbers(seed, "teams"));
  return goals.map((goal) => teamOf[goal]);
}
