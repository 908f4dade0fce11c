import { useLayoutEffect, useRef } from "preact/hooks";

/** The page that the gem makes, with its own script. */
export function Playable({ markup, onReveal }: { markup: string; onReveal?(person: Person, position: number): void }) {
  const frame = useRef<HTMLDivElement>(null);
  const earlier = useRef<Game>();
  useLayoutEffect(() => {
    frame.current!.innerHTML = markup;
    const { game } = startPage();
    // After a change, what was out and still holds stays out.
    const wasOut = new Set(earlier.current?.listed.map(({ name, prize }) => `${name}\n${prize}`));
    if (wasOut.size) game.show(game.people.filter(({ name, prize }) => wasOut.has(`${name}\n${prize}`)));
    earlier.current = game;
    let known = game.listed.length;
    game.listeners.push(() => {
      const [latest] = game.listed.slice(-1);
      if (game.listed.length === known + 1) onReveal?.(latest, game.people.indexOf(latest));
      known = game.listed.length;
    });
    const heading = frame.current!.querySelector("h1")!;
    document.title = heading.textContent ?? "";
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [markup]);
  return <div class="playable" ref={frame} />;
}
