// The results for the spreadsheet that the names came from.

import { useEffect, useState } from "preact/hooks";
import { ask } from "../core/client";
import { useAction, useAnswer } from "../core/hooks";
import { type Form, type List, NO_LIST, askedOfNames, isEmpty } from "../form/form";
import { ListInput, asTable } from "../form/list-input";
import { attempt } from "../kept/store";
import { Chips } from "../parts/chips";
import { Alert, Button, Check, Fold, toggled } from "../parts/parts";
import { t } from "../words";
import { isTurned } from "./playable";

const TYPES = { csv: "text/csv", xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet" };

export function saveTable(base64: string, format: keyof typeof TYPES) {
  return saveFile(
    new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type: TYPES[format] }),
    `amidakuji.${format}`,
  );
}

/** The headings of the columns that the draw's rules came from. They may say who was kept apart, or how well each plays. */
function ruleColumnsOf(basis: string, ...lists: (List | undefined)[]): string[] {
  const read: { for: string; heading: string }[] = attempt(() => JSON.parse(basis).series.reading.columns) ?? [];
  const chosen = lists.flatMap((list) => Object.entries(list?.ruleColumns ?? {}));
  return [
    ...read.filter((column) => column.for !== "names" && column.for !== "ids").map(({ heading }) => heading),
    ...chosen.filter(([rule]) => rule !== "id").map(([, heading]) => heading),
  ];
}

const spelling = (heading: string) => plainWords(heading).join("");

interface Props {
  basis: string;
  form?: Form;
  /** Whether earlier rounds had winners too. */
  hasSittings?: boolean;
}

/** No table is kept. It is in the tab's history, or in a `form` that an earlier release kept, or is opened again. */
export function Spreadsheets({ basis, form, hasSittings }: Props) {
  const known: List | undefined = history.state?.list ?? form?.names;
  const isAtHand = !!known && !isEmpty(known) && !known.isOfSeries;
  const [list, setList] = useState(isAtHand ? known : { ...NO_LIST, forTable: form?.names.forTable });
  const [kept, setKept] = useState<string[]>([]);
  const [isOfAllSittings, setOfAllSittings] = useState(false);
  const { run, error } = useAction();
  const names = isEmpty(list) ? undefined : askedOfNames(list, [], [{ name: "", text: basis }]);
  const preview = useAnswer("preview", names, [basis, list]).value;
  const columns = preview?.outline.columns.map(({ key }) => key) ?? [];
  const ofRules = ruleColumnsOf(basis, known, list).map(spelling);
  const harmless = columns.filter((key) => !ofRules.includes(spelling(key)));

  // Whoever opens the file again wants its columns.
  useEffect(() => void (isAtHand || setKept(columns.length > 1 ? harmless : [])), [preview]);

  async function save(format: keyof typeof TYPES) {
    const rows = isOfAllSittings ? "winners" : isTurned() ? "turned" : "everyone";
    return saveTable(await ask("table", [basis, format, kept, names ?? { request: {} }, rows]), format);
  }

  return (
    <>
      {!isAtHand && (
        <Fold id="list-again" isKept title={t("listAgain")}>
          <p class="note">{t("listAgainNote")}</p>
          <ListInput
            id="again"
            label={t("listAgainLabel")}
            placeholder=""
            list={list}
            preview={preview}
            onChange={(next) => setList(asTable(next))}
          />
        </Fold>
      )}
      {columns.length > 1 && (
        <Check
          id="keep-columns"
          label={t("keepColumns")}
          value={kept.length > 0}
          onChange={(isOn) => setKept(isOn ? harmless : [])}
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
      {hasSittings && (
        <Check id="all-sittings" label={t("allSittings")} value={isOfAllSittings} onChange={setOfAllSittings} />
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
