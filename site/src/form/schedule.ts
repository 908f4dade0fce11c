// The dates of a form, and what the core is asked for them.

import type { Every, Holiday, Request } from "../core/calls";
import { language } from "../words";
import type { Form } from "./form";

export interface Schedule {
  first: string;
  /** Until these two are chosen, they go by the stakes. */
  every?: Every | "";
  months?: number;
  away: Holiday[];
  /** Whether the rounds before it have dates, so that its own follows from theirs. */
  follows?: boolean;
  /** The date from which the rounds of its series are held again. */
  from?: string;
}

export const NO_SCHEDULE: Schedule = { first: "", away: [] };
const MONTHS_OF_DUTIES = 3;

export const isDated = ({ schedule, series }: Form) => !!schedule.first || (!!series && !!schedule.follows);
export const heldAgainFrom = ({ schedule, series }: Form) => (series ? schedule.from : undefined);
export const stepOf = ({ schedule, stakes }: Form) => schedule.every ?? (stakes === "duties" ? "week" : "");
/** Slips are given out for one round at a time. */
export const mayHaveSeveralRounds = (form: Form) => !!stepOf(form) && !form.isSecret && form.stakes !== "exchange";

export function monthsOf(form: Form) {
  if (!isDated(form) || !mayHaveSeveralRounds(form)) return 0;
  return form.schedule.months ?? (form.stakes === "duties" ? MONTHS_OF_DUTIES : 0);
}

export function askedOfSchedule(form: Form): Request {
  const from = heldAgainFrom(form);
  if (from !== undefined) return { from };
  if (!isDated(form)) return {};
  return { date: form.schedule.first || undefined, every: stepOf(form), months: monthsOf(form) || undefined };
}

/** By this device's own clock. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export const dateInWords = (date: string) =>
  new Date(date).toLocaleDateString(language(), { year: "numeric", month: "short", day: "numeric", timeZone: "UTC" });
