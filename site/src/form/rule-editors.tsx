// The three shapes of a rule: a group of people, people and results, or a value for a person.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Restriction } from "../core/calls";
import { useAction } from "../core/hooks";
import { Chips } from "../parts/chips";
import { Alert, Button, Text, toggled } from "../parts/parts";
import { t } from "../words";

type RuleId = "apart" | "together" | "spread" | "alike" | "never" | "only" | "ratings" | "tickets" | "notes";

interface Shared {
  id: RuleId;
  /** In place of the usual one. */
  note?: string | false;
  people: string[];
  children?: ComponentChildren;
}

interface FrameProps extends Shared {
  /** Each that has been added, in words. */
  added: string[];
  onRemove(position: number): void;
  /** It throws if what was chosen is not enough. */
  onAdd(picked: string[]): void;
  /** What is chosen besides the people. */
  more?: ComponentChildren;
}

function Frame({ id, note, people, added, onRemove, onAdd, more, children }: FrameProps) {
  const [picked, setPicked] = useState<string[]>();
  const { run, error } = useAction();
  function add() {
    if (!picked?.length) throw new Error(t("tapPeople"));
    onAdd(picked);
    setPicked(undefined);
  }
  return (
    <section id={id} class="rule">
      <header>
        <div>
          <h3>{t(id)}</h3>
          <p class="note">{note || t(`${id}Note`)}</p>
        </div>
        {!picked && people.length > 0 && (
          <Button label={`${t(id)}: ${t("add")}`} onClick={() => setPicked([])}>
            {t("add")}
          </Button>
        )}
      </header>
      <ul class="items">
        {added.map((text, position) => (
          <li>
            <span dir="auto">{text}</span>
            <Button label={`${t("remove")}: ${text}`} onClick={() => onRemove(position)}>
              {t("remove")}
            </Button>
          </li>
        ))}
      </ul>
      {picked && (
        <div class="picking">
          <Chips
            label={t("tapPeople")}
            keys={people}
            pressed={picked}
            onTap={(key) => setPicked(toggled(picked, key))}
          />
          {more}
          <Alert text={error} />
          <div class="row">
            <Button isMain onClick={() => run(add)}>
              {t("addRule")}
            </Button>
            <Button onClick={() => setPicked(undefined)}>{t("cancel")}</Button>
          </div>
        </div>
      )}
      {children}
    </section>
  );
}

const without = <T,>(list: T[], position: number) => list.filter((_, other) => other !== position);

export function GroupRule({
  groups,
  onChange,
  ...shared
}: Shared & { groups: string[][]; onChange(groups: string[][]): void }) {
  function add(picked: string[]) {
    if (picked.length < 2) throw new Error(t("tapTwo"));
    onChange([...groups, picked]);
  }
  return (
    <Frame
      {...shared}
      added={groups.map((group) => group.join(", "))}
      onRemove={(position) => onChange(without(groups, position))}
      onAdd={add}
    />
  );
}

interface PairProps extends Shared {
  results: string[];
  /** What to say above them, in place of the usual words. */
  ask?: string;
  shown(result: string): string;
  pairs: Restriction[];
  onChange(pairs: Restriction[]): void;
}

export function PairRule({ results, ask = t("tapResults"), shown, pairs, onChange, ...shared }: PairProps) {
  const [picked, setPicked] = useState<string[]>([]);
  function add(people: string[]) {
    if (!picked.length) throw new Error(ask);
    onChange([...pairs, { people, results: picked }]);
    setPicked([]);
  }
  const more = (
    <>
      <h3>{ask}</h3>
      <Chips
        kind="results"
        label={ask}
        keys={results}
        pressed={picked}
        shown={shown}
        onTap={(result) => setPicked(toggled(picked, result))}
      />
    </>
  );
  const added = pairs.map((pair) => `${pair.people.join(", ")} → ${pair.results.map(shown).join(", ")}`);
  return (
    <Frame
      {...shared}
      added={added}
      more={more}
      onRemove={(position) => onChange(without(pairs, position))}
      onAdd={add}
    />
  );
}

interface ValueProps<T> extends Shared {
  values: [string, T][];
  parse(text: string): T;
  onChange(values: [string, T][]): void;
}

export function ValueRule<T>({ values, parse, onChange, ...shared }: ValueProps<T>) {
  const [typed, setTyped] = useState("");
  function add(people: string[]) {
    const value = parse(typed);
    onChange([...values.filter(([key]) => !people.includes(key)), ...people.map((key): [string, T] => [key, value])]);
    setTyped("");
  }
  const more = (
    <Text
      label={t(shared.id)}
      rows={shared.id === "notes" ? 3 : undefined}
      isNumber={shared.id === "tickets"}
      value={typed}
      onInput={setTyped}
    />
  );
  return (
    <Frame
      {...shared}
      added={values.map(([key, value]) => `${key}: ${value}`)}
      more={more}
      onRemove={(position) => onChange(without(values, position))}
      onAdd={add}
    />
  );
}
