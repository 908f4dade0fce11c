// A draw in three steps: who, what for, and draw.

import { useMemo } from "preact/hooks";
import { ask } from "../core/client";
import { askAhead, useAction, useAnswer } from "../core/hooks";
import { attempt, open, randomHex } from "../kept/store";
import { keepDraw } from "../kept/transfer";
import { Alert, Button, Check, Fold, Screen, Select, Text } from "../parts/parts";
import { t } from "../words";
import { useDraft } from "./draft";
import { type FormProps, applies, askedOf, askedOfNames, isEmpty } from "./form";
import { People } from "./people";
import { Rules, countRules } from "./rules";
import { StakesChoice } from "./stakes";

const TYPING_PAUSE = 150;

export function NewDraw() {
  const [form, change] = useDraft();
  const { run, error } = useAction();
  const preview = useAnswer("preview", isEmpty(form.names) ? undefined : askedOfNames(form.names), [form.names], TYPING_PAUSE);
  const rules = countRules(form);

  async function hold(how: "draw" | "seal") {
    if (isEmpty(form.names)) throw new Error(t("namesFirst"));
    if (document.querySelector(".picking")) throw new Error(t("unfinishedRule"));
    const seed = how === "seal" ? randomHex(32) : form.seed || randomHex(16);
    const made = await ask(how, { ...askedOf(form), seed });
    if ("basis" in made && !form.isSecret && made.stakes !== "exchange") await askAhead("render", [made.basis, "main"]);
    open(keepDraw(made, form, form.isSecret));
  }

  return (
    <Screen title={t("headline")}>
      <p class="note lead">{t("promise")}</p>
      {form.after && <NextRound form={form} change={change} />}
      <section class="card">
        <h2><span class="step">1</span>{t("stepWho")}</h2>
        <People form={form} change={change} preview={preview.value} />
        <Alert text={preview.error} />
      </section>
      <section class="card">
        <h2><span class="step">2</span>{t("stepStakes")}</h2>
        <StakesChoice form={form} change={change} />
        <Fold id="rules" title={t("rules")} count={rules}><RulesWithAwards form={form} change={change} preview={preview.value} /></Fold>
        <Fold id="proof" title={t("proof")} count={[form.seed, form.isSecret, form.sampling !== "auto"].filter(Boolean).length}>
          <Proof form={form} change={change} />
          <Button id="seal" onClick={() => run(() => hold("seal"))}>{t("seal")}</Button>
        </Fold>
      </section>
      {(rules > 0 || form.after) && <Outlook form={form} change={change} />}
      <div class="last-step">
        <Button id="draw" isMain onClick={() => run(() => hold("draw"))}>{t("draw")}</Button>
        <Alert text={error} isScrolledTo />
      </div>
    </Screen>
  );
}

/** A form with a half-typed number has none. */
function useOutlook({ form }: Pick<FormProps, "form">) {
  const asked = useMemo(() => attempt(() => askedOf(form)), [form]);
  return useAnswer("outlook", isEmpty(form.names) ? undefined : asked, [asked], 2 * TYPING_PAUSE).value;
}

function RulesWithAwards(props: Omit<Parameters<typeof Rules>[0], "awards">) {
  return <Rules {...props} awards={useOutlook(props)?.awards ?? []} />;
}

function Outlook(props: FormProps) {
  const lines = useOutlook(props)?.lines ?? [];
  return <div id="outlook" aria-live="polite">{lines.map(({ text, isWarning }) => <p class={isWarning ? "warning" : "note"}>{text}</p>)}</div>;
}

function NextRound({ form, change }: FormProps) {
  return (
    <section id="after" class="card">
      <h2>{t("nextRound")}</h2>
      <p class="note">{t("afterNote", form.after?.name ?? "")}</p>
      {applies("once", form) && <Check id="once" label={t("once")} value={form.once} onChange={(once) => change({ once })} />}
      <Button onClick={() => change({ after: undefined })}>{t("forgetPast")}</Button>
    </section>
  );
}

function Proof({ form, change }: FormProps) {
  const methods = [["auto", t("automatic")], ["exact", t("exact")], ["search", t("search")]];
  return (
    <>
      {form.stakes !== "exchange" && <Check id="secret" label={t("secret")} value={form.isSecret} onChange={(isSecret) => change({ isSecret })} />}
      <Text id="seed" label={t("seedLabel")} placeholder={t("seedPlaceholder")} value={form.seed} onInput={(seed) => change({ seed })} />
      <Select id="sampling" label={t("sampling")} value={form.sampling} options={methods} onChange={(sampling) => change({ sampling })} />
      <h3>{t("sealed")}</h3>
      <p class="note">{t("sealNote")}</p>
    </>
  );
}
