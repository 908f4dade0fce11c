// All that a person has entered for a draw, and what the core is asked for it.

import type {
  Answer,
  Asked,
  Chosen,
  GivenFile,
  Held,
  Latest,
  ListedTeams,
  RatingBy,
  Request,
  Restriction,
} from "../core/calls";
import { t } from "../words";
import { NO_SCHEDULE, type Schedule, askedOfSchedule, isDated } from "./schedule";

export const STAKES = ["winner", "loser", "prizes", "duties", "teams", "seats", "order", "exchange"] as const;
export type Stakes = (typeof STAKES)[number];
export type RuleColumn =
  "apart" | "together" | "balance" | "balance2" | "rating" | "only" | "never" | "weight" | "note" | "id";

/** Typed or pasted text, unless there is a file. */
export interface List {
  text: string;
  file?: GivenFile;
  /** Those of an earlier draw. The text only shows them, until it is edited. */
  listed?: string[];
  sheet?: string;
  columns: string[];
  /** At most one of these two is set. */
  asTyped?: boolean;
  tidy?: boolean;
  /** These are for names. */
  isRange?: boolean;
  heading?: boolean;
  unique?: boolean;
  filters?: string[];
  ruleColumns?: Partial<Record<RuleColumn, string>>;
  /** The answer for the columns of `apart` and `together`. */
  groupsAnswer?: Answer;
  /** What a tick stands for in the column of that rule. */
  ticks?: { only?: string; never?: string };
  /** It began as the list of a series, whose tickets last however it is edited. */
  isOfSeries?: boolean;
  /** How the series' last table was read, which waits until this list is a table again. */
  forTable?: Partial<List>;
  /** This is for prizes. */
  countColumn?: string;
}

export interface Form {
  names: List;
  chosen: Chosen;
  stakes: Stakes;
  /** How many winners or losers there are. */
  count: string;
  /** How many play the game. */
  players: string;
  prizes: List;
  blank: string;
  reserves: string;
  teams: string;
  listedTeams?: ListedTeams;
  teamsAnswer?: Answer;
  isTeamSize: boolean;
  ratingGap: string;
  ratingBy: RatingBy;
  /** The picture of the desks. */
  plan: string;
  circle: boolean;
  title: string;
  schedule: Schedule;
  /** If it is for a next round, `chosen` has only what that adds to the series' own rules. */
  series?: InSeries;
  /** Only in a form that an earlier release kept: those who had left, and stood on its list as absent. */
  left?: string[];
  /** The bases of earlier draws. */
  avoid: GivenFile[];
  once: boolean;
  isSecret: boolean;
  seed: string;
  sampling: string;
}

export interface InSeries {
  id: string;
  /** The id of the round that it follows, and that round's changes. */
  round: string;
  changes: string;
  isDrawn?: boolean;
  /** Whether that round has changed since the form was begun. */
  hasMovedOn?: boolean;
}

export type Change<T> = (change: Partial<T>) => void;
export type FormProps = { form: Form; change: Change<Form> };

export const NO_LIST: List = { text: "", columns: [] };
export const NOTHING_CHOSEN: Chosen = {
  absent: [],
  apart: [],
  together: [],
  spread: [],
  never: [],
  only: [],
  tickets: [],
  notes: [],
};
export const NEW_FORM: Form = {
  names: NO_LIST,
  chosen: NOTHING_CHOSEN,
  stakes: "winner",
  count: "1",
  players: "4",
  prizes: NO_LIST,
  blank: "",
  reserves: "",
  teams: "2",
  isTeamSize: false,
  ratingGap: "",
  ratingBy: "mean",
  plan: "oo oo oo\n".repeat(6).trim(),
  circle: false,
  title: "",
  schedule: NO_SCHEDULE,
  avoid: [],
  once: false,
  isSecret: false,
  seed: "",
  sampling: "auto",
};

type Rule = keyof typeof RULES_THAT_FIT;
const RULE_OF_COLUMN = {
  apart: "apart",
  together: "together",
  balance: "balance",
  balance2: "balance",
  rating: "ratings",
  only: "only",
  never: "never",
  weight: "weights",
  note: "notes",
} as const;

