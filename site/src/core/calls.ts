// What each call of the core takes and gives. ext/wasm/src/lib.rs has their other side.

/** Text as it is, or a workbook in base64. */
export interface GivenFile {
  name: string;
  text?: string;
  base64?: string;
  /** For an earlier draw. */
  isSecret?: boolean;
  /** For a table that an earlier release kept, cut down to the columns in use: how it is read. */
  trimmed?: { column: number; hasHeading: boolean };
}

export type Kind = "order" | "prizes" | "teams" | "exchange" | "seats";

export interface Restriction {
  people: string[];
  results: string[];
  /** With any others, it waits. */
  stakes?: Kind;
}

/** Someone's key, or null for everyone, and the first and the last day. A date is as "2027-01-04". */
export type Holiday = [string | null, [string, string]];
export type Every = "day" | "weekday" | "week" | "2weeks" | "month";

/** People are known by their keys: a name, or "Ann #2" for a namesake. */
export interface Chosen {
  absent: string[];
  /** Those who were added to a file that lacks them. */
  joined?: string[];
  apart: string[][];
  together: string[][];
  spread: string[][];
  moreSpread?: string[][][];
  /** Each has people, and as its result someone whose categories they share. */
  alike?: Restriction[];
  ratings?: [string, number][];
  never: Restriction[];
  only: Restriction[];
  tickets: [string, number][];
  notes: [string, string][];
  away?: Holiday[];
  /** The tokens of kept rules that are not to last. */
  dropped?: string[];
}

/** A rule that the series has from its earlier rounds. */
export interface Kept {
  token: string;
  rule: "apart" | "together" | "only" | "never" | "balance" | "ratings" | "weights" | "absent";
  column: string | null;
  /** Those of each group or category who are on the list. A limit has one person. */
  groups: string[][];
  away: string[];
  /** Those of a limit, or the first and the last day of a holiday. */
  results: string[];
  stakes: Kind | null;
  values: [string, number][];
}

export interface Outlook {
  lines: { text: string; isWarning?: boolean; beginsAnew?: boolean }[];
  awards: string[];
  hasUnequalTeams: boolean;
  kept: Kept[];
}

/** Each is a name, or a name and its size. */
export type ListedTeams = (string | [string, number])[];

/** Which of its two readings a list is meant in. */
export type Answer = "asTyped" | "tidy";

export type RatingBy = "mean" | "total";

/** The other keys are the flags of the command line. */
export interface Request {
  listed?: { names?: string[]; prizes?: string[]; teams?: ListedTeams | number };
  chosen?: Partial<Chosen>;
  answers?: { names?: Answer; stakes?: Answer; groups?: Answer };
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
  hasEmptyCells: boolean;
  isOfTickets: boolean;
  isOfTicks: boolean;
}

export interface Preview {
  entries: string[];
  counts: number[];
  notices: { code: string; text: string; rows: number[] }[];
  outline: { sheets: { name: string; isHidden: boolean; isRead: boolean }[]; columns: Column[]; hasHeading: boolean };
  refusal: string | null;
  /** The question about its two readings, even once it is answered. Until then it is the refusal too. */
  doubt: string | null;
  /** Whether the doubt is that its lines look like rows. */
  mayBeTable: boolean;
  /** Whether the list would be another if each line were taken as it is. */
  dependsOnReading: boolean;
}

export interface About {
  title: string | null;
  stakes: Kind;
  people: number;
  /** Each person is told only their own result. */
  isSecret: boolean;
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
  /** The members of its series who are not in it. */
  absent: string[];
  /** The empty desks, or the teams. */
  places: string[];
  hasRatings: boolean;
  hasBalance: boolean;
  hasIds: boolean;
  isRuled: boolean;
  hasNoWords: boolean;
  changes: string[];
  /** The same with what each did, unless the draw is secret. */
  effects: string[];
  remarks: string[];
}

