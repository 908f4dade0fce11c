// Who has been given their slip, and whose slip a change or its undoing has made stale.
import type { Changed } from "../core/calls";

/** The changes for which a slip was to go out again, and those that gave it another result. */
type Edition = [resent: string, changed: string];

export interface Handout {
  /** The keys of those whose slip is up to date. */
  sent: string[];
  /** By position, what a slip that is sent again says of itself. */
  isNew?: (boolean | null)[];
  /** The changes that can be undone. People are their ids here, and in `holds`. */
  steps?: { token: string; resent: number[]; changed: number[] }[];
  /** The edition that each was given last. */
  holds?: Record<number, Edition>;
  /** Those who were given a slip and are no longer in the draw, until they have been told. A joiner who was undone
   * has no id, since the next newcomer gets it. */
  toTell?: { key: string; id?: number }[];
}

function editionOf(id: number, steps: Handout["steps"] = []): Edition {
  const tokens = (part: "resent" | "changed") =>
    steps
      .filter((step) => step[part].includes(id))
      .map(({ token }) => token)
      .join();
  return [tokens("resent"), tokens("changed")];
}

/** `token` tells this change from any other. An undoing has none. */
export function handoutAfter(earlier: Handout, { before, after, changed, resent }: Changed, token?: string): Handout {
  const holds = { ...earlier.holds };
  const isIn = (id?: number) => after.some(([, stayer]) => stayer === id);
  const toTell = (earlier.toTell ?? []).filter(({ id }) => !isIn(id));
  for (const [key, id] of before) {
    const edition = editionOf(id, earlier.steps);
    if (earlier.sent.includes(key)) holds[id] = edition;
    else if (holds[id]?.[0] === edition[0]) delete holds[id]; // The tick was taken off.

    if (isIn(id) || !holds[id]) continue;
    toTell.push(token ? { key, id } : { key });
    if (!token) delete holds[id];
  }

  const steps = token ? [...(earlier.steps ?? []), { token, resent, changed }] : earlier.steps?.slice(0, -1);
  const isUpToDate = (id: number) => holds[id]?.[0] === editionOf(id, steps)[0];
  return {
    steps,
    holds,
    toTell,
    sent: after.filter(([, id]) => isUpToDate(id)).map(([key]) => key),
    isNew: after.map(([, id]) => (!holds[id] || isUpToDate(id) ? null : holds[id][1] !== editionOf(id, steps)[1])),
  };
}

/** They know that their slip is void, so they need it again if their leaving is undone. */
export function handoutOnceTold({ toTell = [], holds }: Handout, position: number): Partial<Handout> {
  const { id } = toTell[position];
  const others = Object.entries(holds ?? {}).filter(([holder]) => holder !== `${id}`);
  return { toTell: toTell.filter((_, other) => other !== position), holds: Object.fromEntries(others) };
}
