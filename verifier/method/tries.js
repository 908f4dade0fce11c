// method.md, "A draw under rules".

/** @import { Lines } from "../types.js" */
import { countOf, groupsOf, range, repeated, sortedBy, sum } from "../lists.js";
import { tooTight } from "../refusals.js";
import { DEFAULTS, NOBODY } from "../types.js";
import { Numbers } from "./numbers.js";
import { Problem } from "./problem.js";
import { balanceLists, missedShare } from "./spec.js";

/**
 * @typedef {object} Ruled Someone whom a rule names.
 * @property {number} person
 * @property {number[]} apartFrom
 * @property {number[]} togetherWith
 * @property {boolean[]} isOffered For each award.
 */

/**
 * @param {number} tries
 * @param {() => number[] | null} tryOnce
 */
export function firstSuccess(tries, tryOnce) {
  for (let tried = 0; tried < tries; tried++) {
    const sample = tryOnce();
    if (sample) return sample;
  }
  throw tooTight();
}

/**
 * @param {Problem} problem
 * @param {string} seed
 * @param {boolean[][]} [offers] For a round, the awards that each line is offered.
 */
export function drawUnderRules(problem, seed, offers) {
  const numbers = new Numbers(seed, "rules");
  const ruled = ruledPeople(problem, offers);
  const turns = turnsWithBounds(problem, ruled);
  const tries = mostTries(problem, problem.spec.balance ? problem.lines : ruled.length, Boolean(offers));
  if (!problem.spec.balance) return firstSuccess(tries, () => pickOnce(problem, turns, numbers));
  const lists = balanceLists(problem.spec).map(groupsOf);
  return firstSuccess(tries, () => dealOnce(problem, ruled, lists, numbers));
}

/**
 * For lines that are no people, and so have no rules but their offers.
 * @param {Lines} lines
 * @param {boolean[][]} offers
 * @param {string} seed
 */
export function drawAmongOffers({ lines, awards, awardOf }, offers, seed) {
  const noRules = new Problem({ ...DEFAULTS, names: [""] }, null, []);
  return drawUnderRules(Object.assign(noRules, { lines, awards, awardOf }), seed, offers);
}

/**
 * method.md, "Giving up".
 * @param {Problem} problem
 * @param {number} people
 * @param {boolean} isRound
 */
function mostTries({ spec, awards }, people, isRound) {
  let work = 1e9;
  if (spec.seats || balanceLists(spec).length > 1) work = 1e8;
  if (isRound) work = 3e7;
  return Math.max(200, Math.floor(work / (people * (awards.length + 30))));
}

/**
 * @param {Problem} problem
 * @param {boolean[][]} [offers]
 * @returns {Ruled[]}
 */
function ruledPeople(problem, offers) {
  const { spec, rules, awards } = problem;
  const inGroups = new Set([rules.apart, rules.together].flat(2));
  const isRuled = (/** @type {number} */ person) => spec.exchange || inGroups.has(person) || rules.isBarred(person);
  const people = offers ? range(problem.lines) : range(spec.names.length).filter(isRuled);
  return people.map((person) => {
    const apartFrom = rules.keptApartFrom(person);
    /** @type {(award: number) => boolean} */
    const mayBeOffered = (award) =>
      spec.exchange ? award !== person && !apartFrom.includes(award) : !problem.avoids(person, award);
    const isOffered = offers?.[person] ?? range(awards.length).map(mayBeOffered);
    return { person, apartFrom, togetherWith: rules.keptTogetherWith(person), isOffered };
  });
}

/**
 * @param {Problem} problem
 * @param {Ruled} ruled
 * @param {number} award
 * @param {number[]} awarded The award of each who has one so far.
 */
function breaksARule(problem, { person, apartFrom, togetherWith }, award, awarded) {
  const { teams, rules, desks } = problem;
  if (problem.avoids(person, award)) return true;
  if (!teams) {
    const deskOf = (/** @type {number} */ other) => desks[awarded[other]];
    return rules.breaksAGroupAt(person, desks[award], deskOf) || rules.leavesAGapAt(person, desks[award], deskOf);
  }
  const isInAnotherTeam = (/** @type {number} */ other) => awarded[other] !== undefined && awarded[other] !== award;
  return apartFrom.some((other) => awarded[other] === award) || togetherWith.some(isInAnotherTeam);
}

