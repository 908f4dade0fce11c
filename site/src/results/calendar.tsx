import { useState } from "preact/hooks";
import { ask } from "../core/client";
import { useAction } from "../core/hooks";
import { Alert, Button, Select, saveText } from "../parts/parts";
import { t } from "../words";

export function Calendar({ basis, people }: { basis: string; people: string[] }) {
  const [person, setPerson] = useState("");
  const { run, error } = useAction();
  async function save() {
    const events = await ask("calendar", [basis, person || null, Math.floor(Date.now() / 1000)]);
    await saveText(events, "rota.ics", "text/calendar");
  }
  const choices = [["", t("everyone")], ...people.map((key) => [key, key])];
  return (
    <>
      <Select id="calendar-for" label={t("calendarFor")} value={person} options={choices} onChange={setPerson} />
      <Button id="save-calendar" onClick={() => run(save)}>
        {t("saveCalendar")}
      </Button>
      <p class="note">{t("calendarNote")}</p>
      <Alert text={error} />
    </>
  );
}
