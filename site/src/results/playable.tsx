import { useLayoutEffect, useRef } from "preact/hooks";
import { type KeptDraw, attempt } from "../kept/store";

interface Props {
  markup: string;
  /** What had been revealed when it was last open, or before the change that is undone. */
  out?: KeptDraw["out"];
  /** With nothing, all was covered again. */
  onProgress?(progress?: Progress): void;
  /** Two desks of a chart were tapped, whose people have these positions. */
  onSwap?(positions: [number, number]): void;
}

export interface Progress {
  out: KeptDraw["out"];
  isOver: boolean;
  /** Those who are known to have won, with the latest last. */
  winners: { name: string; position: number }[];
}

const resultOf = ({ name, prize }: Person) => `${name}\n${prize}`;

function peopleWith(results: string[], { people }: Game): Person[] {
  if (!results.length) return [];
  const byResult = new Map(people.map((person) => [resultOf(person), person]));
  return results.flatMap((result) => byResult.get(result) ?? []);
}

function progressOf({ people, listed, isOver }: Game, positions: Map<Person, number>): Progress {
  const winners = listed
    .filter(({ isLoss }) => !isLoss)
    .map((person) => ({ name: person.name, position: positions.get(person)! }));
  return { out: listed.length === people.length ? "all" : listed.map(resultOf), isOver, winners };
}

/** Whether the chart on the screen is in the teacher's view, which whatever is saved of it follows. */
export const isTurned = () => document.getElementById("turn")?.getAttribute("aria-pressed") === "true";

/** The page that the gem makes, with its own script. */
export function Playable(props: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const earlier = useRef<Game>();
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const [before, focusedSeat] = [earlier.current, document.activeElement?.getAttribute("data-seat")];
    frame.current!.innerHTML = props.markup;
    // The page would bring back what the tab's history has, and forget the order.
    if (props.onProgress) attempt(() => history.replaceState({ ...history.state, revealed: undefined }, ""));
    const { game } = startPage();
    earlier.current = game;
    game.show(props.out === "all" ? game.people : peopleWith(props.out ?? [], game));
    // After a change, what was out and still holds stays out.
    game.show(peopleWith(before?.listed.map(resultOf) ?? [], game));
    if (before?.chart?.isTurned) document.getElementById("turn")?.click();
    if (props.onSwap) offerSwaps(game, (pair) => latest.current.onSwap?.(pair));
    const positions = new Map(game.people.map((person, position) => [person, position]));
    const tellProgress = () => latest.current.onProgress?.(progressOf(game, positions));
    tellProgress();
    game.listeners.push(tellProgress);
    document
      .getElementById("saving")
      ?.addEventListener(
        "click",
        ({ target }) => (target as Element).id === "cover-again" && latest.current.onProgress?.(),
        { capture: true },
      );
    const heading = frame.current!.querySelector("h1")!;
    document.title = heading.textContent ?? "";
    heading.tabIndex = -1;
    (game.chart?.desks.get(focusedSeat ?? "") ?? heading).focus({ preventScroll: true });
  }, [props.markup]);
  return <div class="playable" ref={frame} />;
}

/** A desk can be tapped once its name is out. */
function offerSwaps(game: Game, onSwap: NonNullable<Props["onSwap"]>) {
  let first: number | undefined;
  const deskOf = (position: number) => game.chart?.desks.get(game.people[position].prize);
  function tap(position: number) {
    if (!game.listed.includes(game.people[position])) return;
    const earlier = first;
    first = earlier === undefined ? position : undefined;
    deskOf(earlier ?? position)?.setAttribute("aria-pressed", `${earlier === undefined}`);
    if (earlier !== undefined && earlier !== position) onSwap([earlier, position]);
  }
  game.people.forEach((_, position) => {
    const desk = deskOf(position);
    if (!desk) return;
    Object.entries({ role: "button", tabindex: "0", "aria-pressed": "false" }).forEach(([name, value]) =>
      desk.setAttribute(name, value),
    );
    onPress(desk, () => tap(position));
  });
}
