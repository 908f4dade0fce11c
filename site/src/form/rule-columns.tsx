// A rule that comes from a column of the names' table.

import type { Column } from "../core/calls";
import { earlierRound } from "../kept/series";
import { attempt } from "../kept/store";
import { Select } from "../parts/parts";
import { t } from "../words";
import { type FormProps, type RuleColumn, askedOfNames, rulesOf } from "./form";
import { QuestionAbout } from "./question";

type Props = FormProps & { columns: Column[] };

export function ColumnChoice({
  form: { names },
  change,
  rule,
  label,
  columns,
}: Props & { rule: RuleColumn; label: string }) {
  const own = names.ruleColumns?.[rule] ?? "";
  const keys = new Set([...columns.filter(({ isRead }) => !isRead).map(({ key }) => key), ...(own ? [own] : [])]);
  if (!keys.size) return null;
  const choose = (column: string) =>
    change({
      names: {
        ...names,
        ruleColumns: { ...names.ruleColumns, [rule]: column },
        ticks: { ...names.ticks, [rule]: undefined },
      },
    });
  return (
    <Select
      id={`${rule}-column`}
      label={label}
      value={own}
      options={[["", t("none")], ...[...keys].map((key) => [key, key])]}
      onChange={choose}
    />
  );
}

type TickProps = Props & { rule: "only" | "never"; results: string[]; shown(result: string): string };

export function TickChoice({ form: { names }, change, rule, columns, results, shown }: TickProps) {
  const meaning = names.ticks?.[rule] ?? "";
  if (!meaning && !columns.some(({ key, isOfTicks }) => isOfTicks && key === names.ruleColumns?.[rule])) return null;
  return (
    <Select
      id={`${rule}-ticks`}
      label={t("tickMeans")}
      value={meaning}
      options={[["", t("automatic")], ...results.map((result) => [result, shown(result)])]}
      onChange={(result) => change({ names: { ...names, ticks: { ...names.ticks, [rule]: result || undefined } } })}
    />
  );
}

/** A column may name partners, or have a label for each party. */
export function GroupsQuestion({ form, change }: FormProps) {
  const { names } = form;
  const { apart_column, together_column } = rulesOf(form);
  const asked = askedOfNames(
    names,
    [],
    attempt(() => earlierRound(form)),
  );
  const mayHaveColumns = apart_column ?? together_column ?? (form.series && !names.listed ? [] : undefined);
  return (
    <QuestionAbout
      id="groups"
      asked={mayHaveColumns && { ...asked, request: { ...asked.request, apart_column, together_column } }}
      inputs={[names, form.stakes]}
      answer={names.groupsAnswer}
      onAnswer={(groupsAnswer) => change({ names: { ...names, groupsAnswer } })}
    />
  );
}
