// The desks of a room, and who must sit where.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Kept } from "../core/calls";
import { Chips } from "../parts/chips";
import { Button, Select, toggled } from "../parts/parts";
import { t } from "../words";
import { withKept } from "./chosen";
import { type FormProps, isFor } from "./form";
import { MOST_ACROSS, type Plan, TABLES, pictureOf, planOf, resized, sayPart, seatAt, signFor, withCell } from "./plan";
import { PlanStarts } from "./plan-starts";

const TOOLS = ["toolDesks", "toolAisle", "toolCrossAisle", "toolTables", "toolPupils"] as const;
type Tool = (typeof TOOLS)[number];

export function PlanEditor({ form, change, people, kept }: FormProps & { people: string[]; kept: Kept[] }) {
  const [tool, setTool] = useState<Tool>("toolDesks");
  const [table, setTable] = useState(TABLES[0]);
  const [pupil, setPupil] = useState<string>();
  const plan = planOf(form.plan);
  const only = withKept(form.chosen, kept).only.filter((limit) => isFor(form, limit));
  const setPlan = (changed: Plan) => change({ plan: pictureOf(changed) });
  const partsOf = (key: string) => only.flatMap(({ people: own, results }) => (own.includes(key) ? results : []));

  // The choices are above the desks, and the names below them.
  useLayoutEffect(() => document.querySelector<HTMLElement>("#parts button")?.focus(), [pupil]);

  /** With no `part`, they may sit anywhere. A desk is for one person. */
  function place(key: string, part?: string, isDesk = false) {
    const { chosen } = form;
    const hasTheDesk = ({ results }: { results: string[] }) => isDesk && results.join() === part;
    const others = chosen.only
      .filter((limit) => !hasTheDesk(limit))
      .map((limit) => (isFor(form, limit) ? { ...limit, people: limit.people.filter((one) => one !== key) } : limit));
    const own = part ? [{ people: [key], results: [part], stakes: "seats" as const }] : [];
    const replaced = kept.filter(
      (one) => one.rule === "only" && one.stakes === "seats" && (one.groups[0].includes(key) || hasTheDesk(one)),
    );
    const dropped = [...(chosen.dropped ?? []), ...replaced.map(({ token }) => token)];
    change({ chosen: { ...chosen, only: [...others.filter((limit) => limit.people.length), ...own], dropped } });
    document.querySelector<HTMLElement>(".pupils [aria-pressed=true]")?.focus();
    setPupil(undefined);
  }

  function tap(row: number, column: number) {
    const sign = plan.cells[row][column];
    if (tool === "toolDesks") setPlan(withCell(plan, row, column, sign === "." ? signFor(plan, row, column) : "."));
    if (tool === "toolAisle") setPlan({ ...plan, aislesRight: toggled(plan.aislesRight, column) });
    if (tool === "toolCrossAisle") setPlan({ ...plan, aislesBehind: toggled(plan.aislesBehind, row) });
    if (tool === "toolTables") setPlan(withCell(plan, row, column, sign === table ? "o" : table));
    if (tool === "toolPupils" && pupil && sign !== ".") place(pupil, seatAt(row, column), true);
  }

  const signs = plan.cells.flat();
  const desks = signs.filter((sign) => sign !== ".").length;
  const present = people.filter((key) => !form.chosen.absent.includes(key)).length;
  const tables = TABLES.slice(0, Math.max(...[table, ...signs].map((sign) => TABLES.indexOf(sign))) + 2);
  return (
    <div id="plan">
      <PlanStarts plan={form.plan} people={present} onChange={(picture) => change({ plan: picture })} />
      <Size plan={plan} onChange={setPlan} />
      <Chips
        kind="tools"
        label={t("planTools")}
        keys={[...TOOLS]}
        pressed={[tool]}
        shown={(key) => t(key as Tool)}
        onTap={(key) => setTool(key as Tool)}
      />
      <p class="note" role="status">
        {tool === "toolPupils" && pupil ? t("tapSeatOf", pupil) : t(`${tool}Note`)}
      </p>
      {tool === "toolTables" && (
        <Chips
          kind="tables"
          label={t("toolTables")}
          keys={tables}
          pressed={[table]}
          shown={(sign) => say("table", sign.normalize("NFKC"))}
          onTap={setTable}
        />
      )}
      {tool === "toolPupils" && pupil && (
        <div class="row" id="parts">
          {["front", "back"].map((part) => (
            <Button onClick={() => place(pupil, part)}>{sayPart(part)}</Button>
          ))}
          <Button onClick={() => place(pupil)}>{t("anywhere")}</Button>
        </div>
      )}
      <Desks
        plan={plan}
        sitterOf={(seat) => only.find(({ results }) => results.join() === seat)?.people.join(", ")}
        onTap={tap}
      />
      <p id="desk-count" class={desks < present ? "warning" : "note"}>
        {t("deskCount", desks, present)}
      </p>
      {tool === "toolPupils" && (
        <Chips
          kind="pupils"
          label={t("toolPupils")}
          keys={people}
          pressed={pupil ? [pupil] : []}
          onTap={(key) => setPupil(key === pupil ? undefined : key)}
          shown={(key) => [key, ...partsOf(key).map(sayPart)].join(" · ")}
        />
      )}
    </div>
  );
}

