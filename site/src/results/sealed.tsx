// A draw whose lists are fixed, and whose result waits for people's words.

import { ask } from "../core/client";
import { useAction } from "../core/hooks";
import { titleOf } from "../kept/saved";
import { type Item, type KeptSealed, open, update } from "../kept/store";
import { keepDraw } from "../kept/transfer";
import { Alert, Button, CopyButton, Screen, Text, saveText } from "../parts/parts";
import { t } from "../words";

export function SealedDraw({ item }: { item: Item<KeptSealed> }) {
  const { run, error } = useAction();
  const words = item.words ?? "";
  async function reveal() {
    if (!words.trim() && !confirm(t("noWordsSure"))) return;
    open(keepDraw(await ask("reveal", [item.file, words]), item.form, item.isSecret));
  }
  return (
    <Screen title={titleOf(item)}>
      <p class="note lead">{t("sealed")} · {t("people", item.people)}</p>
      <section class="card">
        <h2><span class="step">1</span>{t("postFingerprint")}</h2>
        <p class="note">{t("postNote")}</p>
        <p id="fingerprint" class="code">{item.fingerprint}</p>
        <div class="row">
          <CopyButton text={item.fingerprint}>{t("copy")}</CopyButton>
          <Button id="save-sealed" onClick={() => saveText(item.file, "sealed.json", "application/json")}>{t("saveSealed")}</Button>
        </div>
      </section>
      <section class="card">
        <h2><span class="step">2</span>{t("collectWords")}</h2>
        <Text id="words" label={t("wordsLabel")} rows={3} value={words} onInput={(typed) => update(item, () => ({ words: typed }))} />
        <p class="note">{t("sealLimit")} <a href="verify.html" target="_blank">{t("verifier")}</a></p>
      </section>
      <div class="last-step">
        <Alert text={error} />
        <Button id="reveal" isMain onClick={() => run(reveal)}>{t("reveal")}</Button>
      </div>
    </Screen>
  );
}
