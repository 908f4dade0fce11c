// Someone leaves or joins after the draw.

import { useState } from "preact/hooks";
import { ask } from "../core/client";
import { useAction } from "../core/hooks";
import { type Item, type KeptDraw, update } from "../kept/store";
import { Chips } from "../parts/chips";
import { Alert, Button, Fold, Text } from "../parts/parts";
import { t } from "../words";
import type { DrawProps } from "./held";

type Changing = ReturnType<typeof useChanges>;

export function useChanges(item: Item<KeptDraw>) {
  const [latest, setLatest] = useState<{ news: string; before: Item<KeptDraw>; basis: string }>();
  const { run, error } = useAction();
  async function make(change: { without?: number; with?: string }, news: string) {
    const before = (await ask("describe", item.basis)).people;
    const { held, changed } = await ask("change", { basis: item.basis, ...change });
    const { people } = await ask("describe", held.basis);
    // A namesake's key changes when another comes or goes, so what was sent goes by position.
    const stayed = before.filter((_, position) => position !== change.without);
    update(item, ({ sent }) => ({ ...held, sent: people.filter((_, position) => sent.includes(stayed[position]) && !changed.includes(position)) }));
    const resend = item.isSecret && changed.length ? ` ${t("sendAgain", changed.map((position) => people[position]).join(", "))}` : "";
    setLatest({ news: news + resend, before: item, basis: held.basis });
  }
  return {
    error,
    news: latest?.basis === item.basis ? latest.news : "",
    leave: (position: number, name: string) => run(() => make({ without: position }, t("hasLeft", name))),
    join: (name: string) => run(() => make({ with: name }, t("hasJoined", name))),
    undo: () => latest && update(item, () => latest.before),
  };
}

export function ChangeNews({ changes }: { changes: Changing }) {
  return (
    <div id="changed" role="status">
      {changes.news && <p class="news"><span>{changes.news}</span><Button id="undo" onClick={changes.undo}>{t("undo")}</Button></p>}
      <Alert text={changes.error} />
    </div>
  );
}

export function Changes({ item, about, changes }: DrawProps & { changes: Changing }) {
  const [name, setName] = useState("");
  const showNews = () => document.getElementById("changed")?.scrollIntoView({ block: "center" });
  async function join() {
    if (!name.trim()) return;
    await changes.join(name.trim());
    setName("");
    showNews();
  }
  return (
    <Fold id="changes" title={t("changes")} count={about.changes}>
      <p class="note">{t("changesNote")}</p>
      <Chips label={t("changesNote")} keys={about.people} onTap={(key) => changes.leave(about.people.indexOf(key), key).then(showNews)} />
      {item.stakes !== "prizes" && (
        <>
          <Text id="joiner" label={t("joiner")} value={name} onInput={setName} />
          <Button id="join" onClick={join}>{t("add")}</Button>
        </>
      )}
    </Fold>
  );
}
