// A draw whose lists are fixed, and whose result waits for people's words.

import { ask } from "../core/client";
import { useAction } from "../core/hooks";
import { titleOf } from "../kept/saved";
import { type Item, type KeptSealed, get, put, update } from "../kept/store";
import { keptOf } from "../kept/transfer";
import { Alert, Button, CopyButton, Screen, Text } from "../parts/parts";
import { t } from "../words";
import { Backup } from "./backup";

export function SealedDraw({ item }: { item: Item<KeptSealed> }) {
  const { run, error } = useAction();
  const words = item.words ?? "";
  // One that an earlier release kept has no mark in its file.
  const file = async () => (item.isSecret ? ask("asPrivate", item.file) : item.file);
  async function reveal() {
    if (!words.trim() && !confirm(t("noWordsSure"))) return;
    const revealed = keptOf(await ask("reveal", [await file(), words]), item);
    // It takes the place of the sealed one, unless another tab was quicker.
    if (get(item.id)?.kind !== "draw")
      put({ ...revealed, id: item.id, savedAt: item.savedAt, changedAt: Date.now(), needsBackup: revealed.isSecret });
    scrollTo(0, 0);
  }
  return (
    <Screen title={titleOf(item)}>
      <p class="note lead">
        {t("sealed")} · {t("people", item.people)}
      </p>
      <section class="card">
        <h2>
          <span class="step">1</span>
          {t("postFingerprint")}
        </h2>
        {!item.needsBackup && (
          <>
            <p class="note">{t("postNote")}</p>
            <p id="fingerprint" class="code">
              {item.fingerprint}
            </p>
            <CopyButton text={item.fingerprint}>{t("copy")}</CopyButton>
          </>
        )}
        <Backup item={item} name="sealed.json" text={file} />
      </section>
      <section class="card">
        <h2>
          <span class="step">2</span>
          {t("collectWords")}
        </h2>
        <Text
          id="words"
          label={t("wordsLabel")}
          rows={3}
          value={words}
          onInput={(typed) => update(item, () => ({ words: typed }))}
        />
        <p class="note">
          {t("sealLimit")}{" "}
          <a href="verify.html" target="_blank">
            {t("verifier")}
          </a>
        </p>
      </section>
      <div class="last-step">
        <Alert text={error} />
        <Button id="reveal" isMain onClick={() => run(reveal)}>
          {t("reveal")}
        </Button>
      </div>
    </Screen>
  );
}
