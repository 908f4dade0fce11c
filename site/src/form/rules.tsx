// Every rule of the gem, chosen from the names or from the columns.

import type { Chosen, Kept, Outlook, Preview, RatingBy, Restriction } from "../core/calls";
import { dateOf, titleOf } from "../kept/saved";
import { useItems } from "../kept/store";
import { Chips } from "../parts/chips";
import { Check, Select, Text, toggled } from "../parts/parts";
import { t } from "../words";
import {
  type Form,
  type FormProps,
  type RuleColumn,
  applies,
  decimalNumber,
  isFor,
  kindOf,
  rulesOf,
  wholeNumber,
} from "./form";
import { sayPart } from "./plan";
import { ColumnChoice, GroupsQuestion, TickChoice } from "./rule-columns";
import { GroupRule, PairRule, ValueRule } from "./rule-editors";

const MOST_EARLIER_DRAWS = 12;

export function countRules(form: Form) {
  const {
    chosen: { only, never, ...chosen },
    ...others
  } = rulesOf(form);
  return [
    ...[...only, ...never].filter((limit) => isFor(form, limit)),
    ...Object.values(chosen).flat(),
    ...Object.values(others),
    ...form.avoid,
    applies("reserves", form) && form.reserves,
  ].filter(Boolean).length;
}

type Props = FormProps & { preview?: Preview; outlook?: Outlook; kept: Kept[] };

export function Rules({ form, change, preview, outlook, kept }: Props) {
  const { chosen, names } = form;
  const people = preview?.entries ?? [];
  const choose = (choice: Partial<Chosen>) => change({ chosen: { ...chosen, ...choice } });
  const atDesks = form.stakes === "seats";
  const results = form.stakes === "exchange" ? people : (outlook?.awards ?? []);
  const shown = (result: string) =>
    atDesks ? sayPart(result) : sayPrize(result, form.stakes === "teams" ? "Team" : "");

  const columns = preview?.outline.columns ?? [];
  const fromColumn = (rule: RuleColumn, label = t("fromColumn")) => (
    <ColumnChoice form={form} change={change} rule={rule} label={label} columns={columns} />
  );
  const wishes = (rule: "only" | "never") => (
    <>
      {fromColumn(rule)}
      <TickChoice form={form} change={change} rule={rule} columns={columns} results={results} shown={shown} />
    </>
  );
  // A column gives a value for everyone, so nobody's can be chosen besides, but for a newcomer's rating.
  const byHand = (rule: RuleColumn) => (names.ruleColumns?.[rule] ? [] : people);
  const has = (rule: Kept["rule"]) => kept.some((one) => one.rule === rule);
  /** Those that were chosen for other stakes wait, out of sight. */
  const limits = (rule: "only" | "never") => ({
    pairs: chosen[rule].filter((limit) => isFor(form, limit)),
    onChange(own: Restriction[]) {
      const waiting = chosen[rule].filter((limit) => !isFor(form, limit));
      const isNew = (limit: Restriction) => !chosen[rule].includes(limit);
      choose({
        [rule]: [...waiting, ...own.map((one) => (isNew(one) ? { ...one, stakes: kindOf(form.stakes) } : one))],
      });
    },
  });

  return (
    <>
      {!people.length && <p class="note">{t("namesFirst")}</p>}
      {applies("apart", form) && (
        <GroupRule
          id="apart"
          note={atDesks && t("apartAtDesks")}
          people={people}
          groups={chosen.apart}
          onChange={(apart) => choose({ apart })}
        >
          {fromColumn("apart")}
        </GroupRule>
      )}
      {applies("together", form) && (
        <GroupRule
          id="together"
          note={atDesks && t("togetherAtDesks")}
          people={people}
          groups={chosen.together}
          onChange={(together) => choose({ together })}
        >
          {fromColumn("together")}
        </GroupRule>
      )}
      <GroupsQuestion form={form} change={change} />
      {applies("balance", form) && (
        <GroupRule
          id="spread"
          note={atDesks && t("spreadAtDesks")}
          people={byHand("balance")}
          groups={chosen.spread}
          onChange={(spread) => choose({ spread })}
        >
          {fromColumn("balance")}
          {names.ruleColumns?.balance && fromColumn("balance2", t("alsoColumn"))}
        </GroupRule>
      )}
      {applies("balance", form) &&
        chosen.moreSpread?.map(
          (list, nth, all) =>
            list.length > 0 && (
              <GroupRule
                id="spread"
                people={people}
                groups={list}
                onChange={(own) => choose({ moreSpread: all.map((other, at) => (at === nth ? own : other)) })}
              />
            ),
        )}
      {applies("balance", form) && (has("balance") || names.ruleColumns?.balance || !!chosen.alike?.length) && (
        <PairRule
          id="alike"
          people={people}
          results={people}
          ask={t("tapAlike")}
          shown={(key) => key}
          pairs={chosen.alike ?? []}
          onChange={(alike) => choose({ alike })}
        />
      )}
      {applies("ratings", form) && (
        <ValueRule
          id="ratings"
          people={people}
          values={chosen.ratings ?? []}
          parse={decimalNumber}
          onChange={(ratings) => choose({ ratings })}
        >
          {fromColumn("rating")}
          {(names.ruleColumns?.rating ||
            !!chosen.ratings?.length ||
            has("ratings") ||
            (form.series && (form.ratingGap || form.ratingBy === "total"))) && (
            <Evenness form={form} change={change} hasUnequalTeams={!!outlook?.hasUnequalTeams} />
          )}
        </ValueRule>
      )}
      {applies("notes", form) && (
        <ValueRule
          id="notes"
          people={byHand("note")}
          values={chosen.notes}
          parse={(text) => text}
          onChange={(notes) => choose({ notes })}
        >
          {fromColumn("note")}
        </ValueRule>
      )}
      {applies("weights", form) && (
        <ValueRule
          id="tickets"
          people={byHand("weight")}
          values={chosen.tickets}
          parse={wholeNumber}
          onChange={(tickets) => choose({ tickets })}
        >
          {fromColumn("weight")}
        </ValueRule>
      )}
      <PairRule id="never" people={people} results={results} shown={shown} {...limits("never")}>
        {atDesks && wishes("never")}
      </PairRule>
      <PairRule id="only" people={people} results={results} shown={shown} {...limits("only")}>
        {atDesks && wishes("only")}
      </PairRule>
      <Avoided form={form} change={change} />
      {applies("circle", form) && (
        <Check id="circle" label={t("circle")} value={form.circle} onChange={(circle) => change({ circle })} />
      )}
      {applies("reserves", form) && (
        <Text
          id="reserves"
          label={t("reserves")}
          isNumber
          placeholder="0"
          value={form.reserves}
          onInput={(reserves) => change({ reserves })}
        />
      )}
      {form.stakes === "prizes" && (
        <Text
          id="blank"
          label={t("blank")}
          placeholder={say("noPrize")}
          value={form.blank}
          onInput={(blank) => change({ blank })}
        />
      )}
    </>
  );
}

