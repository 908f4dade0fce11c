import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  svg: string;
  /** The selector of the parts that can be tapped now. */
  offered: string;
  ownLine?: number;
  onTap(part: SVGElement, line: number, row: number): void;
}

/** A board that the core drew, worked by touch or by the arrow keys as a room's is. */
export function Tappable({ svg, offered, ownLine, onTap }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const lobby = useRef<Lobby>();
  const latestOnTap = useRef(onTap);
  latestOnTap.current = onTap;
  useLayoutEffect(() => {
    lobby.current ??= new Lobby(frame.current!, (part) => latestOnTap.current(part, ...spotOf(part)));
    lobby.current.draw(svg);
    lobby.current.offer(offered, ownLine);
  }, [svg, offered, ownLine]);
  return <div id="board" class="lobby" ref={frame} />;
}
