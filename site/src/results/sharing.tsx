// Links and files of a draw. Whatever shows its rules says so first.

import { useState } from "preact/hooks";
import type { Rendering } from "../core/calls";
import { ask } from "../core/client";
import { useAction, useAnswer } from "../core/hooks";
import type { Form } from "../form/form";
import { Link, hasLinks } from "../parts/link";
import { Alert, Button, Check, Fold, saveText } from "../parts/parts";
import { t } from "../words";
import { isTurned } from "./playable";
import { Spreadsheets } from "./spreadsheets";

interface Props {
  basis: string;
  isRuled: boolean;
  isSecret?: boolean;
  form?: Form;
}

export async function saveRendered(basis: string, form: Rendering, name: string) {
  const type = name.endsWith(".html") ? "text/html" : "application/json";
  return saveText(await ask("render", [basis, form, isTurned()]), name, type);
}

export function Sharing({ basis, isRuled }: Props) {
  const [choice, setChoice] = useState<{ basis: string; isWhole: boolean }>();
  // A change may bring a rule, which nobody has chosen to show.
  const isWhole = choice && (choice.basis === basis || !choice.isWhole) ? choice.isWhole : !isRuled;
  const { run, error } = useAction();
  return (
    <section id="share" class="card">
      <h2>{t("share")}</h2>
      <Check
        id="whole"
        label={t("checkable")}
        value={isWhole}
        onChange={(isOn) => setChoice({ basis, isWhole: isOn })}
      />
      {isRuled && <p class={isWhole ? "warning" : "note"}>{t(isWhole ? "showsRules" : "hidesRules")}</p>}
      {hasLinks ? <DrawLink basis={basis} isWhole={isWhole} /> : <p class="note">{t("noLinks")}</p>}
      <Button
        id="save-page"
        onClick={() => run(() => saveRendered(basis, isWhole ? "pageWithRecord" : "page", "amidakuji.html"))}
      >
        {t("savePage")}
      </Button>
      <Alert text={error} />
    </section>
  );
}

export function DrawLink({ basis, isWhole }: { basis: string; isWhole: boolean }) {
  const { value, error, isStale } = useAnswer("drawLink", [basis, isWhole], [basis, isWhole]);
  return value && !isStale ? <Link fragment={value} /> : <p class="note">{error}</p>;
}

export function Files({
  basis,
  isRuled,
  isSecret,
  form,
  isCovered,
  hasIds,
  hasSittings,
}: Props & { isCovered?: boolean; hasIds?: boolean; hasSittings?: boolean }) {
  const { run, error } = useAction();
  async function saveCard() {
    const card = new DOMParser().parseFromString(await ask("render", [basis, "card", isTurned()]), "image/svg+xml");
    await savePng({ picture: card.querySelector("svg")!, lines: [] });
  }
  return (
    <Fold id="files" title={t("files")}>
      {!isSecret && (
        <div class="row">
          <Button id="save-card" onClick={() => run(saveCard)}>
            {t("saveCard")}
          </Button>
          <Button onClick={() => print()}>{t("print")}</Button>
        </div>
      )}
      {!isSecret && isCovered && (
        <p id="print-note" class="note">
          {t("printsWorksheet")}
        </p>
      )}
      {!isSecret && <Spreadsheets basis={basis} form={form} hasSittings={hasSittings} />}
      <h3>{t("record")}</h3>
      <Record basis={basis} isRuled={isRuled} isSecret={isSecret} hasIds={hasIds} />
      <Alert text={error} />
    </Fold>
  );
}

export function Record({ basis, isRuled, isSecret, hasIds }: Props & { hasIds?: boolean }) {
  const { run, error } = useAction();
  async function saveRecord() {
    await saveRendered(isSecret ? await ask("asPrivate", basis) : basis, "record", "record.json");
  }
  return (
    <>
      {(isSecret || isRuled) && <p class="warning">{t(isSecret ? "secretRecord" : "recordShowsRules")}</p>}
      {hasIds && <p class="warning">{t("recordHasIds")}</p>}
      <Button id="record" onClick={() => run(saveRecord)}>
        {say("saveRecord")}
      </Button>
      <p class="note">
        {t("recordNote")}{" "}
        <a href="verify.html" target="_blank">
          {t("verifier")}
        </a>
      </p>
      <Alert text={error} />
    </>
  );
}
