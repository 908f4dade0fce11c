// Where a list comes from: text, or a file with its encoding, its sheet and its columns.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GivenFile, Preview } from "../core/calls";
import { useAction } from "../core/hooks";
import { Chips } from "../parts/chips";
import { Alert, Button, Check, FileButton, Text, toggled } from "../parts/parts";
import { t } from "../words";
import { type Reading, readListFile } from "./files";
import { type List, NO_LIST, answerOf } from "./form";
import { Question } from "./question";

interface Props {
  id: string;
  label: string;
  placeholder: string;
  list: List;
  /** `isNew` says that nothing of the old list is left. */
  onChange(list: List, isNew?: boolean): void;
  preview?: Preview;
  /** More buttons. */
  children?: ComponentChildren;
}

type Previewed = Pick<Props, "list" | "onChange"> & { preview: Preview };

export function ListInput({ id, label, placeholder, list, onChange, preview, children }: Props) {
  const [readings, setReadings] = useState<Reading[]>([]);
  const { run, error } = useAction();
  function take(read: Awaited<ReturnType<typeof readListFile>>) {
    setReadings(Array.isArray(read) ? read : []);
    if (!Array.isArray(read)) onChange(withFile(list, read), true);
  }
  const type = (text: string) =>
    onChange(
      text ? { ...list, text, listed: undefined } : { ...successorOf(list), sheet: undefined, isRange: list.isRange },
      !text,
    );
  return (
    <>
      {list.file ? (
        <p class="file">
          <bdi>{list.file.name}</bdi>
          <Button onClick={() => onChange({ ...successorOf(list), text: list.text }, true)}>{t("closeFile")}</Button>
        </p>
      ) : (
        <Text
          id={id}
          label={label}
          placeholder={placeholder}
          rows={list.isRange ? undefined : 6}
          value={list.text}
          onInput={type}
        />
      )}
      <div class="row">
        <FileButton id={`${id}-file`} onFile={(file) => run(async () => take(await readListFile(file)))}>
          {t("openFile")}
        </FileButton>
        {children}
      </div>
      <Alert text={error} />
      {readings.length > 0 && <Encodings readings={readings} onChoose={({ file }) => take(file)} />}
      {preview && <Missing list={list} preview={preview} onChange={onChange} />}
      {preview && <Table list={list} preview={preview} onChange={onChange} />}
      {preview && <HowItWasRead id={id} list={list} preview={preview} onChange={onChange} />}
    </>
  );
}

/** A series' own list has no columns, so the way to read its table has waited for this. */
export const asTable = (list: List): List => ({ ...list, ...list.forTable, forTable: undefined, isOfSeries: false });

function withFile(list: List, file: GivenFile): List {
  const next = asTable(successorOf(list));
  const text = list.isRange || list.isOfSeries ? "" : list.text;
  return { ...next, text, file, sheet: file.base64 ? next.sheet : undefined };
}

/** An updated list is read as the old one was. What it lacks for that is refused, and never dropped in silence. */
function successorOf(list: List): List {
  const { columns, filters, ruleColumns, ticks, countColumn, heading, sheet, unique, forTable } = list;
  return {
    ...NO_LIST,
    columns,
    filters,
    ruleColumns,
    ticks,
    countColumn,
    sheet,
    unique,
    forTable,
    heading: columnsUsed(list).length ? heading : undefined,
  };
}

const columnOf = (filter: string) => filter.replace(/!?=.*/s, "");
const columnsUsed = (list: List) =>
  [
    ...list.columns,
    ...(list.filters ?? []).map(columnOf),
    ...Object.values(list.ruleColumns ?? {}),
    list.countColumn ?? "",
  ].filter(Boolean);

