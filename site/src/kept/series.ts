// The rounds of a series, and the form for its next one.
import type { GivenFile } from "../core/calls";
import { ask } from "../core/client";
import { type Form, NEW_FORM, askedOf, formOf } from "../form/form";
import { t } from "../words";
import { type Item, type KeptDraw, type KeptSealed, all, attempt } from "./store";

export type Round = Item<KeptDraw | KeptSealed>;

/** Beside a draw, a larger form would soon fill the storage. The next round then starts from the record. */
const LARGEST_FORM = 200_000;

export const isRound = (item: Item): item is Round => item.kind === "draw" || item.kind === "sealed";
export const seriesOf = (round: Round) => round.series ?? round.id;

/** A record has the rounds before it, whether or not they are kept here. */
export function numberOf(round: Round): number {
  const file = attempt(() => JSON.parse(round.kind === "draw" ? round.basis : round.file));
  return ((file?.spec ?? file?.sealed ?? file)?.after?.length ?? 0) + 1;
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
  series?.round === latest.id && series.changes === changesOf(latest);

const changesOf = ({ basis }: KeptDraw) => JSON.stringify(attempt(() => JSON.parse(basis).changes) ?? []);

/** The form as it is kept with its draw: a table has only the columns that it uses. */
export async function formToKeep(form: Form): Promise<Form | undefined> {
  const { names } = form;
  const trimmed = await ask("trimmed", askedOf(form)).catch(() => undefined);
  const file = trimmed
    ? { name: names.file?.name ?? t("pastedTable"), text: trimmed.csv, trimmed: { ...trimmed, csv: undefined } }
    : names.file;
  const kept = { ...form, names: { ...names, file, text: file ? "" : names.text }, avoid: [], series: undefined };
  return trimmed !== undefined && JSON.stringify(kept).length < LARGEST_FORM ? kept : undefined;
}

/** `begun` is a form for this same round, from before `latest` was changed. */
export async function nextForm(latest: Item<KeptDraw>, begun?: Form): Promise<Form> {
  const series = { id: seriesOf(latest), round: latest.id, changes: changesOf(latest) };
  const last = latest.form
    ? await withTurnover({ ...NEW_FORM, ...latest.form }, latest.basis)
    : formOf(await ask("again", latest.basis));
  const hasTickets = last.chosen.tickets.length > 0 || !!last.names.ruleColumns?.weight;
  const names = (latest.form && begun?.names) ?? last.names;
  return {
    ...last,
    names,
    series,
    avoid: [],
    seed: "",
    sampling: "auto",
    isSecret: latest.isSecret,
    once: last.once || hasTickets,
  };
}

/** Leavers stay on the list as absent, until they are tapped. Other absences, and excuses, are for one round. */
async function withTurnover(form: Form, basis: string): Promise<Form> {
  const { chosen } = form;
  const turnover = await ask("turnover", basis);
  const left = [...form.left.filter((key) => turnover.absent.includes(key)), ...turnover.left];
  return {
    ...form,
    left,
    chosen: {
      ...chosen,
      absent: left,
      ...(form.stakes !== "seats" && { never: [], only: [] }),
      joined: [...(chosen.joined ?? []), ...turnover.joined],
      apart: [...chosen.apart, ...turnover.apart],
      notes: [...chosen.notes, ...turnover.notes],
    },
  };
}
