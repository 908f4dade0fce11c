// The top of the form for a next round: what the series has kept, and who could come back.

import { useEffect } from "preact/hooks";
import type { Kept, Outlook } from "../core/calls";
import { useAction, useAnswer } from "../core/hooks";
import { titleOf } from "../kept/saved";
import { follows, nextForm, numberOf, roundsOf } from "../kept/series";
import { type Item, type KeptDraw, useItems } from "../kept/store";
import { Chips } from "../parts/chips";
import { Alert, Button, Check, Fold } from "../parts/parts";
import { t } from "../words";
import { withKept } from "./chosen";
import { holidayInWords } from "./dates";
import { type Form, type FormProps, applies, asTyped } from "./form";
import { sayPart } from "./plan";
import { heldAgainFrom, isDated } from "./schedule";

type Props = FormProps & { outlook?: Outlook; entries?: string[] };

/** The form moves on with its series: after a draw, a change, or a round that was deleted. */
export function NextRound({ form, change, outlook, entries }: Props) {
  const { series } = form;
  const [latest] = roundsOf(series!.id, useItems());
  const { run, error } = useAction();
  useEffect(() => {
    if (latest?.kind === "draw" && !follows(series, latest)) run(async () => change(await nextForm(latest, form)));
  }, [latest]);

  const kept = outlook?.kept ?? [];
  const forget = () => change({ series: undefined, chosen: withKept(form.chosen, kept) });
  const anew = outlook?.lines.find(({ beginsAnew }) => beginsAnew);
  const isChange = heldAgainFrom(form) !== undefined;
  const title =
    latest?.kind === "draw" &&
    `${titleOf(latest)} · ${isDated(form) ? t(isChange ? "changeRota" : "nextRound") : say("roundNumber", numberOf(latest) + 1)}`;
  const note = isChange ? "changeNote" : form.stakes === "seats" ? "afterSeatsNote" : "afterNote";
  return (
    <section id="after" class="card">
      <h2>{anew ? t("newSeries") : title || t("nextRound")}</h2>
      {latest?.kind === "draw" ? (
        <p class="note">{anew?.text ?? t(note)}</p>
      ) : (
        <Alert text={t(latest ? "sealedRoundWaits" : "seriesGone")} />
      )}
      {series?.hasMovedOn && (
        <p id="moved-on" class="warning">
          {t("lastRoundChanged")}
        </p>
      )}
      {applies("once", form) && (
        <Check id="once" label={t("once")} value={form.once} onChange={(once) => change({ once })} />
      )}
      {kept.length > 0 && <KeptRules form={form} change={change} kept={kept} />}
      {latest?.kind === "draw" && entries && !anew && (
        <Away form={form} change={change} latest={latest} entries={entries} />
      )}
      <div class="row">
        {latest?.kind === "draw" && (
          <Button id="round-anew" onClick={() => run(async () => change(await nextForm(latest)))}>
            {t("asLastRound")}
          </Button>
        )}
        <Button onClick={forget}>{t("forgetPast")}</Button>
      </div>
      <Alert text={error} />
    </section>
  );
}

const TITLES = {
  apart: "apart",
  together: "together",
  only: "only",
  never: "never",
  balance: "spread",
  ratings: "ratings",
  weights: "tickets",
  absent: "holidays",
} as const;
const MOST_NAMED = 8;

function inWords({ rule, column, groups, away, results, stakes }: Kept, form: Form) {
  const title = t(TITLES[rule]);
  const people = [...groups.flat(), ...away.map((name) => t("isAway", name))];
  const shown = (result: string) =>
    stakes === "seats" ? sayPart(result) : sayPrize(result, form.stakes === "teams" ? "Team" : "");
  if (rule === "absent") return `${title}: ${holidayInWords([people[0] ?? null, [results[0], results[1]]])}`;
  if (results.length) return `${title}: ${people[0]} → ${results.map(shown).join(", ")}`;
  if (column) return `${title}: ${t("byColumn", column)}`;
  if (rule !== "apart" && rule !== "together") return title;
  const more = people.length > MOST_NAMED ? [t("andMore", people.length - MOST_NAMED)] : [];
  return `${title}: ${[...people.slice(0, MOST_NAMED), ...more].join(", ")}`;
}

/** They are folded away, since the screen may be in view of those whom they are about. */
function KeptRules({ form, change, kept }: FormProps & { kept: Kept[] }) {
  const { chosen } = form;
  function drop({ token, rule }: Kept) {
    const dropped = [...(chosen.dropped ?? []), token];
    change({ chosen: { ...chosen, dropped }, ...(rule === "ratings" && { ratingGap: "", ratingBy: "mean" }) });
  }
  return (
    <Fold id="kept" title={t("keptRules")} count={kept.length}>
      <ul class="items">
        {kept.map((rule) => (
          <li key={rule.token}>
            <span dir="auto">{inWords(rule, form)}</span>
            <Button label={`${t("remove")}: ${inWords(rule, form)}`} onClick={() => drop(rule)}>
              {t("remove")}
            </Button>
          </li>
        ))}
      </ul>
    </Fold>
  );
}

function Away({ form, change, latest, entries }: FormProps & { latest: Item<KeptDraw>; entries: string[] }) {
  const { names } = form;
  const members = useAnswer("latest", latest.basis, [latest.basis]).value;
  const listed = new Set(members?.notIn.length ? entries : []);
  const away = members?.notIn.filter((key) => !listed.has(key)) ?? [];
  if (!away.length || !names.isOfSeries || names.isRange) return null;
  function bringBack(key: string) {
    const text = `${names.text.trimEnd()}\n${asTyped(key)}`;
    change({ names: { ...names, text, listed: undefined } });
  }
  return (
    <>
      <p class="note">{t("tapWhoIsBack")}</p>
      <Chips kind="away" label={t("tapWhoIsBack")} keys={away} onTap={bringBack} />
    </>
  );
}
