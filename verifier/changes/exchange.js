// method.md, "Changes": mending an exchange in which one giver has a receiver that they may not have.

/** @import { Numbers } from "../method/numbers.js" */
/** @import { Lineup, Member } from "./lineup.js" */
import { giftsOf } from "../method/rounds.js";

/** @typedef {(giver: Member, receiver: number) => boolean} MayGive */

/**
 * Tries with every earlier gift forbidden, then with those of the last round, and then with none.
 * @param {Lineup} lineup
 * @param {(mayGive: MayGive) => boolean} mend It changes nothing unless it succeeds.
 */
export function withFewestRepeats(lineup, mend) {
  const rounds = lineup.past();
  return [rounds, rounds.slice(-1), []].some((forbiddenRounds) => {
    const forbidden = new Set(forbiddenRounds.flatMap(giftsOf).map((gift) => gift.join(" ")));
    return mend(({ id }, receiver) => !forbidden.has(`${id} ${receiver}`) && lineup.mayHave(id, receiver));
  });
}

/**
 * Each takes the next one's receiver, and the last takes the first one's.
 * @param {Member[]} chain
 */
function passRound(chain) {
  const receivers = chain.map((member) => member.got);
  chain.forEach((member, nth) => (member.got = receivers[(nth + 1) % chain.length]));
}

/**
 * Searches by breadth for the shortest chain. In a circle, only chains of two count.
 * @param {Lineup} lineup
 * @param {Member} trader
 * @param {MayGive} mayGive
 * @param {Numbers} numbers
 */
export function trade(lineup, trader, mayGive, numbers) {
  const unreached = new Set(numbers.shuffled(lineup.members));
  unreached.delete(trader);
  const chains = [[trader]];
  for (const chain of chains) {
    const last = chain[chain.length - 1];
    for (const next of [...unreached].filter(({ got }) => mayGive(last, got))) {
      if (mayGive(next, trader.got)) {
        passRound([...chain, next]);
        return true;
      }
      unreached.delete(next);
      if (!lineup.spec.circle) chains.push([...chain, next]);
    }
  }
  return false;
}

/**
 * Two new receivers would split a circle, so the giver and two others pass theirs round.
 * @param {Lineup} lineup
 * @param {Member} giver
 * @param {MayGive} mayGive
 * @param {Numbers} numbers
 */
export function cutCircle(lineup, giver, mayGive, numbers) {
  const others = numbers.shuffled(lineup.members).filter((member) => member !== giver);
  const loop = [giver];
  while (loop.length < lineup.members.length) loop.push(lineup.memberWith(loop[loop.length - 1].got) ?? giver);

  for (const second of others.filter(({ got }) => mayGive(giver, got))) {
    const furtherRound = new Set(loop.slice(loop.indexOf(second) + 1));
    const third = others.find((one) => furtherRound.has(one) && mayGive(second, one.got) && mayGive(one, giver.got));
    if (third) {
      passRound([giver, second, third]);
      return true;
    }
  }
  return false;
}
