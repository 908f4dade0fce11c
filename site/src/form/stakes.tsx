// The second step: what to draw for.

import type { Kept } from "../core/calls";
import { useAnswer } from "../core/hooks";
import { Alert, Check, Select, Text } from "../parts/parts";
import { t } from "../words";
import { type FormProps, STAKES, type Stakes, askedOfPrizes, isEmpty } from "./form";
import { ListInput } from "./list-input";
import { PlanEditor } from "./plan-editor";
import { QuestionAbout } from "./question";

const ICONS: Record<Stakes, string> = {
  winner: "M12 3l2.7 5.6 6.1.8-4.5 4.3 1.1 6.1L12 16.9l-5.4 2.9 1.1-6.1L3.2 9.4l6.1-.8z",
  loser: "M13 2L5 13h6l-1 9 9-12h-6z",
  prizes: "M7 4h10v5a5 5 0 01-10 0zM7 6H4a3 4 0 003 5M17 6h3a3 4 0 01-3 5M12 14v6M8 20h8",
  duties: "M9 4h6v3H9zM9 5H5v16h14V5h-4M9 14l2 2 4-5",
  teams: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  seats: "M7 3h10M3 8h7v5H3zM14 8h7v5h-7zM3 16h7v5H3zM14 16h7v5h-7z",
  order: "M4 6h1M9 6h11M4 12h1M9 12h8M4 18h1M9 18h5",
  exchange: "M4 8h16v4H4zM6 12v8h12v-8M12 8v12M12 8c-5 0-5-6-1-4zM12 8c5 0 5-6 1-4z",
};
const MOST_PRIZES_SHOWN = 40;

export function StakesChoice({
  form,
  change,
  choices = STAKES,
  people = [],
  kept = [],
}: FormProps & { choices?: readonly Stakes[]; people?: string[]; kept?: Kept[] }) {
  return (
    <>
      <div class="stakes" role="radiogroup" aria-label={t("stepStakes")}>
        {choices.map((stakes) => (
          <label id={`for-${stakes}`}>
            <input type="radio" name="stakes" checked={form.stakes === stakes} onChange={() => change({ stakes })} />
            <span>
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={ICONS[stakes]} />
              </svg>
              {t(stakes)}
            </span>
          </label>
        ))}
      </div>
      {(form.stakes === "winner" || form.stakes === "loser") && (
        <Text id="how-many" label={t("howMany")} isNumber value={form.count} onInput={(count) => change({ count })} />
      )}
      {(form.stakes === "prizes" || form.stakes === "duties") && <Prizes form={form} change={change} />}
      {form.stakes === "teams" && <Teams form={form} change={change} />}
      {form.stakes === "seats" && <PlanEditor form={form} change={change} people={people} kept={kept} />}
      {form.stakes === "exchange" && <p class="note">{t("exchangeNote")}</p>}
      <Text
        id="title"
        label={t("title")}
        placeholder={t("titlePlaceholder")}
        value={form.title}
        onInput={(title) => change({ title })}
      />
    </>
  );
}

function Prizes({ form: { prizes, stakes }, change }: FormProps) {
  const { value: preview, error } = useAnswer(
    "preview",
    isEmpty(prizes) ? undefined : askedOfPrizes(prizes),
    [prizes],
    200,
  );
  const columns = preview?.outline.columns ?? [];
  return (
    <>
      <ListInput
        id="prizes"
        label={stakes === "duties" ? t("dutyList") : say("roomPrizeList")}
        placeholder={t(stakes === "duties" ? "dutiesPlaceholder" : "prizesPlaceholder")}
        list={prizes}
        preview={preview}
        onChange={(list) => change({ prizes: list })}
      />
      {columns.length > 1 && (
        <Select
          label={t("countColumn")}
          value={prizes.countColumn ?? ""}
          options={[["", t("automatic")], ...columns.map(({ key }) => [key, key])]}
          onChange={(column) => change({ prizes: { ...prizes, countColumn: column || undefined } })}
        />
      )}
      <Alert text={error} />
      {preview && !preview.refusal && (
        <ul id="prizes-read" class="tags" aria-label={t("prizes")}>
          {preview.entries.slice(0, MOST_PRIZES_SHOWN).map((prize, at) => (
            <li>
              <bdi>{prize}</bdi> ×{preview.counts[at]}
            </li>
          ))}
          {preview.entries.length > MOST_PRIZES_SHOWN && (
            <li>{t("andMore", preview.entries.length - MOST_PRIZES_SHOWN)}</li>
          )}
        </ul>
      )}
    </>
  );
}

function Teams({ form, change }: FormProps) {
  return (
    <>
      <Text
        id="teams"
        label={form.isTeamSize ? t("teamSize") : t("teamList")}
        isNumber={form.isTeamSize}
        value={form.teams}
        onInput={(teams) => change({ teams, listedTeams: undefined, teamsAnswer: undefined })}
      />
      <QuestionAbout
        id="teams"
        asked={form.isTeamSize || form.listedTeams ? undefined : { request: { teams: form.teams } }}
        inputs={[form.teams]}
        answer={form.teamsAnswer}
        onAnswer={(teamsAnswer) => change({ teamsAnswer })}
      />
      <Check
        id="by-size"
        label={t("byTeamSize")}
        value={form.isTeamSize}
        onChange={(isTeamSize) => change({ isTeamSize })}
      />
    </>
  );
}
