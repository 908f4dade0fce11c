// method.md, "Changes": the rules that hold for every change, and the two that earlier releases did not check.

/** @import { Lineup, Member } from "./lineup.js" */
import { countOf, groupsOf, sum } from "../lists.js";
import { givenPlaces, missedShare } from "../method/spec.js";

/**
 * Whether those members keep every rule, where the record says what they got.
 * @param {Lineup} lineup
 * @param {Member[]} movers
 */
export function keepEveryRule(lineup, movers) {
  const places = givenPlaces(lineup.spec);
  /** @type {(mover: Member) => boolean} */
  const hasRoom = ({ got }) => !places || lineup.teamSizes()[got] <= places[got];
  return movers.every((mover) => hasRoom(mover) && lineup.mayHave(mover.id, mover.got) && !partsAGroup(lineup, mover));
}

/**
 * In a row of desks, nobody sits between those who are together. They reach over no more desks than there
 * are of them, with those who have left.
 * @param {Lineup} lineup
 * @param {Member} member
 */
export function partsAGroup(lineup, member) {
  const { plan, members, leavers } = lineup;
  if (!plan || plan.hasTables) return false;
  return lineup.rules.together.some((group) => {
    const desks = members.filter(({ id }) => group.includes(id)).map(({ got }) => got);
    /** @type {(one: number, other: number) => number} */
    const steps = (one, other) => plan.stepsBetween(one, other);
    /** @type {(desk: number, one: number, other: number) => boolean} */
    const isOnTheWay = (desk, one, other) => steps(one, desk) + steps(desk, other) - steps(one, other) === 0;
    /** @type {(desk: number) => boolean} */
    const isBetween = (desk) => desks.some((one) => desks.some((other) => isOnTheWay(desk, one, other)));
    const hasAGap = plan.pairsSideBySide(desks) < desks.length - 1;
    const between = members.filter(({ id, got }) => hasAGap && !group.includes(id) && isBetween(got));
    if (!group.includes(member.id)) return between.includes(member);
    const size = countOf(group, (id) => leavers.has(id) || lineup.memberWith(id));
    return between.length > 0 || desks.some((desk) => steps(desk, member.got) >= size);
  });
}

/**
 * Makes the change, and says whether it left `balance` and `ratings` no worse.
 * @param {Lineup} lineup
 * @param {() => void} change
 */
export function evennessOf(lineup, change) {
  const [categories, gap] = [unevennessOfCategories(lineup), gapOf(lineup)];
  change();
  return {
    keepsBalance: unevennessOfCategories(lineup).every((now, nth) => now <= categories[nth]),
    keepsGap: gapOf(lineup) <= gap,
  };
}

/** @param {Lineup} lineup */
function gapOf(lineup) {
  const ratings = lineup.ratings();
  return ratings ? Math.max(ratings.gap(lineup.blocks()), ratings.wantedGap) : 0;
}

/** @param {Lineup} lineup */
function unevennessOfCategories(lineup) {
  return lineup.categoryLists.flatMap((list) => {
    const own = lineup.members.map(({ id }) => list[id]);
    const categories = groupsOf(own).filter(([first]) => typeof own[first] === "string");
    return categories.map((alike) => unevennessOf(lineup, alike));
  });
}

/**
 * @param {Lineup} lineup
 * @param {number[]} alike The positions of the members of one category.
 */
function unevennessOf(lineup, alike) {
  const { plan, members } = lineup;
  /** @type {(positions: number[]) => number[]} */
  const gotBy = (positions) => positions.map((position) => members[position].got);
  if (plan && !plan.hasTables) return plan.pairsSideBySide(gotBy(alike));
  const hasShares = plan || givenPlaces(lineup.spec);
  const sizes = plan?.sizesForShares(lineup.blocks().map(gotBy));
  const ofEachBlock = lineup.blocks().map((block, nth) => {
    const count = countOf(block, (position) => alike.includes(position));
    const [size, blocks] = sizes?.[nth] ?? [block.length, 1];
    return hasShares ? missedShare(count, (alike.length * size) / (blocks * members.length)) : count ** 2;
  });
  return sum(ofEachBlock);
}
