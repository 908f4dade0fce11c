// method.md, "Changes". Each function returns whether the rules allow the change.

/** @import { Numbers } from "../method/numbers.js" */
/** @import { Plan } from "../method/plan.js" */
/** @import { Lineup, Member } from "./lineup.js" */
import { countOf, least, range, sortedBy } from "../lists.js";
import { Matching } from "../method/in-turn.js";
import { turnsOf } from "../method/rounds.js";
import { givenPlaces } from "../method/spec.js";
import { cutCircle, trade, withFewestRepeats } from "./exchange.js";

/**
 * @param {Lineup} lineup
 * @param {Member} leaver
 * @param {() => Numbers} freshNumbers
 */
export function leave(lineup, leaver, freshNumbers) {
  const { spec } = lineup;
  lineup.remove(leaver);
  if (lineup.members.length < (spec.exchange ? 2 : 1)) return false;
  if (spec.exchange) {
    const giver = lineup.members.find(({ got }) => got === leaver.id) ?? leaver;
    giver.got = leaver.got;
    const mend = spec.circle ? cutCircle : trade;
    return withFewestRepeats(
      lineup,
      (mayGive) => mayGive(giver, giver.got) || mend(lineup, giver, mayGive, freshNumbers()),
    );
  }
  if (lineup.isPrize(leaver.got)) passPrizeOn(lineup, leaver.got);
  return spec.prizes || lineup.teams || lineup.plan ? true : closeUpOrder(lineup);
}

/**
 * @param {Lineup} lineup
 * @param {number} id
 * @param {() => Numbers} freshNumbers
 */
export function join(lineup, id, freshNumbers) {
  const { spec, members, plan } = lineup;
  if (spec.prizes) return false;
  if (spec.exchange) {
    const joiner = { id, got: id };
    members.push(joiner);
    return withFewestRepeats(lineup, (mayGive) => trade(lineup, joiner, mayGive, freshNumbers()));
  }
  if (plan || lineup.teams) {
    const choices = plan ? desksForJoiner(lineup, plan, id) : teamsForJoiner(lineup, id);
    if (choices.length === 0) return false;
    members.push({ id, got: choices[freshNumbers().below(choices.length)] });
    return true;
  }
  members.push({ id, got: members.length });
  return closeUpOrder(lineup);
}

/**
 * The reserves come first. After them, it goes by whose turn it is, and then by the order of the goals.
 * @param {Lineup} lineup
 * @param {number} goal
 */
function passPrizeOn(lineup, goal) {
  const prize = lineup.textOf(goal);
  const prizes = lineup.spec.prizes?.length ?? 0;
  const turns = turnsOf(lineup.past(), lineup.names.length, [prize]);
  const candidates = lineup.members.filter(({ id, got }) => !lineup.isPrize(got) && lineup.mayHave(id, goal));
  const reserves = candidates.filter(({ got }) => got >= prizes && got < prizes + lineup.spec.reserves);
  const [heir] = [
    ...sortedBy(reserves, ({ got }) => [got]),
    ...sortedBy(candidates, ({ id, got }) => [
      Number(turns[id].last.includes(prize)),
      -turns[id].owed[0],
      Number(got < prizes),
      got,
    ]),
  ];
  if (heir) heir.got = goal;
  else lineup.leftOver.push(goal);
}

/**
 * Each place in turn goes to the foremost of those who may have it, and leave a way for the rest.
 * @param {Lineup} lineup
 */
function closeUpOrder(lineup) {
  const queue = sortedBy(lineup.members, ({ got }) => [got]);
  const matching = new Matching(queue.length, (nth, place) => lineup.mayHave(queue[nth].id, place));
  if (!matching.isPossible) return false;
  const waiting = range(queue.length);
  for (const place of range(queue.length)) {
    const foremost = waiting.findIndex((nth) => matching.giveNext(nth));
    const [nth] = waiting.splice(foremost, 1);
    queue[nth].got = place;
  }
  return true;
}

/**
 * The empty desks that are allowed, in the foremost row that has any.
 * @param {Lineup} lineup
 * @param {Plan} plan
 * @param {number} id
 */
function desksForJoiner(lineup, { desks }, id) {
  const allowed = range(desks.length).filter((desk) => lineup.mayHave(id, desk));
  return allowed.filter((desk) => desks[desk].row === desks[allowed[0]].row);
}

/** @type {(items: number[], costOf: (item: number) => number) => number[]} */
const thoseWithLeast = (items, costOf) => {
  const costs = items.map(costOf);
  const leastCost = least(costs);
  return items.filter((_, nth) => costs[nth] === leastCost);
};

/**
 * Of the teams that are allowed, the least full, and of those the ones where they have had the fewest meetings.
 * @param {Lineup} lineup
 * @param {number} id
 */
function teamsForJoiner(lineup, id) {
  const places = givenPlaces(lineup.spec);
  const sizes = lineup.teamSizes();
  const allowed = range(sizes.length).filter((team) => lineup.mayHave(id, team) && sizes[team] !== places?.[team]);
  const leastFull = thoseWithLeast(allowed, (team) => sizes[team] / (places?.[team] ?? 1));

  const ownRounds = lineup.past().filter(({ people }) => people.includes(id));
  const earlierMates = ownRounds.flatMap(({ people, results = [] }) => {
    const team = results[people.indexOf(id)];
    return people.filter((_, then) => results[then] === team);
  });
  return thoseWithLeast(leastFull, (team) => countOf(earlierMates, (mate) => lineup.memberWith(mate)?.got === team));
}
