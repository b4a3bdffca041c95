// What the server says and takes. docs/server.md describes it, and a test holds this to it.

export type Cell = [row: number, col: number];
/** Rows of tiles as dice show them: "A", "Qu", or "#" for a hole. */
export type Tiles = string[][];
export type Bonus = "DL" | "TL" | "DW" | "TW";
/** Null for a board that has none. */
export type Bonuses = (Bonus | null)[][] | null;

export interface Settings {
  language: string;
  rules: string;
  size: number;
  seconds: number;
  density: string;
  target: number;
  allow_offensive: boolean;
}

export interface Rules {
  name: string;
  seconds: number;
  min_length: number;
  plain_q: boolean;
  /** With them, bonuses count. */
  letter_values: Record<string, number> | null;
}

export interface Hello {
  defaults: Settings;
  languages: string[];
  /** Those in which a Q is the tile Qu. */
  qu_languages: string[];
  levels: string[];
  rules: Rules[];
  sizes: number[];
  densities: string[];
  most_players: number;
  longest_name: number;
  network_url: string;
  public_url: string;
  today: string;
  credits: string;
}

export interface Player {
  id: number;
  name: string;
  computer: boolean;
  present: boolean;
  total: number;
}

export interface Entry {
  word: string;
  points: number;
  common: boolean;
}

export interface Answer extends Entry {
  path: Cell[];
  spellings?: string[];
}

export interface TalliedList {
  name: string;
  points: number;
  raw_points: number;
  leads: boolean;
  words: { word: string; verdict: string; points: number; reason?: string }[];
  seat?: number;
  refused?: string[];
}

export interface Results {
  lists: TalliedList[];
  answers: Answer[];
  board: Tiles;
  bonuses: Bonuses;
  notation: string;
  settings: Settings;
  winners: number[];
}

/** One player's part in the round that is being played. */
export interface Hand {
  board: Tiles | null;
  bonuses: Bonuses;
  rows: number;
  cols: number;
  words: Entry[];
  common_words: number;
  min_length: number;
  folds: Record<string, string>;
}

export interface Progress {
  left_ms?: number | null;
  counts?: Record<number, number>;
}

export interface Room extends Progress {
  code: string;
  solo: boolean;
  day: string;
  you: number;
  host: number;
  /** Nobody new may join. */
  locked: boolean;
  settings: Settings;
  players: Player[];
  phase: "lobby" | "countdown" | "playing" | "paused" | "results";
  round: number;
  round_of_game: number;
  starts_in_ms?: number;
  hand: Hand | null;
  results?: Results;
}

export interface Verdict extends Entry {
  id: number;
  verdict: string;
  reason: string;
}

export type Incoming =
  | ({ type: "room" } & Room)
  | ({ type: "progress" } & Progress)
  | ({ type: "verdict" } & Verdict)
  | { type: "error"; message: string; id?: number }
  | { type: "gone"; message: string };

export type Outgoing =
  | { type: "word"; id: number; round: number; word: string; path?: Cell[] }
  | { type: "ping" | "leave" | "start" | "finish" | "pause" | "resume" | "lock" | "unlock" }
  | { type: "settings"; settings: Partial<Settings> }
  | { type: "computer"; level: string }
  | { type: "remove"; seat: number }
  | { type: "accept"; word: string };

export type Order = "alphabet" | "points" | "length" | "swipe";

export interface Paper {
  board: Tiles;
  bonuses: Bonuses;
  answers: Answer[];
  lists: TalliedList[];
  notes: string[];
}

export interface Definition {
  headword: string;
  part_of_speech: string;
  meaning: string;
}

export interface PastGame {
  settings: Settings;
  day: string;
  notation: string;
  rows: number;
  cols: number;
  /** In seconds since 1970. */
  ended_at: number;
  points: number;
  raw_points: number;
  words: number;
  best_word: string;
  common_found: number;
  common_words: number;
  place: number;
  players: number;
}

interface Route<Request, Response> {
  request: Request;
  response: Response;
}
type WithSettings = { settings: Partial<Settings> };

export interface Routes {
  hello: Route<object, Hello>;
  play: Route<
    WithSettings & { opponent?: string; daily?: boolean; board?: string },
    { code: string }
  >;
  rooms: Route<WithSettings & { name: string }, { code: string }>;
  join: Route<{ code: string; name?: string }, { code: string; seated: boolean }>;
  paper: Route<
    WithSettings & {
      board: string;
      players?: { name: string; words: string }[];
      order?: Order;
      through?: Cell;
    },
    Paper
  >;
  define: Route<WithSettings & { word: string }, { definitions: Definition[] }>;
  history: Route<object, { games: PastGame[]; bests: PastGame[] }>;
}
