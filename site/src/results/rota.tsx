// Rounds that were drawn ahead: the one that is on now, those to come, the sheet for the wall, and the calendar.

import type { ComponentChildren } from "preact";
import type { Description, History as Rounds } from "../core/calls";
import { ask } from "../core/client";
import { useAnswer } from "../core/hooks";
import { today } from "../form/schedule";
import { Alert, Button, Fold, Screen } from "../parts/parts";
import { Table } from "../parts/table";
import { t } from "../words";
import { Calendar } from "./calendar";
import { History } from "./rounds";
import { saveTable } from "./spreadsheets";

const DAY = 86_400_000;

/** The position of the round that is on today, or else of the first. */
export function currentRound({ dates }: Rounds) {
  const toCome = dates.findIndex((date) => !!date && date > today());
  if (toCome < 0) return dates.length - 1;
  return dates[toCome - 1] ? toCome - 1 : toCome;
}

function headingOf({ dates }: Rounds, current: number) {
  const time = (date?: string | null) => Date.parse(date ?? "");
  const [own, now] = [time(dates[current]), time(today())];
  const lasts = current + 1 < dates.length ? time(dates[current + 1]) - own : own - time(dates[current - 1]);
  if (own > now) return t("firstRound");
  if (now >= own + lasts) return t("rotaIsOver");
  return t(lasts === 7 * DAY ? "thisWeek" : "now");
}

interface Props {
  title: string;
  basis: string;
  /** What comes after the parts that anyone may use. */
  children(rounds: Rounds, about?: Description): ComponentChildren;
}

export function Rota({ title, basis, children }: Props) {
  const { value: rounds, error } = useAnswer("history", [basis, true], [basis]);
  const sheets = useAnswer("sheets", [basis, true], [basis]).value;
  const about = useAnswer("describe", [basis, false], [basis]).value;
  return (
    <>
      <Screen title={title} kind="rota">
        <Alert text={error} />
        {rounds && (
          <>
            <CurrentRound rounds={rounds} />
            <section id="paper" class="card">
              <div class="row">
                <Button id="print-rota" isMain onClick={() => sheets && print()}>
                  {t("printSheet")}
                </Button>
                <Button id="save-xlsx" onClick={async () => saveTable(await ask("historyFile", [basis, true]), "xlsx")}>
                  Excel
                </Button>
              </div>
              <Calendar basis={basis} people={rounds.people} />
            </section>
            {children(rounds, about)}
            <section class="card">
              <h2>{t("allRounds")}</h2>
              <OtherRounds rounds={rounds} />
              {about?.remarks.map((remark) => (
                <p class="note remark">{remark}</p>
              ))}
              <Fold id="by-person" title={t("byPerson")}>
                <History basis={basis} />
              </Fold>
            </section>
          </>
        )}
      </Screen>
      {/* The core has escaped every text in them. */}
      <div id="sheets" dangerouslySetInnerHTML={{ __html: sheets ?? "" }} />
    </>
  );
}

function CurrentRound({ rounds }: { rounds: Rounds }) {
  const current = currentRound(rounds);
  const [[, ...duties], [date, ...names]] = [rounds.rows[0], rounds.rows[current + 1]];
  return (
    <section id="current" class="card">
      <h2>{`${headingOf(rounds, current)} · ${date}`}</h2>
      <dl>
        {duties.flatMap((duty, column) =>
          names[column] ? [<dt dir="auto">{duty}</dt>, <dd dir="auto">{names[column]}</dd>] : [],
        )}
      </dl>
    </section>
  );
}

function OtherRounds({ rounds }: { rounds: Rounds }) {
  const [[headings, ...rows], current] = [rounds.rows, currentRound(rounds)];
  return (
    <>
      <Table label={t("allRounds")} rows={[headings, ...rows.slice(current)]} />
      {current > 0 && (
        <Fold id="past" title={t("pastRounds")} count={current}>
          <Table label={t("pastRounds")} rows={[headings, ...rows.slice(0, current).reverse()]} />
        </Fold>
      )}
    </>
  );
}