/** Each person is their position. A category is that of the person whom it names. */
export interface Joiner {
  with: string;
  apart?: number[];
  together?: number[];
  only?: string[];
  note?: string;
  rating?: number;
  category?: string[];
}

export type Changing =
  { without: number } | { with: Joiner } | { swap: [number, number] } | { move: [number, string] } | "undo";

/** Unlike a key or a position, an id stays with its person through every change. */
export interface Changed {
  held: Held;
  before: [key: string, id: number][];
  after: [key: string, id: number][];
  /** The ids of those who are new or have another result, and of those whose slips to send again. */
  changed: number[];
  resent: number[];
}

/** A draw as the latest round of its series. */
export interface Latest {
  /** Those on the list, and those who were absent or are away, as a list can name them. */
  listed: string[];
  notIn: string[];
  hasLosers: boolean;
  hasTickets: boolean;
  once: boolean;
  prizes: string[] | null;
  areDuties: boolean;
  every: Every | null;
  blank: string;
  reserves: number;
  teams: ListedTeams | number | null;
  teamSize: number | null;
  ratingGap: number | null;
  ratingBy: RatingBy;
  seats: string[] | null;
  circle: boolean;
}

export interface History {
  /** The headings come first. */
  rows: string[][];
  /** That of each round. */
  dates: (string | null)[];
  people: string[];
}

export interface Slip {
  title: string | null;
  name: string;
  gives: boolean;
  result: string;
  note: string;
  isNew?: boolean;
}

export type Opened =
  | { kind: "draw"; content: Held }
  | { kind: "slip"; content: Slip }
  | { kind: "results" | "board" | "cards"; content: string };

export type Move =
  | { join: { name: string; line: number } }
  | { addRung: { player: number; line: number; row: number } }
  | { remove: { line: number } }
  | "unfold";

export interface Room {
  file: string;
  state: {
    title: string | null;
    lines: number;
    prizes: string[] | null;
    players: { name: string; line: number; rungs: number[][] }[];
  };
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
  /** The labels at its two ends, which may be empty. */
  ends: [string, string] | null;
  notices: string[];
}

export interface Row {
  row: string;
  link: string;
  safeMoves: number[];
  deadRuns: [number, number][];
}

export type Rendering = "main" | "page" | "pageWithRecord" | "card" | "record" | { slip: [number, boolean | null] };

export interface Calls {
  isWorkbook(file: GivenFile): boolean;
  preview(asked: Asked): Preview;
  /** The same question for teams, or else for the columns of groups. */
  doubt(asked: Asked): string | null;
  outlook(asked: Asked): Outlook;
  draw(asked: Asked): Held;
  seal(asked: Asked): Sealed;
  reveal(fileAndWords: [string, string]): Held;
  openFile(nameAndText: [string, string]): Held | Sealed;
  asPrivate(recordOrSealed: string): string;
  describe(basisAndIsSecret: [string, boolean]): Description;
  change(basisAndChange: [string, Changing]): Changed;
  latest(basis: string): Latest;
  history(basisAndIsByPrize: [string, boolean]): History;
  /** The same as a workbook in base64, and as the SVG of each sheet of paper. */
  historyFile(basisAndIsByPrize: [string, boolean]): string;
  sheets(basisAndIsByPrize: [string, boolean]): string;
  /** The time is in seconds. */
  calendar(basisPersonAndTime: [string, string | null, number]): string;
  render(basisFormAndIsTurned: [string, Rendering, boolean?]): string;
  /** The file in base64. With no column, it has the names. */
  table(
    basisFormatColumnsNamesAndRows: [string, "csv" | "xlsx", string[], Asked, "everyone" | "turned" | "winners"],
  ): string;
  drawLink(basisAndIsWhole: [string, boolean]): string;
  /** The key and the link of each of the first so many people. */
  slipLinks(basisCountAndIsNew: [string, number, (boolean | null)[]]): [string, string][];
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
