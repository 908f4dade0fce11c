import { useState } from "preact/hooks";
import { useAction } from "../core/hooks";
import { keepDraft, withGroup } from "../form/draft";
import { decodeUnicode } from "../form/files";
import { Alert, Button, FileButton, Screen, saveText } from "../parts/parts";
import { language, t } from "../words";
import { type Item, isOnlyInThisTab, open, remove, useItems } from "./store";
import { exported, importText } from "./transfer";

export function titleOf(item: Item) {
  return item.title ?? (item.kind === "draw" || item.kind === "sealed" ? t(item.stakes) : t("game"));
}

export const dateOf = (item: Item) => new Date(item.savedAt).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

export function Saved() {
  const items = useItems();
  const [news, setNews] = useState("");
  const { run, error } = useAction();
  async function take(file: File) {
    const outcome = await importText(decodeUnicode(await file.arrayBuffer()) ?? "");
    if (typeof outcome === "string") open(outcome);
    else setNews(t("imported", outcome));
  }
  return (
    <Screen title={t("navSaved")}>
      <p class="note">{t(items.length ? "savedHere" : "nothingSaved")}</p>
      {items.some(({ id }) => isOnlyInThisTab(id)) && <Alert text={t("notKept")} />}
      <List title={t("groups")} items={items.filter(({ kind }) => kind === "group")} />
      <List title={t("draws")} items={items.filter(({ kind }) => kind !== "group")} />
      <div class="row">
        <FileButton id="import" onFile={(file) => run(() => take(file))}>{t("import")}</FileButton>
        {items.length > 0 && <Button id="export" onClick={() => saveText(exported(), "amidakuji-export.json", "application/json")}>{t("export")}</Button>}
      </div>
      <p class="note">{t("importWhat")}</p>
      <p id="news" role="status">{news}</p>
      <Alert text={error} />
    </Screen>
  );
}

function List({ title, items }: { title: string; items: Item[] }) {
  if (!items.length) return null;
  return <section class="card"><h2>{title}</h2><ul class="items">{items.map((item) => <Entry key={item.id} item={item} />)}</ul></section>;
}

function Entry({ item }: { item: Item }) {
  const facts = [item.kind === "sealed" && t("sealed"), "people" in item && t("people", item.people), dateOf(item)];
  return (
    <li>
      <a href={item.kind === "group" ? "#" : `#kept/${item.id}`} onClick={() => item.kind === "group" && keepDraft(withGroup(item.form))}>
        <bdi>{titleOf(item)}</bdi>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </a>
      <Button label={`${t("delete")}: ${titleOf(item)}`} onClick={() => confirm(t("deleteSure", titleOf(item))) && remove(item.id)}>{t("delete")}</Button>
    </li>
  );
}