/**
 * One try with `balance`.
 * @param {Problem} problem
 * @param {Ruled[]} ruled
 * @param {number[][][]} lists The members of each category of each list.
 * @param {Numbers} numbers
 */
function dealOnce(problem, ruled, lists, numbers) {
  const teams = problem.awards.length;
  const dealtList = lists.find((list) => list.every((category) => category.length % teams === 0)) ?? lists[0];
  const teamOrder = numbers.shuffle(teams);
  const people = numbers.shuffled(dealtList).flatMap((category) => numbers.shuffled(category));
  const teamOf = repeated(people.length, 0);
  people.forEach((person, turn) => (teamOf[person] = teamOrder[turn % teams]));

  /** @type {(category: number[]) => boolean} */
  const isUneven = (category) =>
    range(teams).some((team) => {
      const count = countOf(category, (person) => teamOf[person] === team);
      return missedShare(count, category.length / teams) > 0;
    });
  if (ruled.some((one) => breaksARule(problem, one, teamOf[one.person], teamOf))) return null;
  return lists.some((list) => list !== dealtList && list.some(isUneven)) ? null : teamOf;
}

/**
 * The number of goals in the awards that someone is offered.
 * @param {Problem} problem
 * @param {boolean[]} isOffered
 */
function roomIn({ teams, sizes, lines, awardOf }, isOffered) {
  if (sizes) return sum(sizes.filter((_, team) => isOffered[team]));
  if (!teams) return countOf(awardOf, (award) => isOffered[award]);
  const offeredTeams = countOf(isOffered, Boolean);
  return offeredTeams * Math.floor(lines / teams.length) + Math.min(lines % teams.length, offeredTeams);
}

/**
 * The ruled people in the order of their turns, each with the bound of their number.
 * @param {Problem} problem
 * @param {Ruled[]} ruled
 */
function turnsWithBounds(problem, ruled) {
  const { spec, lines, awards } = problem;
  const alike = groupsOf(ruled.map((one) => `${one.isOffered}`)).flatMap((peers) =>
    peers.map((nth) => ({ ...ruled[nth], firstPeer: peers[0], room: roomIn(problem, ruled[nth].isOffered) })),
  );
  const inOrder = sortedBy(alike, ({ room, firstPeer, person }) => [room, firstPeer, person]);
  return inOrder.map((one, turn) => {
    const withheld = range(awards.length).filter((award) => !one.isOffered[award]);
    const rivals = countOf(inOrder.slice(0, turn), (earlier) => withheld.every((award) => !earlier.isOffered[award]));
    const freeGoals = spec.circle ? Math.max(lines - turn - 1, 1) : lines - turn;
    const bound = Math.min(one.room - rivals, freeGoals);
    if (bound <= 0) throw tooTight();
    return { ...one, bound };
  });
}

/**
 * The first giver of the chain that ends at that person. A gift to them would close a loop.
 * @param {number} person
 * @param {number[]} receiverOf
 */
function startOfChain(person, receiverOf) {
  let start = person;
  while (receiverOf.includes(start)) start = receiverOf.indexOf(start);
  return start;
}

/**
 * One try without `balance`.
 * @param {Problem} problem
 * @param {(Ruled & {bound: number})[]} turns
 * @param {Numbers} numbers
 */
function pickOnce(problem, turns, numbers) {
  const free = problem.teams
    ? problem.teamOfEachGoal(numbers).map((team) => ({ award: team, gets: team }))
    : problem.awardOf.map((award, goal) => ({ award, gets: goal }));
  free.sort((one, other) => one.award - other.award);

  /** @type {number[]} */
  const awarded = [];
  /** @type {number[]} */
  const sample = [];
  for (const one of turns) {
    const leftOut = problem.spec.circle && free.length > 1 ? startOfChain(one.person, awarded) : NOBODY;
    const choices = free.filter(({ award }) => one.isOffered[award] && award !== leftOut);
    const chosen = choices[numbers.below(one.bound)];
    if (!chosen || breaksARule(problem, one, chosen.award, awarded)) return null;
    awarded[one.person] = chosen.award;
    sample[one.person] = chosen.gets;
    free.splice(free.indexOf(chosen), 1);
  }

  const otherLines = range(problem.lines).filter((line) => sample[line] === undefined);
  numbers.shuffled(free).forEach(({ gets }, nth) => (sample[otherLines[nth]] = gets));
  return sample;
}
