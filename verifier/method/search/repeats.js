// search.md, "Repeats": what the earlier rounds speak against.

/** @import { Round } from "../../types.js" */
/** @import { Problem } from "../problem.js" */
/** @import { PairCosts } from "./costs.js" */
import { ascending, countOf, eachPair, greatest, groupsOf, least, range, repeated, sorted, sum } from "../../lists.js";
import { NOBODY } from "../../types.js";
import { Plan, thirdsOf } from "../plan.js";
import { giftsOf } from "../rounds.js";
import { fillersOf, noCosts } from "./costs.js";

/** Meetings past this many more than the rarest all cost the same. */
const MOST_MEETINGS = 30;
/** Marks two whom a rule keeps apart or together, so that the search has no say in whether they meet. */
const DECIDED_BY_A_RULE = -1;

/**
 * The weightiest first.
 * @param {Problem} problem
 * @returns {PairCosts[]}
 */
export function repeats(problem) {
  if (problem.teams) return repeatsInTeams(problem);
  if (problem.plan) return repeatsAtDesks(problem);
  return problem.spec.exchange ? repeatedGifts(problem) : repeatedTurns(problem);
}

/**
 * Turns how often each two met into a cost.
 * @param {Problem} problem
 * @param {PairCosts} costs
 */
function weighMeetings({ rules, lines }, costs) {
  const met = costs.ofMates;
  eachPair([...rules.apart, ...rules.together], (one, other) => (met[one][other] = DECIDED_BY_A_RULE));
  let fewest = Infinity;
  eachPair([range(lines)], (one, other) => {
    if (met[one][other] !== DECIDED_BY_A_RULE) fewest = Math.min(fewest, met[one][other]);
  });
  const weigh = (/** @type {number} */ times) => Math.min(Math.max(times - fewest, 0), MOST_MEETINGS) ** 3;
  return { ...costs, ofMates: met.map((row) => row.map(weigh)) };
}

/**
 * Each team of a round: how large it was, and those of it who are here now.
 * @param {Round} round
 */
function teamsIn({ results = [], absent = [], people }) {
  const teams = groupsOf(results).filter(([first]) => !absent.includes(first));
  return teams.map((team) => ({
    size: team.length,
    members: team.map((then) => people[then]).filter((person) => person !== NOBODY),
  }));
}

/** @param {Problem} problem */
function repeatsInTeams(problem) {
  const met = noCosts(problem);
  const timesInLarger = repeated(problem.lines, 0);
  for (const teams of problem.rounds.map(teamsIn)) {
    const smallest = least(teams.map((team) => team.size));
    for (const { size, members } of teams) {
      eachPair([members], (one, other) => met.ofMates[one][other]++);
      if (size > smallest) members.forEach((person) => timesInLarger[person]++);
    }
  }
  const meetings = weighMeetings(problem, met);

  const { sizes, spec } = problem;
  const areEqual = sizes ? least(sizes) === greatest(sizes) : fillersOf(problem).length === 0;
  if (areEqual || spec.method === 1) return [meetings];
  const slack = sizes ? 1 : 2;
  return [smallTeamsOutOfTurn(problem, timesInLarger, slack), meetings, smallTeamsOutOfTurn(problem, timesInLarger, 0)];
}

/**
 * The smallest teams are for those who have most often been in a larger one.
 * @param {Problem} problem
 * @param {number[]} timesInLarger
 * @param {number} slack
 */
function smallTeamsOutOfTurn(problem, timesInLarger, slack) {
  const { sizes, lines, awards } = problem;
  const fewest = least(timesInLarger);
  const leads = timesInLarger.map((times) => Math.max(times - fewest - slack, 0));
  const greatestLead = greatest(leads);
  const shortfalls = leads.map((lead) => greatestLead - lead);

  // Of even teams, the smallest are those with a filler.
  const smallestSize = sizes ? least(sizes) : Math.floor(lines / awards.length);
  const smallestTeams = range(awards.length).filter((team) => sizes?.[team] === smallestSize);
  const fillers = fillersOf(problem);
  const costs = noCosts(problem);
  shortfalls.forEach((shortfall, person) => {
    for (const team of smallestTeams) costs.ofAward[person][team] = shortfall;
    for (const filler of fillers) costs.ofMates[person][filler] = costs.ofMates[filler][person] = shortfall;
  });
  const peopleInSmallest = (smallestTeams.length + fillers.length) * smallestSize;
  costs.floor = sum(sorted(shortfalls, ascending).slice(0, peopleInSmallest));
  return costs;
}

/**
 * The same neighbour, the same seat, and the same third of the rows.
 * @param {Problem} problem
 */
function repeatsAtDesks(problem) {
  const met = noCosts(problem, { hasMates: true });
  const sameSeat = noCosts(problem);
  const sameThird = noCosts(problem);
  const thirdsNow = thirdsOf(problem.awards);
  for (const { people, results = [], seats = [] } of problem.rounds) {
    const plan = new Plan(seats, problem.spec.method);
    const desks = results.map((seat) => plan.labels.indexOf(seat));
    const thirds = thirdsOf(results);
    const stayers = range(people.length).filter((then) => people[then] !== NOBODY);
    eachPair([stayers], (one, other) => {
      if (plan.areNeighbours(desks[one], desks[other])) met.ofMates[people[one]][people[other]]++;
    });
    for (const then of stayers) {
      problem.awards.forEach((seat, award) => {
        if (seat === results[then]) sameSeat.ofAward[people[then]][award]++;
        if (thirdsNow[award] === thirds[then]) sameThird.ofAward[people[then]][award]++;
      });
    }
  }
  return [weighMeetings(problem, met), sameSeat, sameThird];
}

/**
 * How often each gave to each, and in which round last.
 * @param {Problem} problem
 */
function repeatedGifts(problem) {
  const times = noCosts(problem);
  const lastRound = noCosts(problem);
  problem.rounds.forEach((round, roundsBefore) => {
    for (const [giver, receiver] of giftsOf(round)) {
      times.ofAward[giver][receiver]++;
      lastRound.ofAward[giver][receiver] = roundsBefore + 1;
    }
  });
  return [times, lastRound];
}

/**
 * For prizes and an order, by method 1.
 * @param {Problem} problem
 */
function repeatedTurns(problem) {
  const { spec, awards, awardOf } = problem;
  /** @type {string[][]} */
  const histories = range(problem.lines).map(() => []);
  for (const { people, results = [] } of problem.rounds) {
    people.forEach((person, then) => histories[person]?.push(results[then] || spec.blank));
  }

  const copies = awards.map((_, award) => countOf(awardOf, (own) => own === award));
  const wholeTurns = noCosts(problem);
  const hadItLast = noCosts(problem);
  const partTurns = noCosts(problem);
  histories.forEach((history, person) => {
    const times = awards.map((text) => countOf(history, (result) => result === text));
    const turns = times.map((count, award) => Math.floor(count / copies[award]));
    const fewest = least(turns);
    wholeTurns.ofAward[person].set(turns.map((count) => count - fewest));
    hadItLast.ofAward[person].set(awards.map((text) => Number(text === history[history.length - 1])));
    partTurns.ofAward[person].set(times.map((count, award) => count % copies[award]));
  });
  return [wholeTurns, hadItLast, partTurns];
}
