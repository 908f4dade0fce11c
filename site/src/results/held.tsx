// A draw that this browser keeps: its board or its slips, and what comes after.

import { useEffect, useState } from "preact/hooks";
import type { Description } from "../core/calls";
import { ask } from "../core/client";
import { useAction, useAnswer } from "../core/hooks";
import { keepDraft } from "../form/draft";
import { formOf } from "../form/form";
import { dateOf, titleOf } from "../kept/saved";
import type { Item, KeptDraw } from "../kept/store";
import { Alert, Button, Screen } from "../parts/parts";
import { t } from "../words";
import { ChangeNews, Changes, useChanges } from "./changes";
import { Playable } from "./playable";
import { Files, Sharing } from "./sharing";
import { Slips } from "./slips";

export type DrawProps = { item: Item<KeptDraw>; about: Description };

export function HeldDraw({ item }: { item: Item<KeptDraw> }) {
  const page = useAnswer("render", item.isSecret ? undefined : [item.basis, "main"], [item.basis]);
  const { value: about, error } = useAnswer("describe", item.basis, [item.basis]);
  const changes = useChanges(item);
  const [winner, setWinner] = useState<{ name: string; position: number }>();
  useEffect(() => setWinner(undefined), [item.basis]);
  if (error || page.error) return <Screen title={titleOf(item)}><Alert text={error ?? page.error} /></Screen>;

  const onReveal = ({ name, isLoss }: Person, position: number) => setWinner(item.stakes === "prizes" && !isLoss ? { name, position } : undefined);
  return (
    <>
      {page.value && <Playable markup={page.value} onReveal={onReveal} />}
      {about && item.isSecret && <Slips item={item} about={about} />}
      {about && (
        <aside class="screen">
          {winner && <p class="centred"><Button id="not-here" onClick={() => changes.leave(winner.position, winner.name)}>{t("notHere", winner.name)}</Button></p>}
          <ChangeNews changes={changes} />
          {about.hasNoWords && <p class="warning">{t("noWords")}</p>}
          {about.remarks.map((remark) => <p class="note remark">{remark}</p>)}
          <section class="card">
            <NextRound item={item} about={about} />
            {!item.isSecret && <Sharing basis={item.basis} isRuled={about.isRuled} />}
            <Files basis={item.basis} isRuled={about.isRuled} isSecret={item.isSecret} />
            <Changes item={item} about={about} changes={changes} />
          </section>
        </aside>
      )}
    </>
  );
}

function NextRound({ item, about }: DrawProps) {
  const { run, error } = useAction();
  async function start() {
    // The old form also has those who were absent, and the columns. After a change, only the record knows who is in.
    const form = item.form && !about.changes ? item.form : formOf(await ask("again", item.basis));
    const hasTickets = form.chosen.tickets.length > 0 || !!form.names.ruleColumns?.weight;
    const after = { name: `${titleOf(item)} (${dateOf(item)})`, text: item.basis };
    keepDraft({ ...form, after, seed: "", sampling: "auto", isSecret: item.isSecret, once: form.once || hasTickets });
    location.hash = "";
  }
  return (
    <>
      <div class="row"><Button id="next-round" isMain onClick={() => run(start)}>{t("nextRound")}</Button><span class="note">{t("nextRoundNote")}</span></div>
      <Alert text={error} />
    </>
  );
}
