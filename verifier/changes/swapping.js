// method.md, "Changes": two people trade their results.

/** @import { Lineup, Member } from "./lineup.js" */
import { countOf, eachPair, range, sum } from "../lists.js";
import { categoriesOf, givenPlaces, missedShare } from "../method/spec.js";

/**
 * Returns whether the rules allow it.
 * @param {Lineup} lineup
 * @param {Member} one
 * @param {Member} other
 */
export function swap(lineup, one, other) {
  if (lineup.spec.exchange || one.got === other.got) return false;
  const before = unevenness(lineup);
  [one.got, other.got] = [other.got, one.got];
  const isAsEven = unevenness(lineup).every((now, nth) => now <= before[nth]);
  return isAsEven && lineup.mayHave(one.id, one.got) && lineup.mayHave(other.id, other.got);
}

/**
 * A number for each category, and one for the ratings. No swap may raise any.
 * @param {Lineup} lineup
 */
function unevenness(lineup) {
  const numbers = categoriesOf(lineup.spec).map((category) => unevennessOf(lineup, category));
  const ratings = lineup.ratings();
  if (ratings) numbers.push(Math.max(ratings.gap(lineup.blocks()), ratings.wantedGap));
  return numbers;
}

/**
 * @param {Lineup} lineup
 * @param {number[]} category The ids of its people.
 */
function unevennessOf(lineup, category) {
  const { plan, members } = lineup;
  const alike = range(members.length).filter((position) => category.includes(members[position].id));
  if (plan && !plan.hasTables) {
    let neighbours = 0;
    eachPair([alike], (one, other) => (neighbours += Number(plan.areNeighbours(members[one].got, members[other].got))));
    return neighbours;
  }
  const hasShares = plan || givenPlaces(lineup.spec);
  const ofEachBlock = lineup.blocks().map((block) => {
    const count = countOf(block, (position) => alike.includes(position));
    return hasShares ? missedShare(count, (alike.length * block.length) / members.length) : count ** 2;
  });
  return sum(ofEachBlock);
}
