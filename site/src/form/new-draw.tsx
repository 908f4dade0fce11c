// A draw in three steps: who, what for, and draw.

import { useMemo } from "preact/hooks";
import { ask } from "../core/client";
import { askAhead, useAction, useAnswer } from "../core/hooks";
import { earlierRound, formToKeep, numberOf } from "../kept/series";
import { add, attempt, open, randomHex } from "../kept/store";
import { keptOf } from "../kept/transfer";
import { Alert, Button, Check, Fold, Screen, Select, Text } from "../parts/parts";
import { t } from "../words";
import { Dates } from "./dates";
import { currentDraft, keepDraft, useDraft } from "./draft";
import { type Form, type FormProps, askedOf, askedOfNames, isEmpty } from "./form";
import { NextRound } from "./next-round";
import { People } from "./people";
import { Rules, countRules } from "./rules";
import { heldAgainFrom, monthsOf } from "./schedule";
import { StakesChoice } from "./stakes";

const TYPING_PAUSE = 150;

export function NewDraw() {
  const [form, change] = useDraft();
  const { run, error } = useAction(["draw", "seal", "render"]);
  const preview = useAnswer(
    "preview",
    isEmpty(form.names)
      ? undefined
      : askedOfNames(
          form.names,
          form.chosen.joined,
          attempt(() => earlierRound(form)),
        ),
    [form.names, form.chosen.joined, form.series],
    TYPING_PAUSE,
  );
  const outlook = useOutlook(form);
  const kept = (form.series && outlook?.kept) || [];

  async function hold(how: "draw" | "seal") {
    if (isEmpty(form.names)) throw new Error(t("namesFirst"));
    const halfMade = document.querySelector(".picking, .half-made");
    if (halfMade) {
      halfMade.closest("details")?.setAttribute("open", "");
      throw new Error(t(halfMade.matches(".picking") ? "unfinishedRule" : "unfinishedHoliday"));
    }
    const seed = how === "seal" ? randomHex(32) : form.seed || randomHex(16);
    const made = await ask(how, { ...askedOf(form, earlierRound(form)), seed });
    const round = keptOf(made, { form: formToKeep(form) });
    const isChange = heldAgainFrom(form) !== undefined;
    const isRota = how === "draw" && (isChange || monthsOf(form) > 0);
    const series = numberOf(round) > 1 || isChange ? form.series?.id : undefined;
    if ("basis" in made && !made.isSecret && !isRota) await askAhead("render", [made.basis, "main"]);
    const id = add({ ...round, series, isRota, needsBackup: round.isSecret || how === "seal" });
    if (form.series) keepDraft({ ...currentDraft(), series: { ...form.series, id: series ?? id, isDrawn: true } });
    // After a long draw, the person may be elsewhere.
    if (!document.getElementById("draw")) return;
    open(id);
    // The whole table lasts as long as this screen's place in the history, for results with its columns.
    attempt(() => history.replaceState({ ...history.state, list: form.names }, ""));
  }

  return (
    <Screen title={t("headline")}>
      <p class="note lead">{t("promise")}</p>
      {form.series && <NextRound form={form} change={change} outlook={outlook} entries={preview.value?.entries} />}
      <section class="card">
        <h2>
          <span class="step">1</span>
          {t("stepWho")}
        </h2>
        <People form={form} change={change} preview={preview.value} kept={kept} />
        <Alert text={preview.error} />
      </section>
      <section class="card">
        <h2>
          <span class="step">2</span>
          {t("stepStakes")}
        </h2>
        <StakesChoice form={form} change={change} people={preview.value?.entries} kept={kept} />
        <Dates form={form} change={change} people={preview.value?.entries ?? []} />
        <Fold id="rules" isKept title={t("rules")} count={countRules(form)}>
          <Rules form={form} change={change} preview={preview.value} outlook={outlook} kept={kept} />
        </Fold>
        <Fold
          id="proof"
          title={t("proof")}
          count={[form.seed, form.isSecret, form.sampling !== "auto"].filter(Boolean).length}
        >
          <Proof form={form} change={change} />
          <Button id="seal" onClick={() => run(() => hold("seal"))}>
            {t("seal")}
          </Button>
        </Fold>
      </section>
      <div id="outlook" aria-live="polite">
        {outlook?.lines.map(({ text, isWarning }) => (
          <p class={isWarning ? "warning" : "note"}>{text}</p>
        ))}
      </div>
      <div class="last-step">
        <Button id="draw" isMain onClick={() => run(() => hold("draw"))}>
          {t("draw")}
        </Button>
        <Alert text={error} isScrolledTo />
      </div>
    </Screen>
  );
}

/** A form with a half-typed number has none. */
function useOutlook(form: Form) {
  const asked = useMemo(() => attempt(() => askedOf(form, earlierRound(form))), [form]);
  return useAnswer("outlook", isEmpty(form.names) ? undefined : asked, [asked], 2 * TYPING_PAUSE).value;
}

function Proof({ form, change }: FormProps) {
  const methods = [
    ["auto", t("automatic")],
    ["exact", t("exact")],
    ["search", t("search")],
  ];
  return (
    <>
      {form.stakes !== "exchange" && (
        <Check id="secret" label={t("secret")} value={form.isSecret} onChange={(isSecret) => change({ isSecret })} />
      )}
      <Text
        id="seed"
        label={t("seedLabel")}
        placeholder={t("seedPlaceholder")}
        value={form.seed}
        onInput={(seed) => change({ seed })}
      />
      <Select
        id="sampling"
        label={t("sampling")}
        value={form.sampling}
        options={methods}
        onChange={(sampling) => change({ sampling })}
      />
      <h3>{t("sealed")}</h3>
      <p class="note">{t("sealNote")}</p>
    </>
  );
}
