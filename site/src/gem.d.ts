// What the build puts before the app: the scripts of the gem's page and of a room's board, and three constants.

declare const WORKER: string;
declare const PUZZLES: string[];
declare const MANUAL: string;

declare function say(key: string, ...values: (string | number)[]): string;
declare function sayPrize(prize: string, numbered: string): string;
declare function isEnter(event: KeyboardEvent): boolean;
declare function saveFile(content: Blob, name: string): void;
declare function savePng(content: { picture: SVGSVGElement; lines: string[] }): Promise<void>;
declare function plainWords(name: string): string[];
declare function findPeople<T extends { name: string }>(people: T[], typed: string): T[];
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
