// The results for the spreadsheet that the names came from.

import { useState } from "preact/hooks";
import { ask } from "../core/client";
import { useAction, useAnswer } from "../core/hooks";
import { type Form, askedOfNames, isEmpty } from "../form/form";
import { Chips } from "../parts/chips";
import { Alert, Button, Check, toggled } from "../parts/parts";
import { t } from "../words";
import { isTurned } from "./playable";

const TYPES = { csv: "text/csv", xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet" };

export function saveTable(base64: string, format: keyof typeof TYPES) {
  return saveFile(
    new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type: TYPES[format] }),
    `amidakuji.${format}`,
  );
}

/** The table is in the tab's history, or in a `form` that an earlier release kept. */
export function Spreadsheets({ basis, form }: { basis: string; form?: Form }) {
  const [kept, setKept] = useState<string[]>([]);
  const { run, error } = useAction();
  const list = history.state?.list ?? form?.names;
  const names = list && !isEmpty(list) ? askedOfNames(list, [], [{ name: "", text: basis }]) : undefined;
  const columns = useAnswer("preview", names, [basis]).value?.outline.columns.map(({ key }) => key) ?? [];

  const save = async (format: keyof typeof TYPES) =>
    saveTable(await ask("table", [basis, format, kept, names ?? { request: {} }, isTurned()]), format);

  return (
    <>
      {columns.length > 1 && (
        <Check
          id="keep-columns"
          label={t("keepColumns")}
          value={kept.length > 0}
          onChange={(isOn) => setKept(isOn ? columns : [])}
        />
      )}
      {kept.length > 0 && (
        <Chips
          kind="kept-columns"
          label={t("keepColumns")}
          keys={columns}
          pressed={kept}
          onTap={(key) => setKept(toggled(kept, key))}
        />
      )}
      <div class="row">
        <Button id="save-xlsx" onClick={() => run(() => save("xlsx"))}>
          Excel
        </Button>
        <Button id="save-csv" onClick={() => run(() => save("csv"))}>
          CSV
        </Button>
      </div>
      <Alert text={error} />
    </>
  );
}
