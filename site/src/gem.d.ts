// What the build puts before the app: the scripts of the gem's page and of a room's board, and some constants.

declare const WORKER: string;
declare const CORE_BYTES: number;
declare const PUZZLES: string[];
declare const RULES_THAT_FIT: Record<
  | "apart"
  | "together"
  | "only"
  | "never"
  | "circle"
  | "balance"
  | "reserves"
  | "weights"
  | "once"
  | "notes"
  | "ratings",
  string[]
>;
declare const MANUAL: string;

declare function say(key: string, ...values: (string | number)[]): string;
declare function sayPrize(prize: string, numbered: string): string;
declare function isEnter(event: KeyboardEvent): boolean;
/** Whether the file has left the page. */
declare function saveFile(content: Blob, name: string): Promise<boolean>;
declare function dataUrlOf(content: Blob): Promise<string>;
declare function savePng(content: { picture: SVGSVGElement; lines: string[] }): Promise<void>;
declare function plainWords(name: string): string[];
declare function findPeople<T extends { name: string }>(people: T[], typed: string): T[];
declare function onPress(target: Element, action: () => void): void;
declare function spotOf(part: SVGElement): [number, number];
declare function startPage(): { game: Game };

interface Person {
  name: string;
  prize: string;
  isLoss: boolean;
}

interface Game {
  people: Person[];
  listed: Person[];
  isOver: boolean;
  chart?: { desks: Map<string, SVGElement>; isTurned: boolean } | null;
  listeners: (() => void)[];
  show(people: Person[]): void;
}

declare class Lobby {
  constructor(frame: HTMLElement, choose: (part: SVGElement) => void);
  draw(markup: string): void;
  offer(selector: string, ownLine?: number): void;
}

declare module "amidakuji-wasm" {
  export default function init(source: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function call(name: string, json: string, language: string): string;
}
