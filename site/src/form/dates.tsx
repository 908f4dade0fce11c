// When the rounds are, and who is away when.

import { useState } from "preact/hooks";
import type { Every, Holiday } from "../core/calls";
import { Alert, Button, Fold, Select } from "../parts/parts";
import { t } from "../words";
import type { FormProps } from "./form";
import { type Schedule, dateInWords, heldAgainFrom, isDated, mayHaveSeveralRounds, monthsOf, stepOf } from "./schedule";

const STEPS = ["day", "weekday", "week", "2weeks", "month"] as const;
const MONTHS = [2, 3, 4, 6, 9];

export function Dates({ form, change, people }: FormProps & { people: string[] }) {
  const { schedule } = form;
  const set = (changed: Partial<Schedule>) => change({ schedule: { ...schedule, ...changed } });
  const from = heldAgainFrom(form);
  const fields = (
    <>
      {from === undefined ? (
        <Rounds form={form} set={set} />
      ) : (
        <DateField id="from" label={t("changeFrom")} value={from} onChange={(date) => set({ from: date })} />
      )}
      {isDated(form) && (
        <Fold id="holidays" isKept title={t("holidays")} count={schedule.away.length}>
          <ul class="items">
            {schedule.away.map((holiday) => (
              <li>
                <span dir="auto">{holidayInWords(holiday)}</span>
                <Button onClick={() => set({ away: schedule.away.filter((other) => other !== holiday) })}>
                  {t("remove")}
                </Button>
              </li>
            ))}
          </ul>
          <NewHoliday people={people} action={t("add")} onAdd={(one) => set({ away: [...schedule.away, one] })} />
        </Fold>
      )}
    </>
  );
  if (form.stakes === "duties" || (form.series && schedule.follows)) return fields;
  return (
    <Fold id="dates" isKept title={t("dates")} count={Number(isDated(form))}>
      {fields}
    </Fold>
  );
}

function Rounds({ form, set }: Pick<FormProps, "form"> & { set(changed: Partial<Schedule>): void }) {
  const label = t(form.series && form.schedule.follows && stepOf(form) ? "otherDate" : "firstDate");
  const lengths = [
    ["0", t("oneRound")],
    ["1", t("oneMonth")],
    ...MONTHS.map((months) => [`${months}`, t("months", months)]),
    ["12", t("aYear")],
  ];
  return (
    <>
      <DateField id="first-date" label={label} value={form.schedule.first} onChange={(first) => set({ first })} />
      {isDated(form) && (
        <div class="row sizes">
          <Select
            id="every"
            label={t("howOften")}
            value={stepOf(form)}
            options={[["", t("noStep")], ...STEPS.map((step) => [step, t(`every_${step}`)])]}
            onChange={(every) => set({ every: every as Every })}
          />
          {mayHaveSeveralRounds(form) && (
            <Select
              id="months"
              label={t("howLong")}
              value={`${monthsOf(form)}`}
              options={lengths}
              onChange={(months) => set({ months: Number(months) })}
            />
          )}
        </div>
      )}
    </>
  );
}

export function holidayInWords([person, [first, last]]: Holiday) {
  return `${person ?? t("everyone")}: ${[...new Set([first, last])].map(dateInWords).join(" – ")}`;
}

/** Until it is added, it is marked as a rule that is half made. */
export function NewHoliday({
  people,
  action,
  onAdd,
}: {
  people: string[];
  action: string;
  onAdd(one: Holiday): unknown;
}) {
  const [who, setWho] = useState("");
  const [[first, last], setDays] = useState(["", ""]);
  const [error, setError] = useState("");
  function add() {
    const isWhole = who && first && last >= first;
    setError(isWhole ? "" : t("holidayNeeds"));
    if (!isWhole) return;
    onAdd([who === "all" ? null : people[Number(who)], [first, last]]);
    setWho("");
    setDays(["", ""]);
  }
  const choices = [["", "…"], ...people.map((key, position) => [`${position}`, key]), ["all", t("everyoneAway")]];
  return (
    <div class={who && first ? "half-made" : ""}>
      <Select id="who-is-away" label={t("whoIsAway")} value={who} options={choices} onChange={setWho} />
      <div class="row sizes">
        <DateField
          id="first-day"
          label={t("firstDay")}
          value={first}
          onChange={(day) => setDays([day, last < day ? day : last])}
        />
        <DateField id="last-day" label={t("lastDay")} value={last} onChange={(day) => setDays([first, day])} />
      </div>
      <Button id="add-holiday" onClick={add}>
        {action}
      </Button>
      <Alert text={error} />
    </div>
  );
}

function DateField({
  id,
  label,
  value,
  onChange,
}: {
  id: string;
  label: string;
  value: string;
  onChange(date: string): void;
}) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        id={id}
        type="date"
        max="9998-12-31"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
