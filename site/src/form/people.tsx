// The first step: who takes part, as it was read.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Kept, Preview } from "../core/calls";
import { add, isOnlyInThisTab, update, useItems } from "../kept/store";
import { Chips } from "../parts/chips";
import { Button, Check, Fold, Select, Text, toggled } from "../parts/parts";
import { t } from "../words";
import { strangersIn, withKept, withoutPeople } from "./chosen";
import { withGroup } from "./draft";
import { type Form, type FormProps, type List, NEW_FORM, NO_LIST, applies, isEmpty } from "./form";
import { ListInput, asTable } from "./list-input";

export function People({ form, change, preview, kept }: FormProps & { preview?: Preview; kept: Kept[] }) {
  const { names, chosen } = form;
  const groups = useItems().flatMap((item) => (item.kind === "group" ? [item] : []));
  const [news, setNews] = useState("");
  // A new list says for itself who is on it.
  const setNames = (list: List, isNew = false) =>
    change({ names: list, chosen: isNew ? { ...chosen, absent: [], joined: [] } : chosen });
  const isTable = !!preview && preview.outline.columns.length > 1;
  useEffect(() => void (isTable && names.forTable && !names.listed && setNames(asTable(names))), [preview]);

  function saveGroup() {
    const title = prompt(t("groupName"), form.title)?.trim();
    if (!title) return;
    const group = {
      ...NEW_FORM,
      names: { ...names, isOfSeries: false },
      chosen: { ...withKept(chosen, kept), absent: [] },
      plan: form.plan,
    };
    const known = groups.find((other) => other.title === title);
    if (known && !confirm(t("replaceGroup", title))) return;
    if (known) update(known, () => ({ form: group }));
    setNews(t(isOnlyInThisTab(known?.id ?? add({ kind: "group", title, form: group })) ? "notKept" : "groupSaved"));
  }

  return (
    <>
      <ListInput
        id="names"
        label={t(names.isRange ? "rangeLabel" : "namesLabel")}
        placeholder={names.isRange ? "1-200" : t("namesPlaceholder")}
        list={names}
        onChange={setNames}
        preview={preview}
      >
        {isEmpty(names) && (
          <Button id="example" onClick={() => setNames({ ...NO_LIST, text: t("exampleNames") })}>
            {t("example")}
          </Button>
        )}
        {isEmpty(names) && (
          <Button id="numbers" onClick={() => setNames({ ...NO_LIST, isRange: !names.isRange })}>
            {t(names.isRange ? "useNames" : "useNumbers")}
          </Button>
        )}
        {!isEmpty(names) && (
          <Button id="save-group" onClick={saveGroup}>
            {t("saveGroup")}
          </Button>
        )}
        {!isEmpty(names) && (
          <Button id="clear" onClick={() => confirm(t("clearSure")) && change({ ...NEW_FORM, series: undefined })}>
            {t("clear")}
          </Button>
        )}
      </ListInput>
      <p class="note" role="status">
        {news}
      </p>
      {isEmpty(names) && groups.length > 0 && (
        <>
          <h3>{t("groups")}</h3>
          <Chips
            kind="groups"
            label={t("groups")}
            keys={groups.map(({ id }) => id)}
            shown={(id) => groups.find((group) => group.id === id)!.title}
            onTap={(id) => change(withGroup(groups.find((group) => group.id === id)!.form))}
          />
        </>
      )}
      {preview && <Offers form={form} preview={preview} onChange={setNames} />}
      {preview && !preview.refusal && <Attendance form={form} change={change} preview={preview} />}
      {preview && !preview.refusal && (names.file || isTable) && <Newcomer form={form} change={change} />}
      {preview && !preview.refusal && <Strangers form={form} change={change} entries={preview.entries} />}
      {preview && !names.isRange && <Reading list={names} preview={preview} onChange={setNames} />}
    </>
  );
}

const MOST_OFFERED_VALUES = 4;
const MOST_OFFERS = 10;
const MOST_STRANGERS = 6;

/** What the table's other columns are likely for: tickets, or who has come. */
function Offers({ form, preview, onChange }: { form: Form; preview: Preview; onChange(list: List): void }) {
  const list = form.names;
  const others = preview.outline.columns.filter(({ isRead }) => !isRead);
  const tickets = applies("weights", form) && others.find(({ isOfTickets }) => isOfTickets)?.key;
  const shown = new Map<string, string>();
  for (const { key, values, hasEmptyCells, isOfTickets } of others) {
    if (hasEmptyCells && values.length) shown.set(`${key}!=`, t("isFilled", key));
    if (values.length > 1 && values.length <= MOST_OFFERED_VALUES && !isOfTickets)
      values.forEach((value) => shown.set(`${key}=${value}`, `${key}: ${value}`));
  }
  return (
    <>
      {tickets && (
        <Check
          id="use-tickets"
          label={t("useTickets", tickets)}
          value={list.ruleColumns?.weight === tickets}
          onChange={(isOn) => onChange({ ...list, ruleColumns: { ...list.ruleColumns, weight: isOn ? tickets : "" } })}
        />
      )}
      {shown.size > 0 && (
        <>
          <h3>{t("onlySome")}</h3>
          <Chips
            kind="offers"
            label={t("onlySome")}
            keys={[...shown.keys()].slice(0, MOST_OFFERS)}
            pressed={list.filters ?? []}
            shown={(filter) => shown.get(filter)!}
            onTap={(filter) => onChange({ ...list, filters: toggled(list.filters ?? [], filter) })}
          />
        </>
      )}
    </>
  );
}