/** Only where the teams differ in size is their mean another thing than their total. */
function Evenness({ form, change, hasUnequalTeams }: FormProps & { hasUnequalTeams: boolean }) {
  const isByMean = hasUnequalTeams && form.ratingBy === "mean";
  return (
    <>
      {(hasUnequalTeams || form.ratingBy === "total") && (
        <Select
          id="rating-by"
          label={t("ratingBy")}
          value={form.ratingBy}
          options={[
            ["mean", t("perHead")],
            ["total", t("inTotal")],
          ]}
          onChange={(by) => change({ ratingBy: by as RatingBy })}
        />
      )}
      <Text
        id="rating-gap"
        label={t(isByMean ? "ratingGapOfMeans" : "ratingGap")}
        placeholder={t("automatic")}
        value={form.ratingGap}
        onInput={(ratingGap) => change({ ratingGap })}
      />
    </>
  );
}

function Avoided({ form, change }: FormProps) {
  const kept = useItems().flatMap((item) =>
    item.kind === "draw"
      ? [
          {
            name: `${titleOf(item)} (${dateOf(item)}, ${item.id.slice(0, 3)})`,
            text: item.basis,
            isSecret: item.isSecret,
          },
        ]
      : [],
  );
  const files = [...kept.slice(0, MOST_EARLIER_DRAWS), ...form.avoid];
  const chosen = form.avoid.map(({ name }) => name);
  if (!files.length) return null;
  return (
    <section id="avoid" class="rule">
      <h3>{t("avoid")}</h3>
      <Chips
        label={t("avoid")}
        keys={[...new Set(files.map(({ name }) => name))]}
        pressed={chosen}
        onTap={(name) =>
          change({ avoid: toggled(chosen, name).map((own) => files.find((file) => file.name === own)!) })
        }
      />
    </section>
  );
}