export const kindOf = (stakes: Stakes) =>
  stakes === "winner" || stakes === "loser" || stakes === "duties" ? "prizes" : stakes;
/** A rule that does not fit the stakes is neither shown nor used. */
export const applies = (rule: Rule, { stakes }: Form) =>
  RULES_THAT_FIT[rule].includes(stakes === "duties" ? stakes : kindOf(stakes));
export const isFor = (form: Form, { stakes }: Restriction) => !stakes || stakes === kindOf(form.stakes);
export const answerOf = ({ asTyped, tidy }: List): Answer | undefined =>
  asTyped ? "asTyped" : tidy ? "tidy" : undefined;
export const isEmpty = (list: List) => !list.file && !list.text.trim();

export function wholeNumber(typed: string) {
  const digits = typed.normalize("NFKC").trim();
  if (!/^\d{1,15}$/.test(digits)) throw new Error(t("notANumber", typed));
  return Number(digits);
}

export function decimalNumber(typed: string) {
  const digits = typed.normalize("NFKC").trim();
  if (!/^-?\d{1,5}(\.\d{1,3})?$/.test(digits)) throw new Error(t("notARating", typed));
  return Number(digits);
}

/** With the round that it comes `after`, a table is read as that round's was. */
export function askedOfNames(names: List, joined?: string[], after: GivenFile[] = []): Asked {
  const trimmed = names.file?.trimmed;
  const reading = trimmed
    ? { column: `${trimmed.column}`, heading: trimmed.hasHeading }
    : {
        sheet: names.sheet,
        column: names.columns.join(",") || undefined,
        heading: names.heading,
      };
  const request: Request = {
    [names.isRange ? "numbers" : "names"]: names.text,
    listed: { names: names.listed },
    chosen: { joined },
    ...reading,
    answers: { names: trimmed ? "asTyped" : answerOf(names), groups: names.groupsAnswer },
    id_column: names.ruleColumns?.id || undefined,
    unique: names.unique,
    where: names.filters,
  };
  return { request, namesFile: names.file, after };
}

export function askedOfPrizes(prizes: List): Asked {
  const request = {
    prizes: prizes.text,
    listed: { prizes: prizes.listed },
    prize_sheet: prizes.sheet,
    prize_column: prizes.columns.join(",") || undefined,
    count_column: prizes.countColumn,
    answers: { stakes: answerOf(prizes) },
  };
  return { request, prizesFile: prizes.file, ofPrizes: true };
}

function countOf({ count }: Form) {
  if (!wholeNumber(count)) throw new Error(t("atLeastOne"));
  return wholeNumber(count);
}

export function askedOfStakes(form: Form): Asked {
  const title = form.title.trim() || undefined;
  switch (form.stakes) {
    case "winner":
      return { request: { title, prizes: `${t("winnerPrize")}*${countOf(form)}` } };
    case "loser":
      return { request: { title, prizes: `${t("loserPrize")}*${countOf(form)}`, blank: t("safe") } };
    case "prizes": {
      const blank = form.blank.trim() || undefined;
      return { request: { ...askedOfPrizes(form.prizes).request, title, blank }, prizesFile: form.prizes.file };
    }
    case "duties": {
      const { prizes: duties, ...reading } = askedOfPrizes(form.prizes).request;
      const blank = form.blank.trim() || t("offDuty");
      return { request: { ...reading, duties, title, blank }, prizesFile: form.prizes.file };
    }
    case "teams":
      return {
        request: form.isTeamSize
          ? { title, team_size: wholeNumber(form.teams) }
          : { title, teams: form.teams, listed: { teams: form.listedTeams }, answers: { stakes: form.teamsAnswer } },
      };
    case "seats":
      return { request: { title, seats: form.plan, answers: { stakes: "asTyped" } } };
    default:
      return { request: { title, exchange: form.stakes === "exchange" } };
  }
}