function Missing({ list, preview: { outline }, onChange }: Previewed) {
  const lacksSheet = !!list.sheet && !outline.sheets.some(({ name }) => name === list.sheet);
  const has = (column = "") => lacksSheet || outline.columns.some(({ key }) => key === column);
  const missing = lacksSheet ? [list.sheet] : [...new Set(columnsUsed(list).filter((column) => !has(column)))];
  if (!missing.length) return null;

  const without = (): List => ({
    ...list,
    sheet: lacksSheet ? undefined : list.sheet,
    heading: outline.hasHeading ? list.heading : undefined,
    columns: list.columns.filter(has),
    filters: list.filters?.filter((filter) => has(columnOf(filter))),
    ruleColumns: Object.fromEntries(Object.entries(list.ruleColumns ?? {}).filter(([, column]) => has(column))),
    countColumn: has(list.countColumn) ? list.countColumn : undefined,
  });
  return (
    <p class="news missing" role="alert">
      <span>{t("lacksColumns", missing.join(", "))}</span>
      <Button onClick={() => onChange(without())}>{t("goOnWithout")}</Button>
    </p>
  );
}

function Encodings({ readings, onChoose }: { readings: Reading[]; onChoose(reading: Reading): void }) {
  // The encodings differ only where the text is not ASCII.
  const sample = (text = "") =>
    text
      .slice(0, 200_000)
      .split("\n")
      .filter((line) => /[^\t -~]/.test(line))
      .slice(0, 3)
      .map((line) => line.slice(0, 60))
      .join("\n");
  return (
    <div class="encodings" role="group" aria-label={t("whichEncoding")}>
      <p class="warning" role="alert">
        {t("whichEncoding")}
      </p>
      {readings.map((reading) => (
        <Button onClick={() => onChoose(reading)}>
          <small>{reading.label}</small>
          {sample(reading.file.text)}
        </Button>
      ))}
    </div>
  );
}

function Table({ list, preview, onChange }: Previewed) {
  const { sheets, columns } = preview.outline;
  const read = list.columns.length ? list.columns : columns.filter(({ isRead }) => isRead).map(({ key }) => key);
  const sample = (key: string) => {
    const values = columns.find((column) => column.key === key)?.values;
    return values?.length ? `${key}: ${values[0].slice(0, 16)}…` : key;
  };
  const keys = [...new Set([...columns.map(({ key }) => key), ...list.columns])];
  const isHidden = (name: string) => sheets.some((sheet) => sheet.name === name && sheet.isHidden);
  return (
    <>
      {sheets.length > 1 && (
        <>
          <h3>{t("sheet")}</h3>
          <Chips
            kind="sheets"
            label={t("sheet")}
            keys={sheets.map(({ name }) => name)}
            pressed={sheets.filter(({ isRead }) => isRead).map(({ name }) => name)}
            shown={(name) => (isHidden(name) ? t("hiddenSheet", name) : name)}
            onTap={(sheet) => onChange({ ...successorOf(list), text: list.text, file: list.file, sheet }, true)}
          />
        </>
      )}
      {(keys.length > 1 || list.columns.length > 0) && (
        <>
          <h3>{t("columns")}</h3>
          <Chips
            kind="columns"
            label={t("columns")}
            keys={keys}
            pressed={read}
            shown={sample}
            onTap={(key) => onChange({ ...list, columns: toggled(list.columns, key) })}
          />
        </>
      )}
    </>
  );
}

function HowItWasRead({ id, list, preview, onChange }: Previewed & { id: string }) {
  const { doubt, refusal, notices, mayBeTable } = preview;
  return (
    <>
      <Question
        id={id}
        doubt={doubt}
        answer={answerOf(list)}
        onAnswer={(answer) => onChange({ ...list, asTyped: answer === "asTyped", tidy: answer === "tidy" })}
      />
      {mayBeTable && (
        <Button id="as-table" onClick={() => onChange({ ...list, columns: ["1"] })}>
          {t("readAsTable")}
        </Button>
      )}
      <Alert text={refusal === doubt ? null : refusal} />
      {notices
        .filter(({ code }) => code !== "tidied")
        .map(({ text }) => (
          <p class="warning">{text}</p>
        ))}
      {!doubt && (list.asTyped || preview.dependsOnReading) && (
        <Check
          id={`${id}-as-typed`}
          label={t("asTyped")}
          value={!!list.asTyped}
          onChange={(asTyped) => onChange({ ...list, asTyped, tidy: false })}
        />
      )}
    </>
  );
}