function Size({ plan, onChange }: { plan: Plan; onChange(plan: Plan): void }) {
  const [across, deep] = [plan.cells[0].length, plan.cells.length];
  const sizes = Array.from({ length: Math.max(MOST_ACROSS, across, deep) }, (_, less) => [
    `${less + 1}`,
    `${less + 1}`,
  ]);
  return (
    <div class="row sizes">
      <Select
        id="across"
        label={t("across")}
        value={`${across}`}
        options={sizes}
        onChange={(size) => onChange(resized(plan, Number(size), deep))}
      />
      <Select
        id="deep"
        label={t("deep")}
        value={`${deep}`}
        options={sizes}
        onChange={(size) => onChange(resized(plan, across, Number(size)))}
      />
    </div>
  );
}

/** So many desks fit across a phone with their names at the usual size. */
const MOST_IN_FULL_SIZE = 7;

const ARROWS: Record<string, number[]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** It is one stop for the Tab key, and the arrows move inside it. */
function Desks({
  plan,
  sitterOf,
  onTap,
}: {
  plan: Plan;
  sitterOf(seat: string): string | undefined;
  onTap(row: number, column: number): void;
}) {
  const [focused, setFocused] = useState("A1");
  const stop = plan.cells.some((signs, row) => signs.some((_, column) => seatAt(row, column) === focused))
    ? focused
    : "A1";
  function move(event: KeyboardEvent, row: number, column: number) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    document.getElementById(`desk-${seatAt(row + step[0], column + step[1])}`)?.focus();
  }
  function desk(sign: string, row: number, column: number) {
    const seat = seatAt(row, column);
    const table = "o.".includes(sign) ? "" : sign.normalize("NFKC");
    const facts = [
      seat,
      sign === "." && t("noDesk"),
      table && say("table", table),
      sitterOf(seat),
      plan.aislesRight.includes(column) && t("toolAisle"),
      plan.aislesBehind.includes(row) && t("toolCrossAisle"),
    ];
    const kinds = [
      sign === "." && "missing",
      table && `at-table hue-${Math.max(TABLES.indexOf(sign), 0) % 6}`,
      plan.aislesRight.includes(column) && "before-aisle",
    ];
    return (
      <button
        type="button"
        id={`desk-${seat}`}
        class={kinds.filter(Boolean).join(" ")}
        tabIndex={seat === stop ? 0 : -1}
        aria-label={facts.filter(Boolean).join(", ")}
        onFocus={() => setFocused(seat)}
        onKeyDown={(event) => move(event, row, column)}
        onClick={() => onTap(row, column)}
      >
        <small>{seat}</small>
        <bdi>{sitterOf(seat) ?? table}</bdi>
      </button>
    );
  }
  return (
    <div
      class={plan.cells[0].length > MOST_IN_FULL_SIZE ? "desks crowded" : "desks"}
      role="group"
      aria-label={say("chart")}
    >
      <p>{say("front")}</p>
      {plan.cells.map((signs, row) => (
        <div class={plan.aislesBehind.includes(row) ? "before-aisle" : ""}>
          {signs.map((sign, column) => desk(sign, row, column))}
        </div>
      ))}
    </div>
  );
}
