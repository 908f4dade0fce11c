// What each call of the core takes and gives. ext/wasm/src/lib.rs has their other side.

/** Text as it is, or a workbook in base64. */
export interface GivenFile {
  name: string;
  text?: string;
  base64?: string;
}

export interface Restriction {
  people: string[];
  results: string[];
}

/** People are known by their keys: a name, or "Ann #2" for a namesake. */
export interface Chosen {
  absent: string[];
  apart: string[][];
  together: string[][];
  spread: string[][];
  never: Restriction[];
  only: Restriction[];
  tickets: [string, number][];
  notes: [string, string][];
}

/** The other keys are the flags of the command line. */
export interface Request {
  chosen?: Partial<Chosen>;
  [flag: string]: unknown;
}

export interface Asked {
  request: Request;
  namesFile?: GivenFile;
  prizesFile?: GivenFile;
  after?: GivenFile[];
  avoid?: GivenFile[];
  ofPrizes?: boolean;
  seed?: string;
  lines?: number;
}

export interface Column {
  key: string;
  values: string[];
  hasFewValues: boolean;
  isRead: boolean;
}

export interface Preview {
  entries: string[];
  counts: number[];
  notices: { code: string; text: string; rows: number[] }[];
  outline: { sheets: { name: string; isHidden: boolean; isRead: boolean }[]; columns: Column[]; hasHeading: boolean };
  refusal: string | null;
}

export interface About {
  title: string | null;
  stakes: "order" | "prizes" | "teams" | "exchange";
  people: number;
}

/** A draw's basis is its record, less what can be recomputed. */
export interface Held extends About {
  basis: string;
}

export interface Sealed extends About {
  file: string;
  fingerprint: string;
}

export interface Description {
  people: string[];
  isRuled: boolean;
  hasNoWords: boolean;
  changes: number;
  remarks: string[];
}

export interface Slip {
  title: string | null;
  name: string;
  gives: boolean;
  result: string;
  note: string;
}

export type Opened = { kind: "draw"; content: Held } | { kind: "slip"; content: Slip } | { kind: "results" | "board" | "cards"; content: string };

export type Move = { join: { name: string; line: number } } | { addRung: { player: number; line: number; row: number } } | { remove: { line: number } } | "unfold";

export interface Room {
  file: string;
  state: { title: string | null; lines: number; prizes: string[] | null; players: { name: string; line: number; rungs: number[][] }[] };
  svg: string;
  held: Held | null;
}

export interface BoardPlay {
  text: string;
  toggle?: [number, number];
  start?: number;
  goal?: number;
}

export interface Board {
  svg: string;
  json: string;
  link: string;
  width: number;
  rungs: number;
  path: [number, number] | null;
  notices: string[];
}

export interface Row {
  row: string;
  link: string;
  safeMoves: number[];
  deadRuns: [number, number][];
}

export type Rendering = "main" | "page" | "pageWithRecord" | "card" | "csv" | "record" | { slip: number };

export interface Calls {
  isWorkbook(file: GivenFile): boolean;
  preview(asked: Asked): Preview;
  outlook(asked: Asked): { lines: { text: string; isWarning: boolean }[]; awards: string[] };
  draw(asked: Asked): Held;
  seal(asked: Asked): Sealed;
  reveal(fileAndWords: [string, string]): Held;
  openFile(text: string): Held | Sealed;
  describe(basis: string): Description;
  change(change: { basis: string; without?: number; with?: string }): { held: Held; changed: number[] };
  again(basis: string): Request & { chosen: Chosen };
  render(basisAndForm: [string, Rendering]): string;
  drawLink(basisAndIsWhole: [string, boolean]): string;
  /** The key and the link of each of the first so many people. */
  slipLinks(basisAndCount: [string, number]): [string, string][];
  openLink(fragment: string): Opened;
  qrCode(link: string): string;
  newRoom(asked: Asked): string;
  playRoom(fileAndMove: [string, Move | null]): Room;
  /** Nothing for YAML, which only the gem reads. */
  playBoard(play: BoardPlay): Board | null;
  odds(widthAndRungs: [number, number]): { svg: string; rungsToBeFair: number | null };
  playCards(rowAndIndex: [string, number | null]): Row;
}

export type Name = keyof Calls;
export type Given<N extends Name> = Parameters<Calls[N]>[0];
export type Result<N extends Name> = ReturnType<Calls[N]>;
