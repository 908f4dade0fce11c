// search.md, "Lowering costs".

/** @import { Cost, Walk } from "./walk.js" */
import { compareInTurn, sum } from "../../lists.js";
import { FEWEST_LAPS } from "./walk.js";

/**
 * @typedef {object} Lowering
 * @property {Cost[]} strict A move that raises one of these is never kept. They are weightier than the others.
 * @property {Cost[]} loose The weightiest first.
 * @property {Cost} [strength] That of the ratings, if it is among the loose.
 * @property {number} steps
 * @property {boolean} hasCheckpoints
 */

/** In each stage, a rise of 1 is kept once in so many times. */
const ODDS_OF_EACH_STAGE = [8, 16, 24, 32, 48, 64, 80, 96, 128, 160, 256, 512, 2048, 8192, 65536, 1048576];

/**
 * Leaves the walk at the best arrangement that it saw.
 * @param {Walk} walk
 * @param {Lowering} pass
 */
export function lower(walk, pass) {
  const costs = [...pass.strict, ...pass.loose];
  const stepsInAStage = Math.floor(pass.steps / ODDS_OF_EACH_STAGE.length);
  const totals = costs.map((cost) => cost.total());
  const changes = costs.map(() => 0);
  let best = [...walk.personAt];
  let bestTotals = [...totals];

  /** @param {number} odds */
  function keepsMove(odds) {
    for (let rank = 0; rank < costs.length; rank++) {
      changes[rank] = costs[rank].change();
      if (rank < pass.strict.length && changes[rank] > 0) return false;
    }
    const deciding = changes.findIndex((change) => change !== 0);
    if (deciding < 0) return true;
    if (costs[deciding] === walk.rules) return walk.dice.allow(changes[deciding], walk.oddsOfBreakingARule);
    return walk.dice.allow(costs[deciding] === pass.strength ? sum(changes) : changes[deciding], odds);
  }

  for (let step = 0; step < stepsInAStage * ODDS_OF_EACH_STAGE.length; step++) {
    const isCheckpoint = pass.hasCheckpoints && step % walk.stepsInALap === 0;
    if (isCheckpoint && compareInTurn(totals, bestTotals) === 0) best = [...walk.personAt];
    const mayEnd = pass.hasCheckpoints ? isCheckpoint && step >= FEWEST_LAPS * walk.stepsInALap : true;
    if (mayEnd && totals.every((total) => total === 0)) break;

    if (!walk.chooseMove() || !keepsMove(ODDS_OF_EACH_STAGE[Math.floor(step / stepsInAStage)])) continue;
    walk.moves.make();
    changes.forEach((change, rank) => (totals[rank] += change));
    if (compareInTurn(totals, bestTotals) < 0) {
      best = [...walk.personAt];
      bestTotals = [...totals];
    }
  }
  walk.returnTo(best);
}
