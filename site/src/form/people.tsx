// The first step: who takes part, as it was read.

import { useMemo, useState } from "preact/hooks";
import type { Preview } from "../core/calls";
import { add, isOnlyInThisTab, update, useItems } from "../kept/store";
import { Chips } from "../parts/chips";
import { Button, Check, Fold, Select, toggled } from "../parts/parts";
import { t } from "../words";
import { withGroup } from "./draft";
import { type FormProps, type List, NEW_FORM, NO_LIST, isEmpty } from "./form";
import { ListInput } from "./list-input";

export function People({ form, change, preview }: FormProps & { preview?: Preview }) {
  const { names, chosen } = form;
  const groups = useItems().flatMap((item) => (item.kind === "group" ? [item] : []));
  const [news, setNews] = useState("");
  const setNames = (list: List, isNew = false) => change({ names: list, chosen: isNew ? { ...chosen, absent: [] } : chosen });

  function saveGroup() {
    const title = prompt(t("groupName"), form.title)?.trim();
    if (!title) return;
    const group = { ...NEW_FORM, names, chosen: { ...chosen, absent: [] } };
    const known = groups.find((other) => other.title === title);
    if (known && !confirm(t("replaceGroup", title))) return;
    if (known) update(known, () => ({ form: group }));
    setNews(t(isOnlyInThisTab(known?.id ?? add({ kind: "group", title, form: group })) ? "notKept" : "groupSaved"));
  }

  return (
    <>
      <ListInput id="names" label={t(names.isRange ? "rangeLabel" : "namesLabel")} placeholder={names.isRange ? "1-200" : t("namesPlaceholder")}
        list={names} onChange={setNames} preview={preview}>
        {isEmpty(names) && <Button id="example" onClick={() => setNames({ ...NO_LIST, text: t("exampleNames") })}>{t("example")}</Button>}
        {isEmpty(names) && <Button id="numbers" onClick={() => setNames({ ...NO_LIST, isRange: !names.isRange })}>{t(names.isRange ? "useNames" : "useNumbers")}</Button>}
        {!isEmpty(names) && <Button id="save-group" onClick={saveGroup}>{t("saveGroup")}</Button>}
        {!isEmpty(names) && <Button id="clear" onClick={() => confirm(t("clearSure")) && change({ ...NEW_FORM, after: undefined })}>{t("clear")}</Button>}
      </ListInput>
      <p class="note" role="status">{news}</p>
      {isEmpty(names) && groups.length > 0 && (
        <>
          <h3>{t("groups")}</h3>
          <Chips kind="groups" label={t("groups")} keys={groups.map(({ id }) => id)} shown={(id) => groups.find((group) => group.id === id)!.title}
            onTap={(id) => change(withGroup(groups.find((group) => group.id === id)!.form))} />
        </>
      )}
      {preview && !preview.refusal && <Attendance form={form} change={change} preview={preview} />}
      {preview && !names.isRange && <Reading list={names} preview={preview} onChange={setNames} />}
    </>
  );
}

function Attendance({ form: { chosen }, change, preview }: FormProps & { preview: Preview }) {
  const { entries, notices } = preview;
  const absent = useMemo(() => chosen.absent.filter((key) => entries.includes(key)), [chosen.absent, entries]);
  return (
    <>
      <h3 id="count" aria-live="polite">{t("people", entries.length - absent.length)}{absent.length > 0 && ` · ${t("absent", absent.length)}`}</h3>
      <p class="note">{t("tapAbsent")}</p>
      <Chips kind="attendance" label={t("tapAbsent")} keys={entries} pressed={absent} flagged={notices.flatMap(({ rows }) => rows.slice(0, 60).map((row) => entries[row]))}
        onTap={(key) => change({ chosen: { ...chosen, absent: toggled(chosen.absent, key) } })} />
    </>
  );
}

/** The choices that only some lists need. */
function Reading({ list, preview, onChange }: { list: List; preview: Preview; onChange(list: List): void }) {
  const filters = list.filters ?? [];
  const filterable = preview.outline.columns.filter((column) => column.hasFewValues && !column.isRead);
  const headings = [["", t("automatic")], ["true", t("isHeading")], ["false", t("isNoHeading")]];
  return (
    <Fold id="reading" title={t("reading")} count={filters.length + Number(!!list.unique)}>
      <Select id="heading" label={t("firstRow")} value={`${list.heading ?? ""}`} options={headings} onChange={(value) => onChange({ ...list, heading: value ? value === "true" : undefined })} />
      <Check id="unique" label={t("unique")} value={!!list.unique} onChange={(unique) => onChange({ ...list, unique })} />
      {filterable.map(({ key, values }) => (
        <>
          <h3>{t("onlyRows", key)}</h3>
          <Chips kind="filter" label={t("onlyRows", key)} keys={values.map((value) => `${key}=${value}`)} pressed={filters}
            shown={(filter) => filter.slice(key.length + 1)} onTap={(filter) => onChange({ ...list, filters: toggled(filters, filter) })} />
        </>
      ))}
      {filters.length > 0 && <Button onClick={() => onChange({ ...list, filters: [] })}>{t("allRows")}</Button>}
    </Fold>
  );
}