/** The rules that make sense with the stakes. */
export function rulesOf(form: Form) {
  const { chosen, names } = form;
  const where = <T>(rule: Rule, value: T) => (applies(rule, form) ? value : undefined);
  const column = (rule: keyof typeof RULE_OF_COLUMN) =>
    where(RULE_OF_COLUMN[rule], names.ruleColumns?.[rule] || undefined);
  const listed = (one?: string) => (one ? [one] : undefined);
  const wishes = (rule: "only" | "never") =>
    listed(column(rule))?.map((own) => (names.ticks?.[rule] ? `${own}=${names.ticks[rule]}` : own));
  return {
    apart_column: listed(column("apart")),
    together_column: listed(column("together")),
    balance_column: listed(column("balance"))?.concat(column("balance2") ?? []),
    rating_column: column("rating"),
    only_column: wishes("only"),
    never_column: wishes("never"),

    weight_column: column("weight"),
    note_column: column("note"),
    circle: where("circle", form.circle),
    chosen: {
      apart: where("apart", chosen.apart),
      together: where("together", chosen.together),
      spread: where("balance", chosen.spread),
      moreSpread: where("balance", chosen.moreSpread),
      alike: where("balance", chosen.alike),
      ratings: where("ratings", chosen.ratings),
      never: chosen.never,
      only: chosen.only,
      tickets: where("weights", chosen.tickets),
      notes: where("notes", chosen.notes),
    },
  };
}

export function askedOf(form: Form, after: GivenFile[] = []): Asked {
  const [names, stakes, rules] = [askedOfNames(form.names), askedOfStakes(form), rulesOf(form)];
  const { weight, note } = form.names.ruleColumns ?? {};
  const turnedOff = [...(weight === "" ? ["weights"] : []), ...(note === "" ? ["notes"] : [])];
  const mayHaveRatings =
    rules.rating_column || rules.chosen.ratings?.length || (form.series && applies("ratings", form));
  const request: Request = {
    ...names.request,
    ...stakes.request,
    ...rules,
    ...askedOfSchedule(form),
    listed: { ...names.request.listed, ...stakes.request.listed },
    answers: { ...names.request.answers, ...stakes.request.answers },
    chosen: {
      ...rules.chosen,
      absent: form.chosen.absent,
      joined: form.chosen.joined,
      away: isDated(form) ? form.schedule.away : [],
      dropped: [...(form.chosen.dropped ?? []), ...turnedOff],
    },
    title: form.title.trim(),
    order: form.stakes === "order",
    circle: !!rules.circle,
    reserves: applies("reserves", form) && form.reserves.trim() ? wholeNumber(form.reserves) : 0,
    rating_gap: mayHaveRatings ? form.ratingGap.trim() : "",
    rating_by: mayHaveRatings ? form.ratingBy : "mean",
    may_begin_anew: true,
    keeps_tickets: !!form.names.isOfSeries,
    once: !!form.series && applies("once", form) && form.once,
    sampling: form.sampling,
    private: form.isSecret || form.stakes === "exchange",
  };
  return { ...names, ...stakes, request, after, avoid: form.avoid };
}

/** Quotes keep an entry whole, should the text be edited and read. */
export const asTyped = (entry: string) =>
  /[,、，"*×]|[x(（]\s*\d|\dx/.test(entry) ? `"${entry.replaceAll('"', '""')}"` : entry;
export const listOf = (listed: string[]): List => ({ ...NO_LIST, listed, text: listed.map(asTyped).join("\n") });

/** The stakes of a draw that came as a record, with no form. */
export function formOf({ stakes, title }: Held, latest: Latest): Form {
  const { prizes, teams, teamSize } = latest;
  const named = Array.isArray(teams) && !teamSize ? teams : undefined;
  const typedTeams = named?.map((team) => (Array.isArray(team) ? team.join("*") : asTyped(team))).join(", ");
  return {
    ...NEW_FORM,
    stakes: latest.areDuties ? "duties" : stakes,
    prizes: prizes ? listOf(prizes) : NO_LIST,
    blank: prizes ? latest.blank : "",
    reserves: `${latest.reserves || ""}`,
    teams: typedTeams ?? `${teamSize ?? teams ?? NEW_FORM.teams}`,
    listedTeams: named,
    isTeamSize: !!teamSize,
    plan: latest.seats?.join("\n") ?? NEW_FORM.plan,
    title: title ?? "",
    circle: latest.circle,
  };
}
