// The rules that were chosen on the screen, beside those that a series has kept.

import type { Chosen, Kept, Restriction } from "../core/calls";

/** All of them as if they had been chosen, for a group or a draw that has no series. */
export function withKept(chosen: Chosen, kept: Kept[]): Chosen {
  const of = (rule: Kept["rule"]) => kept.filter((one) => one.rule === rule);
  const groups = (rule: "apart" | "together") => [
    ...of(rule).flatMap((one) => one.groups.filter((group) => group.length > 1)),
    ...chosen[rule],
  ];
  const limits = (rule: "only" | "never") =>
    of(rule).flatMap(({ groups: [people], results, stakes }) =>
      people.length ? [{ people, results, stakes: stakes ?? undefined }] : [],
    );
  const isReplaced = ({ people: [key], stakes }: Restriction) =>
    chosen.only.some((own) => own.people.includes(key) && own.stakes === stakes);
  const values = (rule: "ratings" | "weights", own: [string, number][] = []) => [
    ...new Map([...of(rule).flatMap((one) => one.values), ...own]),
  ];
  const [spread = [], ...moreSpread] = chosen.spread.length ? [chosen.spread] : of("balance").map((one) => one.groups);
  return {
    ...chosen,
    apart: groups("apart"),
    together: groups("together"),
    only: [...limits("only").filter((limit) => !isReplaced(limit)), ...chosen.only],
    never: [...limits("never"), ...chosen.never],
    spread,
    moreSpread: [...moreSpread, ...(chosen.moreSpread ?? [])],
    ratings: values("ratings", chosen.ratings),
    tickets: values("weights", chosen.tickets),
    dropped: [],
  };
}

const limitsOf = (chosen: Chosen) => [...chosen.only, ...chosen.never, ...(chosen.alike ?? [])];

/** Those whom a rule names, and the list lacks. */
export function strangersIn(chosen: Chosen, entries: string[]) {
  const named = [
    ...[chosen.apart, chosen.together, chosen.spread, ...(chosen.moreSpread ?? [])].flat(2),
    ...limitsOf(chosen).flatMap(({ people, results, stakes }) =>
      stakes === "exchange" ? people.concat(results) : people,
    ),
  ];
  const listed = new Set(named.length ? entries : []);
  return [...new Set(named)].filter((key) => !listed.has(key));
}

export function withoutPeople(chosen: Chosen, gone: string[]): Chosen {
  const stayers = (keys: string[]) => keys.filter((key) => !gone.includes(key));
  const groups = (all: string[][], fewest: number) => all.map(stayers).filter((group) => group.length >= fewest);
  const limits = (all: Restriction[] = []) =>
    all
      .map((limit) => ({ ...limit, people: stayers(limit.people), results: stayers(limit.results) }))
      .filter(({ people, results }) => people.length && results.length);
  return {
    ...chosen,
    apart: groups(chosen.apart, 2),
    together: groups(chosen.together, 2),
    spread: groups(chosen.spread, 1),
    moreSpread: chosen.moreSpread?.map((list) => groups(list, 1)),
    only: limits(chosen.only),
    never: limits(chosen.never),
    alike: limits(chosen.alike),
  };
}
