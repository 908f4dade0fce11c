// The rounds of a series, and the form for its next one.
import type { GivenFile, Held, Latest, Sealed } from "../core/calls";
import { ask } from "../core/client";
import { type Form, type List, NEW_FORM, NOTHING_CHOSEN, NO_LIST, formOf, listOf } from "../form/form";
import { NO_SCHEDULE, dateInWords, today } from "../form/schedule";
import { t } from "../words";
import { changesOf } from "./copies";
import { type Item, type KeptDraw, type KeptSealed, all, attempt } from "./store";

export type Round = Item<KeptDraw | KeptSealed>;

/** Beside a draw, a larger form would soon fill the storage. The next round then starts from the record. */
const LARGEST_FORM = 200_000;

export const isRound = (item: Item): item is Round => item.kind === "draw" || item.kind === "sealed";
export const seriesOf = (round: Round) => round.series ?? round.id;

interface StoredTerms {
  date?: string;
  duties?: string[];
  after?: { date?: string }[];
}

export function termsOf(round: Held | Sealed): StoredTerms {
  const file = attempt(() => JSON.parse("basis" in round ? round.basis : round.file));
  return file?.spec ?? file?.sealed ?? file ?? {};
}

/** A record has the rounds before it, whether or not they are kept here. */
export const numberOf = (round: Held | Sealed) => (termsOf(round).after?.length ?? 0) + 1;

export function nameOfRound(round: Round) {
  const { date, after = [] } = termsOf(round);
  if (!date) return say("roundNumber", after.length + 1);
  return round.isRota ? t("until", dateInWords(date)) : dateInWords(date);
}

/** Whether a draw that came as a record or a link has rounds that are yet to come, before its last. */
export function isDrawnAhead(held: Held | Sealed) {
  const before = termsOf(held).after?.pop()?.date;
  return "basis" in held && !held.isSecret && !!before && before >= today();
}

/** The latest comes first. */
export const roundsOf = (series: string, items = all()) =>
  items.filter(isRound).filter((round) => seriesOf(round) === series);

/** The round that the form's draw would follow now, which another tab may have added or changed. */
export function earlierRound({ series }: Form): GivenFile[] {
  const [latest] = series ? roundsOf(series.id) : [];
  if (!series) return [];
  if (latest?.kind !== "draw") throw new Error(t(latest ? "sealedRoundWaits" : "seriesGone"));
  if (!follows(series, latest)) throw new Error(t("seriesMovedOn"));
  return [{ name: latest.id, text: latest.basis, isSecret: latest.isSecret }];
}

export const follows = (series: Form["series"], latest: Item<KeptDraw>) =>
  series?.round === latest.id && series.changes === changesAsText(latest);

const changesAsText = (draw: KeptDraw) => JSON.stringify(changesOf(draw));

/** The record has the people and their rules, so the form that is kept with it has only the stakes. */
export function formToKeep(form: Form): Form | undefined {
  const { names } = form;
  const range = names.isRange ? { isRange: true, text: names.text } : {};
  const list = { ...NO_LIST, ...range, forTable: names.forTable ?? readingOf(names) };
  const schedule = { ...NO_SCHEDULE, months: form.schedule.months };
  const kept = {
    ...form,
    names: list,
    chosen: NOTHING_CHOSEN,
    schedule,
    avoid: [],
    series: undefined,
    left: undefined,
  };
  return JSON.stringify(kept).length < LARGEST_FORM ? kept : undefined;
}

/** The core remembers the columns of rules. Those of tickets and wishes are for a round's own table, so they stay in view. */
function readingOf({ columns, filters, sheet, heading, unique, ruleColumns = {} }: List): Partial<List> {
  const { id, weight, note } = ruleColumns;
  return { columns, filters, sheet, heading, unique, ruleColumns: { id, weight, note } };
}

/** The form for the round after `latest`. What has been entered for it in the `draft` stays. */
export async function nextForm(latest: Item<KeptDraw>, draft?: Form): Promise<Form> {
  const series = { id: seriesOf(latest), round: latest.id, changes: changesAsText(latest) };
  const fresh = { ...freshForm(latest, await ask("latest", latest.basis)), series };
  const begun = draft?.series;
  if (!draft || begun?.id !== series.id || (begun.isDrawn && begun.round !== latest.id)) return fresh;
  return {
    ...draft,
    names: draft.names.listed ? fresh.names : draft.names,
    chosen: { ...draft.chosen, dropped: begun.round === latest.id ? draft.chosen.dropped : [] },
    series: { ...series, hasMovedOn: begun.hasMovedOn || !follows(begun, latest) },
  };
}

function freshForm(latest: Item<KeptDraw>, now: Latest): Form {
  const last = latest.form ? { ...NEW_FORM, ...latest.form } : formOf(latest, now);
  const { names, chosen, left } = last;
  const listed = now.listed.filter((key) => !(left?.includes(key) && now.notIn.includes(key)));
  const isSameRange = names.isRange && changesAsText(latest) === "[]" && !left?.length;
  // The record of an earlier release does not know its columns, and has 0 for a rating that nobody gave.
  const forTable = left ? { ...readingOf(names), ruleColumns: names.ruleColumns, ticks: names.ticks } : names.forTable;
  const ratings =
    chosen.ratings?.length && !names.ruleColumns?.rating ? { ratings: chosen.ratings, dropped: ["ratings"] } : {};
  const isSecondSitting = last.stakes === "prizes" && numberOf(latest) === 1;
  return {
    ...last,
    names: {
      ...(isSameRange ? { ...NO_LIST, isRange: true, text: names.text } : listOf(listed)),
      isOfSeries: true,
      forTable,
    },
    chosen: { ...NOTHING_CHOSEN, ...ratings },
    left: undefined,
    schedule: termsOf(latest).date ? { ...last.schedule, every: now.every ?? "", follows: true } : NO_SCHEDULE,
    ratingGap: `${now.ratingGap ?? ""}`,
    ratingBy: now.ratingBy,
    once: now.once || now.hasTickets || (isSecondSitting && now.hasLosers),
    avoid: [],
    seed: "",
    sampling: "auto",
    isSecret: latest.isSecret,
  };
}
