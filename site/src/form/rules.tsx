// Every rule of the gem, chosen from the names or from the columns.

import type { Chosen, Preview } from "../core/calls";
import { dateOf, titleOf } from "../kept/saved";
import { useItems } from "../kept/store";
import { Chips } from "../parts/chips";
import { Check, Select, Text, toggled } from "../parts/parts";
import { t } from "../words";
import { type Form, type FormProps, type RuleColumn, applies, rulesOf } from "./form";
import { GroupRule, PairRule, ValueRule } from "./rule-editors";

const MOST_EARLIER_DRAWS = 12;

export function countRules(form: Form) {
  const { chosen, ...others } = rulesOf(form);
  return [...Object.values(chosen).flat(), ...Object.values(others), ...form.avoid, applies("reserves", form) && form.reserves].filter(Boolean).length;
}

export function Rules({ form, change, preview, awards }: FormProps & { preview?: Preview; awards: string[] }) {
  const { chosen, names } = form;
  const people = preview?.entries ?? [];
  const choose = (choice: Partial<Chosen>) => change({ chosen: { ...chosen, ...choice } });
  const results = form.stakes === "exchange" ? people : awards;
  const shown = (result: string) => sayPrize(result, form.stakes === "teams" ? "Team" : "");

  function fromColumn(rule: RuleColumn) {
    const own = names.ruleColumns?.[rule] ?? "";
    const keys = new Set([...(preview?.outline.columns ?? []).filter(({ isRead }) => !isRead).map(({ key }) => key), ...(own ? [own] : [])]);
    return keys.size > 0 && (
      <Select id={`${rule}-column`} label={t("fromColumn")} value={own} options={[["", t("none")], ...[...keys].map((key) => [key, key])]}
        onChange={(column) => change({ names: { ...names, ruleColumns: { ...names.ruleColumns, [rule]: column } } })} />
    );
  }
  // A column gives a value for everyone, so nobody's can be chosen besides.
  const byHand = (rule: RuleColumn) => (names.ruleColumns?.[rule] ? [] : people);

  return (
    <>
      {!people.length && <p class="note">{t("namesFirst")}</p>}
      {applies("apart", form) && <GroupRule id="apart" people={people} groups={chosen.apart} onChange={(apart) => choose({ apart })}>{fromColumn("apart")}</GroupRule>}
      {applies("together", form) && <GroupRule id="together" people={people} groups={chosen.together} onChange={(together) => choose({ together })}>{fromColumn("together")}</GroupRule>}
      {applies("balance", form) && <GroupRule id="spread" people={byHand("balance")} groups={chosen.spread} onChange={(spread) => choose({ spread })}>{fromColumn("balance")}</GroupRule>}
      {applies("note", form) && (
        <ValueRule id="notes" people={byHand("note")} values={chosen.notes} parse={(text) => text} onChange={(notes) => choose({ notes })}>{fromColumn("note")}</ValueRule>
      )}
      {applies("weight", form) && (
        <ValueRule id="tickets" people={byHand("weight")} values={chosen.tickets} onChange={(tickets) => choose({ tickets })}>{fromColumn("weight")}</ValueRule>
      )}
      <PairRule id="never" people={people} results={results} shown={shown} pairs={chosen.never} onChange={(never) => choose({ never })} />
      <PairRule id="only" people={people} results={results} shown={shown} pairs={chosen.only} onChange={(only) => choose({ only })} />
      <Avoided form={form} change={change} />
      {applies("circle", form) && <Check id="circle" label={t("circle")} value={form.circle} onChange={(circle) => change({ circle })} />}
      {applies("reserves", form) && <Text id="reserves" label={t("reserves")} isNumber placeholder="0" value={form.reserves} onInput={(reserves) => change({ reserves })} />}
      {form.stakes === "prizes" && <Text id="blank" label={t("blank")} placeholder={say("noPrize")} value={form.blank} onInput={(blank) => change({ blank })} />}
    </>
  );
}

function Avoided({ form, change }: FormProps) {
  const kept = useItems().flatMap((item) => (item.kind === "draw" ? [{ name: `${titleOf(item)} (${dateOf(item)}, ${item.id.slice(0, 3)})`, text: item.basis }] : []));
  const files = [...kept.slice(0, MOST_EARLIER_DRAWS), ...form.avoid];
  const chosen = form.avoid.map(({ name }) => name);
  if (!files.length) return null;
  return (
    <section id="avoid" class="rule">
      <h3>{t("avoid")}</h3>
      <Chips label={t("avoid")} keys={[...new Set(files.map(({ name }) => name))]} pressed={chosen}
        onTap={(name) => change({ avoid: toggled(chosen, name).map((own) => files.find((file) => file.name === own)!) })} />
    </section>
  );
}
