// Links and files of a draw. Whatever shows its rules says so first.

import { useState } from "preact/hooks";
import type { Rendering } from "../core/calls";
import { ask } from "../core/client";
import { useAction, useAnswer } from "../core/hooks";
import { Link, hasLinks } from "../parts/link";
import { Alert, Button, Check, Fold, saveText } from "../parts/parts";
import { t } from "../words";

interface Props {
  basis: string;
  isRuled: boolean;
  isSecret?: boolean;
}

export async function saveRendered(basis: string, form: Rendering, name: string) {
  const type = { html: "text/html", csv: "text/csv" }[name.slice(name.lastIndexOf(".") + 1)] ?? "application/json";
  saveText(await ask("render", [basis, form]), name, type);
}

export function Sharing({ basis, isRuled }: Props) {
  const [isWhole, setWhole] = useState(!isRuled);
  const { run, error } = useAction();
  return (
    <Fold id="share" title={t("share")}>
      <Check id="whole" label={t("checkable")} value={isWhole} onChange={setWhole} />
      {isRuled && <p class={isWhole ? "warning" : "note"}>{t(isWhole ? "showsRules" : "hidesRules")}</p>}
      {hasLinks ? <DrawLink key={isWhole} basis={basis} isWhole={isWhole} /> : <p class="note">{t("noLinks")}</p>}
      <Button id="save-page" onClick={() => run(() => saveRendered(basis, isWhole ? "pageWithRecord" : "page", "amidakuji.html"))}>{t("savePage")}</Button>
      <Alert text={error} />
    </Fold>
  );
}

function DrawLink({ basis, isWhole }: { basis: string; isWhole: boolean }) {
  const { value, error } = useAnswer("drawLink", [basis, isWhole], [basis]);
  return value ? <Link fragment={value} /> : <Alert text={error} />;
}

export function Files({ basis, isRuled, isSecret }: Props) {
  const { run, error } = useAction();
  async function saveCard() {
    const card = new DOMParser().parseFromString(await ask("render", [basis, "card"]), "image/svg+xml");
    await savePng({ picture: card.querySelector("svg")!, lines: [] });
  }
  return (
    <Fold id="files" title={t("files")}>
      {!isSecret && (
        <div class="row">
          <Button id="save-card" onClick={() => run(saveCard)}>{t("saveCard")}</Button>
          <Button id="save-csv" onClick={() => run(() => saveRendered(basis, "csv", "amidakuji.csv"))}>CSV</Button>
          <Button onClick={() => print()}>{t("print")}</Button>
        </div>
      )}
      {(isSecret || isRuled) && <p class="warning">{t(isSecret ? "secretRecord" : "showsRules")}</p>}
      <Button id="record" onClick={() => run(() => saveRendered(basis, "record", "record.json"))}>{say("saveRecord")}</Button>
      <p class="note">{t("recordNote")} <a href="verify.html" target="_blank">{t("verifier")}</a></p>
      <Alert text={error} />
    </Fold>
  );
}