/** A pupil who is away today still needs a desk for the month. */
function Attendance({ form: { chosen, stakes }, change, preview }: FormProps & { preview: Preview }) {
  const { entries, notices } = preview;
  const question = t(stakes === "seats" ? "tapNoSeat" : "tapAbsent");
  const absent = useMemo(() => chosen.absent.filter((key) => entries.includes(key)), [chosen.absent, entries]);
  return (
    <>
      <h3 id="count" aria-live="polite">
        {t("people", entries.length - absent.length)}
        {absent.length > 0 && ` · ${t(stakes === "seats" ? "noSeat" : "absent", absent.length)}`}
      </h3>
      <p class="note">{question}</p>
      <Chips
        kind="attendance"
        label={question}
        keys={entries}
        pressed={absent}
        flagged={notices.flatMap(({ rows }) => rows.slice(0, 60).map((row) => entries[row]))}
        onTap={(key) => change({ chosen: { ...chosen, absent: toggled(chosen.absent, key) } })}
      />
    </>
  );
}

/** Someone whom a table lacks. */
function Newcomer({ form: { chosen }, change }: FormProps) {
  const [name, setName] = useState("");
  const joined = chosen.joined ?? [];
  function addName() {
    if (name.trim()) change({ chosen: { ...chosen, joined: [...joined, name.trim()] } });
    setName("");
  }
  return (
    <Fold id="newcomers" title={t("newcomer")} count={joined.length}>
      <Chips
        kind="added"
        label={t("remove")}
        keys={joined}
        shown={(key) => `${key} ×`}
        onTap={(key) => change({ chosen: { ...chosen, joined: toggled(joined, key) } })}
      />
      <Text id="newcomer" label={say("name")} value={name} onInput={setName} />
      <Button id="add-newcomer" onClick={addName}>
        {t("add")}
      </Button>
    </Fold>
  );
}

/** A rule is never dropped unasked, since a name may only have been mistyped. */
function Strangers({ form: { chosen }, change, entries }: FormProps & { entries: string[] }) {
  const strangers = useMemo(() => strangersIn(chosen, entries), [chosen, entries]);
  if (!strangers.length) return null;
  const more = strangers.length > MOST_STRANGERS ? [t("andMore", strangers.length - MOST_STRANGERS)] : [];
  return (
    <p id="strangers" class="news" role="status">
      <span>{t("rulesOfStrangers", [...strangers.slice(0, MOST_STRANGERS), ...more].join(", "))}</span>
      <Button onClick={() => change({ chosen: withoutPeople(chosen, strangers) })}>{t("takeThemOut")}</Button>
    </p>
  );
}

/** The choices that only some lists need. */
function Reading({ list, preview, onChange }: { list: List; preview: Preview; onChange(list: List): void }) {
  const filters = list.filters ?? [];
  const others = preview.outline.columns.filter(({ isRead }) => !isRead);
  const filterable = others.filter((column) => column.hasFewValues || column.hasEmptyCells);
  const headings = [
    ["", t("automatic")],
    ["true", t("isHeading")],
    ["false", t("isNoHeading")],
  ];
  return (
    <Fold id="reading" title={t("reading")} count={filters.length + Number(!!list.unique)}>
      <Select
        id="heading"
        label={t("firstRow")}
        value={`${list.heading ?? ""}`}
        options={headings}
        onChange={(value) => onChange({ ...list, heading: value ? value === "true" : undefined })}
      />
      <Check
        id="unique"
        label={t("unique")}
        value={!!list.unique}
        onChange={(unique) => onChange({ ...list, unique })}
      />
      {others.length > 0 && (
        <Select
          id="id-column"
          label={t("idColumn")}
          value={list.ruleColumns?.id ?? ""}
          options={[["", t("automatic")], ...others.map(({ key }) => [key, key])]}
          onChange={(id) => onChange({ ...list, ruleColumns: { ...list.ruleColumns, id } })}
        />
      )}
      {filterable.map(({ key, values, hasFewValues, hasEmptyCells }) => (
        <>
          <h3>{t("onlyRows", key)}</h3>
          <Chips
            kind="filter"
            label={t("onlyRows", key)}
            keys={[
              ...(hasEmptyCells ? [`${key}!=`] : []),
              ...(hasFewValues ? values : []).map((value) => `${key}=${value}`),
            ]}
            pressed={filters}
            shown={(filter) => (filter === `${key}!=` ? t("notEmpty") : filter.slice(key.length + 1))}
            onTap={(filter) => onChange({ ...list, filters: toggled(filters, filter) })}
          />
        </>
      ))}
      {filters.length > 0 && <Button onClick={() => onChange({ ...list, filters: [] })}>{t("allRows")}</Button>}
    </Fold>
  );
}
