// Plans to start from, each with room for those who are on the list.

import { useState } from "preact/hooks";
import { Chips } from "../parts/chips";
import { Select } from "../parts/parts";
import { t } from "../words";
import { NEW_FORM } from "./form";
import { MOST_ACROSS, TABLES } from "./plan";

const STARTS = ["startRows", "startPairs", "startIslands", "startU"] as const;
type Start = (typeof STARTS)[number];

const USUAL_CLASS = 30;
const AT_AN_ISLAND = 4;
const MOST_AT_A_TABLE = 20;

const repeated = <T,>(count: number, make: (nth: number) => T) => Array.from({ length: count }, (_, nth) => make(nth));

/** In runs of `width` desks, and about as deep as it is wide. */
function inRuns(people: number, width: number) {
  const runs = Math.min(Math.ceil(Math.sqrt(people) / width), MOST_ACROSS / width);
  const row = repeated(runs, () => "o".repeat(width)).join(width > 1 ? " " : "");
  return repeated(Math.ceil(people / (runs * width)), () => row).join("\n");
}

function inAU(people: number) {
  const across = Math.min(Math.max(Math.ceil(people / 3), 3), MOST_ACROSS);
  const arms = repeated(Math.max(Math.ceil((people - across) / 2), 1), () => `o${".".repeat(across - 2)}o`);
  return [...arms, "o".repeat(across)].join("\n");
}

/** Each table is two desks wide, and has aisles round it. */
function atTables(count: number, seats: number) {
  const deep = Math.ceil(seats / 2);
  const across = Math.ceil(count / Math.ceil(count / Math.ceil(Math.sqrt((count * deep) / 2))));
  const desk = (table: number, seat: number) => (table < count && seat < seats ? TABLES[table] : ".");
  const line = (first: number, row: number) =>
    repeated(across, (nth) => desk(first + nth, 2 * row) + desk(first + nth, 2 * row + 1)).join(" ");
  const band = (nth: number) => repeated(deep, (row) => line(nth * across, row)).join("\n");
  return repeated(Math.ceil(count / across), band).join("\n\n");
}

/** It replaces the whole plan, so one that has been worked on is asked about first. */
export function PlanStarts({ plan, people, onChange }: { plan: string; people: number; onChange(plan: string): void }) {
  const [made, setMade] = useState({ plan: NEW_FORM.plan, start: "", tables: 1, seats: AT_AN_ISLAND });
  const wanted = people || USUAL_CLASS;
  function make(picture: string, choices: Partial<typeof made>) {
    if (plan !== made.plan && !confirm(t("replacePlan"))) return;
    setMade({ ...made, ...choices, plan: picture });
    onChange(picture);
  }
  const makeTables = (tables: number, seats: number) =>
    make(atTables(tables, seats), { start: "startIslands", tables, seats });
  const tablesFor = (seats: number) => Math.min(Math.ceil(wanted / seats), TABLES.length);
  function startFrom(start: Start) {
    if (start === "startIslands") return makeTables(tablesFor(made.seats), made.seats);
    make(start === "startU" ? inAU(wanted) : inRuns(wanted, start === "startPairs" ? 2 : 1), { start });
  }
  const numbers = (least: number, most: number) =>
    repeated(most - least + 1, (nth) => [`${least + nth}`, `${least + nth}`]);
  return (
    <>
      <p class="note">{t("startFrom")}</p>
      <Chips
        kind="starts"
        label={t("startFrom")}
        keys={[...STARTS]}
        pressed={[made.start]}
        shown={(key) => t(key as Start)}
        onTap={(key) => startFrom(key as Start)}
      />
      {made.start === "startIslands" && (
        <div class="row sizes">
          <Select
            id="table-seats"
            label={t("seatsAtEach")}
            value={`${made.seats}`}
            options={numbers(2, MOST_AT_A_TABLE)}
            onChange={(seats) => makeTables(tablesFor(Number(seats)), Number(seats))}
          />
          <Select
            id="table-count"
            label={t("howManyTables")}
            value={`${made.tables}`}
            options={numbers(1, TABLES.length)}
            onChange={(tables) => makeTables(Number(tables), made.seats)}
          />
        </div>
      )}
    </>
  );
}
