// A browser may clear its storage, so a copy comes before others are made to rely on a draw.

import { useEffect, useState } from "preact/hooks";
import { useAction } from "../core/hooks";
import { type Item, type KeptDraw, type KeptSealed, update } from "../kept/store";
import { Alert, Button, CopyButton, saveText } from "../parts/parts";
import { t } from "../words";

interface Props {
  item: Item<KeptDraw | KeptSealed>;
  name: string;
  text(): Promise<string>;
}

function reasonOf(item: Props["item"]) {
  if (item.kind === "sealed") return "backupBeforeFingerprint";
  return item.steps?.length || item.undone?.length ? "backupAfterChange" : "backupBeforeSlips";
}

export function Backup({ item, name, text }: Props) {
  const [ready, setReady] = useState("");
  const { run, error } = useAction();
  // A browser copies and shares only straight after a tap.
  useEffect(() => void run(async () => setReady(await text())), []);
  const onDone = () => update(item, () => ({ needsBackup: false }));
  return (
    <div id="backup">
      {item.needsBackup && <p class="warning">{t(reasonOf(item))}</p>}
      {ready && (
        <div class="row">
          <Button
            id="save-backup"
            isMain={item.needsBackup}
            onClick={() => run(async () => (await saveText(ready, name, "application/json")) && onDone())}
          >
            {t("saveBackup")}
          </Button>
          <CopyButton text={ready} onDone={onDone}>
            {t("copyBackup")}
          </CopyButton>
        </div>
      )}
      <Alert text={error} />
    </div>
  );
}
