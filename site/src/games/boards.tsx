// The first challenge, to play.

import { useEffect, useState } from "preact/hooks";
import type { Board, BoardPlay } from "../core/calls";
import { ask } from "../core/client";
import { useAction, useAnswer } from "../core/hooks";
import { Chips } from "../parts/chips";
import { Link, hasLinks } from "../parts/link";
import { Alert, Button, Fold, Picture, Screen, Text, saveText } from "../parts/parts";
import { t } from "../words";
import { Tappable } from "./tappable";

const NUMBERS = PUZZLES.map((_, position) => `${position + 1}`);

export function Boards({ given = PUZZLES[0] }: { given?: string }) {
  const [board, setBoard] = useState<Board & { edition: number; from: Omit<BoardPlay, "text"> }>();
  const [typed, setTyped] = useState("");
  const { run, error } = useAction();

  async function play(text: string, from: Omit<BoardPlay, "text"> = {}, toggle?: [number, number]) {
    const played = await ask("playBoard", { text, ...from, toggle });
    if (!played) throw new Error(t("noYaml"));
    setBoard({ ...played, from, edition: (board?.edition ?? 0) + Number(text !== board?.json) });
    // The address holds the board, so a reload keeps it.
    history.replaceState(history.state, "", `#${played.link}`);
  }
  function tap(part: SVGElement, line: number, row: number) {
    if (part.matches(".place")) return play(board!.json, board!.from, [line, row]);
    return play(board!.json, part.matches(".start") ? { start: line } : { goal: line });
  }
  useEffect(() => void run(() => play(given)), []);

  return (
    <Screen title={t("boards")}>
      <p class="note lead">{t("boardsHow")}</p>
      <h3>{t("puzzles")}</h3>
      <Chips
        kind="puzzles"
        label={t("puzzles")}
        keys={NUMBERS}
        onTap={(number) => run(() => play(PUZZLES[Number(number) - 1]))}
      />
      <p id="step" role="status">
        {board && <Answer {...board} />}
      </p>
      {board && (
        <Tappable
          key={board.edition}
          svg={board.svg}
          offered=".start, .goal, .place"
          onTap={(...tapped) => run(() => tap(...tapped))}
        />
      )}
      {board?.notices.map((notice) => (
        <p class="warning">{notice}</p>
      ))}
      <Alert text={error} />
      <section class="card">
        <Fold id="paste" title={t("pasteBoard")}>
          <div class="code">
            <Text
              id="picture"
              label={t("pasteLabel")}
              rows={6}
              placeholder={"A B C\n|-| |\n| |-|\n1 2 3"}
              value={typed}
              onInput={setTyped}
            />
          </div>
          <Button id="read" onClick={() => run(() => play(typed))}>
            {t("readBoard")}
          </Button>
        </Fold>
        {board && (
          <Fold id="odds" title={t("odds")}>
            <Odds board={board} />
          </Fold>
        )}
        {board && (
          <Fold id="share" title={t("share")}>
            {hasLinks && <Link fragment={board.link} />}
            <Button onClick={() => saveText(board.json, "board.json", "application/json")}>{t("saveBoard")}</Button>
          </Fold>
        )}
      </section>
    </Screen>
  );
}

function Answer({ path, ends }: Board) {
  if (!path || !ends) return null;
  return ends.some(Boolean) ? (
    <span>
      <bdi>{ends[0] || path[0]}</bdi> → <bdi>{ends[1] || path[1]}</bdi>
    </span>
  ) : (
    <>{t("leadsTo", ...path)}</>
  );
}

function Odds({ board: { width, rungs } }: { board: Board }) {
  const { value: odds, error } = useAnswer("odds", [width, rungs], [width, rungs]);
  if (!odds) return <Alert text={error} />;
  return (
    <>
      <p class="note">
        {t("oddsNote", width, rungs)} {odds.rungsToBeFair !== null && t("rungsToBeFair", odds.rungsToBeFair)}
      </p>
      <Picture svg={odds.svg} label={t("oddsNote", width, rungs)} kind="odds" />
    </>
  );
}
