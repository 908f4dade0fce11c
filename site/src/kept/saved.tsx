import { useState } from "preact/hooks";
import { useAction } from "../core/hooks";
import { keepDraft, withGroup } from "../form/draft";
import { decodeUnicode } from "../form/files";
import { Alert, Button, FileButton, Fold, Screen, Text, saveText } from "../parts/parts";
import { AllRounds } from "../results/rounds";
import { language, t } from "../words";
import { isRound, nameOfRound, numberOf, roundsOf, seriesOf, termsOf } from "./series";
import { type Item, isOnlyInThisTab, open, remove, useItems } from "./store";
import { exported, importText, revealedOf } from "./transfer";

export function titleOf(item: Item) {
  if (item.title !== null || !isRound(item)) return item.title ?? t("game");
  return t(item.form?.stakes ?? (termsOf(item).duties ? "duties" : item.stakes));
}

export const dateOf = (item: Item) =>
  new Date(item.savedAt).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

export function Saved() {
  const items = useItems();
  const [news, setNews] = useState("");
  const [pasted, setPasted] = useState("");
  const { run, error } = useAction();
  async function take(name: string, text: string) {
    const outcome = await importText(name, text);
    if (typeof outcome === "string") open(outcome);
    else setNews(t("imported", outcome));
  }
  return (
    <Screen title={t("navSaved")}>
      <p class="note">{t(items.length ? "savedHere" : "nothingSaved")}</p>
      {items.some(({ id }) => isOnlyInThisTab(id)) && <Alert text={t("notKept")} />}
      <List title={t("groups")} items={items.filter(({ kind }) => kind === "group")} />
      <List
        title={t("draws")}
        items={items.filter((item) =>
          isRound(item)
            ? roundsOf(seriesOf(item), items)[0] === item && !revealedOf(item, items)
            : item.kind === "game",
        )}
      />
      <div class="row">
        <FileButton
          id="import"
          onFile={(file) => run(async () => take(file.name, decodeUnicode(await file.arrayBuffer()) ?? ""))}
        >
          {t("import")}
        </FileButton>
        {items.length > 0 && (
          <Button id="export" onClick={() => saveText(exported(), "amidakuji-export.json", "application/json")}>
            {t("export")}
          </Button>
        )}
      </div>
      <p class="note">{t("importWhat")}</p>
      <Fold id="pasted" title={t("pasteBackup")}>
        <Text id="backup-text" label={t("pasteBackup")} rows={3} value={pasted} onInput={setPasted} />
        <Button id="import-text" onClick={() => run(() => take("", pasted))}>
          {t("import")}
        </Button>
      </Fold>
      <p id="news" role="status">
        {news}
      </p>
      <Alert text={error} />
    </Screen>
  );
}

function List({ title, items }: { title: string; items: Item[] }) {
  if (!items.length) return null;
  return (
    <section class="card">
      <h2>{title}</h2>
      <ul class="items">
        {items.map((item) => (
          <Entry key={item.id} item={item} />
        ))}
      </ul>
    </section>
  );
}

function Entry({ item }: { item: Item }) {
  const rounds = isRound(item) ? roundsOf(seriesOf(item)) : [];
  const removeAll = () => [item, ...rounds].forEach(({ id }) => remove(id));
  const facts = [
    isRound(item) && (numberOf(item) > 1 || termsOf(item).date) && nameOfRound(item),
    item.kind === "sealed" && t("sealed"),
    "people" in item && t("people", item.people),
    dateOf(item),
  ];
  return (
    <li>
      <a
        href={item.kind === "group" ? "#" : `#kept/${item.id}`}
        onClick={() => item.kind === "group" && keepDraft(withGroup(item.form))}
      >
        <bdi>{titleOf(item)}</bdi>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </a>
      <Button
        label={`${t("delete")}: ${titleOf(item)}`}
        onClick={() => confirm(t(rounds.length > 1 ? "deleteSeriesSure" : "deleteSure", titleOf(item))) && removeAll()}
      >
        {t("delete")}
      </Button>
      {isRound(item) && !item.isRota && <AllRounds rounds={rounds} />}
    </li>
  );
}
