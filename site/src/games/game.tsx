// The real game on one phone: each in turn picks a line and adds a rung, and then the paper unfolds.

import { useEffect, useState } from "preact/hooks";
import type { Move } from "../core/calls";
import { ask } from "../core/client";
import { useAction, useAnswer } from "../core/hooks";
import { keepGameDraft, useGameDraft } from "../form/draft";
import { type Stakes, askedOfStakes, listOf, wholeNumber } from "../form/form";
import { StakesChoice } from "../form/stakes";
import { titleOf } from "../kept/saved";
import { type Item, type KeptGame, add, open, put, randomHex, update } from "../kept/store";
import { Chips } from "../parts/chips";
import { Alert, Button, Screen, Text } from "../parts/parts";
import { t } from "../words";
import { Tappable } from "./tappable";

const GAME_STAKES: Stakes[] = ["winner", "loser", "prizes", "teams", "order"];

export function Play() {
  return (
    <Screen title={t("navPlay")}>
      <ul class="menu">
        {(["game", "boards", "cards"] as const).map((route) => (
          <li>
            <a class="card" href={`#${route}`}>
              <h2>{t(route)}</h2>
              <p class="note">{t(`${route}Note`)}</p>
            </a>
          </li>
        ))}
      </ul>
      <p class="note">
        {t("roomsNote")}{" "}
        <a href={`${MANUAL}/rooms.md`} target="_blank">
          {t("roomsManual")}
        </a>
      </p>
    </Screen>
  );
}

export function NewGame() {
  const [form, change] = useGameDraft();
  const { run, error } = useAction();
  async function start() {
    const file = await ask("newRoom", {
      ...askedOfStakes(form),
      lines: wholeNumber(form.players),
      seed: randomHex(32),
    });
    open(add({ kind: "game", title: form.title.trim() || null, file, game: form }));
  }
  return (
    <Screen title={t("game")}>
      <p class="note lead">{t("gameNote")}</p>
      <section class="card">
        <Text
          id="players"
          label={t("players")}
          isNumber
          value={form.players}
          onInput={(players) => change({ players })}
        />
        <StakesChoice form={form} change={change} choices={GAME_STAKES} />
      </section>
      <div class="last-step">
        <Alert text={error} />
        <Button id="start" isMain onClick={() => run(start)}>
          {t("start")}
        </Button>
      </div>
    </Screen>
  );
}

export function RoomGame({ item }: { item: Item<KeptGame> }) {
  const { value: room, error: damage, isStale } = useAnswer("playRoom", [item.file, null], [item.file]);
  const [name, setName] = useState("");
  const { run, error } = useAction();
  const turnsDone = room?.state.players.filter(({ rungs }) => rungs.length).length;
  // The board keeps the focus for itself while it is drawn, so this comes after.
  useEffect(() => void (turnsDone && document.getElementById("name")?.focus()), [turnsDone]);
  if (!room)
    return (
      <Screen title={titleOf(item)}>
        <Alert text={damage} />
      </Screen>
    );
  const { players, lines, prizes } = room.state;
  const mover = players.find(({ rungs }) => !rungs.length);
  const isFull = players.length === lines;
  const latest = players.find(({ line }) => line === item.turns?.[item.turns.length - 1]);
  const lastTime = item.game?.names.listed?.filter((known) => !players.some((player) => player.name === known)) ?? [];
  const nextName = lastTime[0] ?? t("player", players.length + 1);
  const namesInTurn = () =>
    (item.turns ?? []).flatMap((turn, before) => {
      const own = players.find(({ line }) => line === turn)?.name;
      return own && own !== t("player", before + 1) ? [own] : [];
    });

  async function move(next: Move, turns = item.turns) {
    const { file, held } = await ask("playRoom", [item.file, next]);
    if (held) {
      const game = item.game && { ...item.game, names: listOf(namesInTurn()) };
      if (game) keepGameDraft(game);
      put({
        id: item.id,
        savedAt: item.savedAt,
        changedAt: Date.now(),
        game,
        kind: "draw",
        ...held,
        isSecret: false,
        sent: [],
      });
    } else update(item, () => ({ file, turns }));
  }
  async function tap(line: number, row: number) {
    if (mover) return move({ addRung: { player: mover.line, line, row } });
    await move({ join: { name: name.trim() || nextName, line } }, [...(item.turns ?? []), line]);
    setName("");
  }
  function unfold() {
    const spare = (prizes?.length ?? 0) - players.length;
    return (spare <= 0 || confirm(say("roomSparePrizes", spare, prizes![0]))) && move("unfold");
  }

  return (
    <Screen title={titleOf(item)}>
      <p class="note centred">{say("roomCount", players.length, lines)}</p>
      <p id="step" role="status">
        {mover ? t("addRung", mover.name) : isFull ? t("allMoved") : t("pickLine")}
      </p>
      <div class={mover || isFull ? "unseen-field" : ""}>
        <Text
          id="name"
          label={say("roomYourName")}
          placeholder={nextName}
          value={name}
          onInput={setName}
          onEnter={() => document.querySelector<SVGElement>(".free[role]")?.focus()}
        />
        <Chips
          kind="last-time"
          label={say("roomYourName")}
          keys={lastTime}
          pressed={[name.trim() || nextName]}
          onTap={setName}
        />
      </div>
      <Tappable
        svg={room.svg}
        offered={mover ? ".place" : ".free"}
        ownLine={mover?.line}
        onTap={(_, line, row) => isStale || run(() => tap(line, row))}
      />
      <Alert text={error} />
      <div class="row centred within-reach">
        {latest && (
          <Button
            id="undo"
            isRepeatable
            onClick={() => run(() => move({ remove: { line: latest.line } }, item.turns?.slice(0, -1)))}
          >
            {t("undoTurn", latest.name)}
          </Button>
        )}
        {players.length > 1 && !mover && (
          <Button id="unfold" isMain={isFull} onClick={() => run(unfold)}>
            {say("roomUnfold")}
          </Button>
        )}
      </div>
    </Screen>
  );
}
