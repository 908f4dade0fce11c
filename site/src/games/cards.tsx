// The second challenge, to play.

import { useEffect, useState } from "preact/hooks";
import type { Row } from "../core/calls";
import { ask } from "../core/client";
import { useAction } from "../core/hooks";
import { Link, hasLinks } from "../parts/link";
import { Alert, Button, Fold, Screen, Text } from "../parts/parts";
import { t } from "../words";

const DEALT_CARDS = 7;
const MOST_CARDS = 200;
const FACES = { "1": "faceUp", "0": "faceDown", ".": "taken" } as const;

/** A row that can be won, and that has a wrong move too. */
async function deal(): Promise<Row> {
  const row = await ask("playCards", [
    Array.from({ length: DEALT_CARDS }, () => Math.round(Math.random())).join(""),
    null,
  ]);
  return !row.deadRuns.length && row.safeMoves.length < row.row.replaceAll("0", "").length ? row : deal();
}

function read(typed: string) {
  const row = typed.normalize("NFKC").trim();
  if (!/^[01.]+$/.test(row) || row.length > MOST_CARDS) throw new Error(t("notARow", MOST_CARDS));
  return ask("playCards", [row, null]);
}

export function Cards({ given }: { given?: string }) {
  /** The latest comes first. */
  const [rows, setRows] = useState<Row[]>([]);
  /** It is null on a row that is lost. */
  const [hint, setHint] = useState<number | null>();
  const [typed, setTyped] = useState("");
  const { run, error } = useAction();
  const [now] = rows;

  function show(next: Row[]) {
    setRows(next);
    setHint(undefined);
    // The address holds the row, and the history the moves, so a reload keeps both.
    history.replaceState({ ...history.state, rows: next }, "", `#${next[next.length - 1].link}`);
  }
  useEffect(() => void run(async () => show(history.state?.rows ?? [await (given ? read(given) : deal())])), []);

  useEffect(() => document.querySelector(".hinted")?.scrollIntoView({ block: "nearest", inline: "center" }), [hint]);
  const lay = (text: string) => run(async () => show([await read(text)]));
  const isDead = (index: number) => now.deadRuns.some(([first, last]) => first <= index && index <= last);
  function status() {
    const movesBack = rows.findIndex(({ deadRuns }) => !deadRuns.length);
    if (hint === null) return movesBack < 0 ? t("neverWinnable") : t("goBack", movesBack);
    if (now.deadRuns.length)
      return t(
        "deadRuns",
        now.deadRuns.map(([first, last]) => (first < last ? `${first + 1}–${last + 1}` : first + 1)).join(", "),
      );
    if (!now.safeMoves.length) return t("cleared");
    return hint === undefined ? t("winnable") : t("tryCard", hint + 1);
  }

  return (
    <Screen title={t("cards")}>
      <p class="note lead">{t("cardsHow")}</p>
      {now && (
        <>
          <div class="cards" role="group" aria-label={t("cards")}>
            {[...now.row]
              .map((place) => FACES[place as keyof typeof FACES])
              .map((face, index) => (
                <button
                  type="button"
                  class={[face, isDead(index) && "dead", hint === index && "hinted"].filter(Boolean).join(" ")}
                  aria-label={`${index + 1}: ${t(face)}`}
                  aria-disabled={face !== "faceUp"}
                  onClick={() =>
                    face === "faceUp" && run(async () => show([await ask("playCards", [now.row, index]), ...rows]))
                  }
                >
                  {index + 1}
                </button>
              ))}
          </div>
          <p id="step" role="status">
            {status()}
          </p>
          <div class="row centred">
            <Button id="hint" onClick={() => setHint(now.deadRuns.length ? null : now.safeMoves[0])}>
              {t("hint")}
            </Button>
            <Button id="undo" isRepeatable onClick={() => rows.length > 1 && show(rows.slice(1))}>
              {t("undo")}
            </Button>
            <Button id="deal" isMain onClick={() => run(async () => show([await deal()]))}>
              {t("deal")}
            </Button>
          </div>
        </>
      )}
      <section class="card" hidden={!now && !error}>
        <Text id="row" label={t("rowLabel")} placeholder="0100110" value={typed} onInput={setTyped} onEnter={lay} />
        <Button id="lay" onClick={() => lay(typed)}>
          {t("layRow")}
        </Button>
        <Alert text={error} />
        {now && hasLinks && (
          <Fold id="share" title={t("share")}>
            <Link fragment={rows[rows.length - 1].link} />
          </Fold>
        )}
      </section>
    </Screen>
  );
}
