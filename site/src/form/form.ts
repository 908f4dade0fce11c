// All that a person has entered for a draw, and what the core is asked for it.

import type { Asked, Chosen, GivenFile, Request } from "../core/calls";
import { t } from "../words";

export const STAKES = ["winner", "loser", "prizes", "teams", "order", "exchange"] as const;
export type Stakes = (typeof STAKES)[number];
export type RuleColumn = "apart" | "together" | "balance" | "weight" | "note";

/** Typed or pasted text, unless there is a file. */
export interface List {
  text: string;
  file?: GivenFile;
  sheet?: string;
  columns: string[];
  /** These are for names. */
  isRange?: boolean;
  heading?: boolean;
  unique?: boolean;
  filters?: string[];
  ruleColumns?: Partial<Record<RuleColumn, string>>;
  /** This is for prizes. */
  countColumn?: string;
}

export interface Form {
  names: List;
  chosen: Chosen;
  stakes: Stakes;
  /** How many winners or losers there are. */
  count: string;
  prizes: List;
  blank: string;
  reserves: string;
  teams: string;
  isTeamSize: boolean;
  circle: boolean;
  title: string;
  /** The bases of earlier draws. */
  after?: GivenFile;
  avoid: GivenFile[];
  once: boolean;
  isSecret: boolean;
  seed: string;
  sampling: string;
}

export type Change<T> = (change: Partial<T>) => void;
export type FormProps = { form: Form; change: Change<Form> };

export const NO_LIST: List = { text: "", columns: [] };
const NOTHING_CHOSEN: Chosen = { absent: [], apart: [], together: [], spread: [], never: [], only: [], tickets: [], notes: [] };
export const NEW_FORM: Form = {
  names: NO_LIST, chosen: NOTHING_CHOSEN, stakes: "winner", count: "1", prizes: NO_LIST, blank: "", reserves: "", teams: "2",
  isTeamSize: false, circle: false, title: "", avoid: [], once: false, isSecret: false, seed: "", sampling: "auto",
};

const FOR_PRIZES: Stakes[] = ["winner", "loser", "prizes"];
/** The stakes with which each rule makes sense. Under others it is neither shown nor used. */
const RULES = {
  apart: ["teams", "exchange"], together: ["teams"], balance: ["teams"], note: ["exchange"], circle: ["exchange"],
  weight: [...FOR_PRIZES, "order"], reserves: FOR_PRIZES, once: FOR_PRIZES,
} satisfies Record<string, Stakes[]>;

export const applies = (rule: keyof typeof RULES, { stakes }: Form) => (RULES[rule] as Stakes[]).includes(stakes);
export const isEmpty = (list: List) => !list.file && !list.text.trim();

export function wholeNumber(typed: string) {
  const digits = typed.normalize("NFKC").trim();
  if (!/^\d{1,15}$/.test(digits)) throw new Error(t("notANumber", typed));
  return Number(digits);
}

export function askedOfNames(names: List): Asked {
  const request = {
    [names.isRange ? "numbers" : "names"]: names.text,
    sheet: names.sheet, column: names.columns.join(",") || undefined, heading: names.heading, unique: names.unique, where: names.filters,
  };
  return { request, namesFile: names.file };
}

export function askedOfPrizes(prizes: List): Asked {
  const request = { prizes: prizes.text, prize_sheet: prizes.sheet, prize_column: prizes.columns.join(",") || undefined, count_column: prizes.countColumn };
  return { request, prizesFile: prizes.file, ofPrizes: true };
}

export function askedOfStakes(form: Form): Asked {
  const title = form.title.trim() || undefined;
  switch (form.stakes) {
    case "winner": return { request: { title, prizes: `${t("winnerPrize")}*${wholeNumber(form.count)}` } };
    case "loser": return { request: { title, prizes: `${t("loserPrize")}*${wholeNumber(form.count)}`, blank: t("safe") } };
    case "prizes": return { request: { ...askedOfPrizes(form.prizes).request, title, blank: form.blank.trim() || undefined }, prizesFile: form.prizes.file };
    case "teams": return { request: form.isTeamSize ? { title, team_size: wholeNumber(form.teams) } : { title, teams: form.teams } };
    default: return { request: { title, exchange: form.stakes === "exchange" } };
  }
}

/** The rules that make sense with the stakes. */
export function rulesOf(form: Form) {
  const { chosen, names } = form;
  const where = <T>(rule: keyof typeof RULES, value: T) => (applies(rule, form) ? value : undefined);
  const column = (rule: RuleColumn) => where(rule, names.ruleColumns?.[rule] || undefined);
  return {
    apart_column: column("apart"), together_column: column("together"), balance_column: column("balance"),
    weight_column: column("weight"), note_column: column("note"), circle: where("circle", form.circle),
    chosen: {
      apart: where("apart", chosen.apart), together: where("together", chosen.together), spread: where("balance", chosen.spread),
      never: chosen.never, only: chosen.only, tickets: where("weight", chosen.tickets), notes: where("note", chosen.notes),
    },
  };
}

export function askedOf(form: Form): Asked {
  const [names, stakes, rules] = [askedOfNames(form.names), askedOfStakes(form), rulesOf(form)];
  const request: Request = {
    ...names.request, ...stakes.request, ...rules,
    chosen: { ...rules.chosen, absent: form.chosen.absent },
    reserves: applies("reserves", form) && form.reserves.trim() ? wholeNumber(form.reserves) : 0,
    once: !!form.after && applies("once", form) && form.once,
    sampling: form.sampling,
  };
  return { ...names, ...stakes, request, after: form.after && [form.after], avoid: form.avoid };
}

/** The form of a request that the core made from a record. */
export function formOf(request: Request & { chosen: Chosen }): Form {
  const text = (flag: string) => `${request[flag] ?? ""}`.trim();
  const stakes = (["prizes", "teams", "exchange"] as const).find((flag) => request[flag]) ?? "order";
  return {
    ...NEW_FORM, stakes, chosen: request.chosen, title: text("title"), circle: !!request.circle, once: !!request.once,
    names: { ...NO_LIST, text: text("names"), heading: false }, prizes: { ...NO_LIST, text: text("prizes") },
    teams: text("teams").split("\n").join(", ") || NEW_FORM.teams, blank: text("blank"), reserves: request.reserves ? text("reserves") : "",
  };
}
