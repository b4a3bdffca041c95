// What the server says and takes. docs/protocol.md describes it, and a test holds this to it.

export type Cell = [row: number, col: number];
/** Rows of tiles as dice show them: "A", "Qu", or "#" for a hole. */
export type Tiles = string[][];
export type Bonus = "DL" | "TL" | "DW" | "TW";
/** Null for a board that has none. */
export type Bonuses = (Bonus | null)[][] | null;

/** The name of a message, and then the values in it. */
export type Phrase = string[];

export interface Settings {
  language: string;
  rules: string;
  size: number;
  seconds: number;
  density: string;
  target: number;
  allow_offensive: boolean;
  /** Of the most obscure word that is called common. */
  rarity: number;
}

export interface Rules {
  name: string;
  seconds: number;
  /** The points that win a game of a few rounds. */
  target: number;
  min_length: number;
  plain_q: boolean;
  /** A word that several players found scores for none. */
  cancels: boolean;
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

export interface Handicap {
  /** 0 for that of the rules. */
  min_length: number;
  extra_points: number;
}

export interface Player extends Handicap {
  id: number;
  name: string;
  computer: boolean;
  level: string | null;
  present: boolean;
  total: number;
}

export interface Entry {
  /** As the tiles spell it. */
  word: string;
  /** With its accents and its final letter, if it has any. */
  spelled?: string;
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
  words: (Omit<Entry, "common"> & { verdict: string; reason?: string; phrase?: Phrase })[];
}

export interface SeatedList extends TalliedList {
  seat: number;
  computer: boolean;
  level: string | null;
  total: number;
  extra_points: number;
  refused: string[];
  /** The word of each hint. */
  hints: string[];
}

export interface Results {
  lists: SeatedList[];
  answers: Answer[];
  board: Tiles;
  bonuses: Bonuses;
  notation: string;
  settings: Settings;
  cut_short: boolean;
  /** The next round starts from no points. */
  game_over: boolean;
  winners: number[];
}

/** One player's part in the round that is being played. */
export interface Hand {
  board: Tiles | null;
  bonuses: Bonuses;
  rows: number;
  cols: number;
  words: Entry[];
  hints: { start: string; letters: number; cell: Cell }[];
  /** Of all the board's words, but only for someone who plays alone. */
  word_hashes: number[] | null;
  common_words: number;
  min_length: number;
  diagonals: boolean;
  folds: Record<string, string>;
}

export interface Progress {
  left_ms?: number | null;
  counts?: Record<number, number>;
}

export interface PuzzleProgress {
  lengths: { letters: number; words: number; found: number }[];
  /** The tiles that no word still to find can use. */
  used_up: Cell[];
  // An editor's puzzle has these, the last only once it is over.
  title?: string;
  link?: string;
}

/** Without either, it is today's. */
export interface PuzzleName {
  day?: string;
  /** Of an editor's puzzle that has no date. */
  number?: number;
}

export interface ListedPuzzle extends PuzzleName {
  title?: string;
  difficulty?: number;
  // Of the player's best go at it.
  found?: number;
  words?: number;
}

export type Phase = "lobby" | "countdown" | "playing" | "paused" | "results";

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
  phase: Phase;
  round: number;
  round_of_game: number;
  starts_in_ms?: number;
  /** For the host: other browsers that ask for the seats of players who are away. */
  claims: { claim: number; seat: number }[];
  hand: Hand | null;
  results?: Results;
  puzzle?: PuzzleProgress;
}

export interface Verdict extends Entry {
  id: number;
  verdict: string;
  reason: string;
  phrase?: Phrase;
}

export type Incoming =
  | ({ type: "room" } & Room)
  | ({ type: "progress" } & Progress)
  | ({ type: "verdict" } & Verdict)
  | { type: "done"; id: number }
  | { type: "error"; message: string; code: string; phrase?: Phrase; id?: number }
  | { type: "gone"; message: string; code: string; phrase?: Phrase };

export type Request =
  | { type: "word"; word: string; path?: Cell[] }
  | {
      type: "ping" | "leave" | "hint" | "start" | "finish" | "pause" | "resume" | "lock" | "unlock";
    }
  // Points are on the scale of these `rules`, whatever the room has by the time that they arrive.
  | { type: "settings"; settings: Partial<Settings>; rules?: string }
  | ({ type: "handicap"; seat: number; rules?: string } & Partial<Handicap>)
  | { type: "allow" | "deny"; claim: number }
  | { type: "computer"; level: string }
  | { type: "remove" | "bring-back"; seat: number }
  | { type: "accept" | "take-back"; word: string };

/**
 * One with an id is answered. One with a round is refused in any other. A word needs both. One with a
 * tag is done only once.
 */
export type Outgoing = Request & { id?: number; round?: number; tag?: number };

export type Order = "alphabet" | "points" | "length" | "swipe";

export interface Paper {
  board: Tiles;
  bonuses: Bonuses;
  answers: Answer[];
  lists: TalliedList[];
  notes: string[];
  note_phrases: Phrase[];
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
  puzzle: boolean;
  hints: number;
  replay: boolean;
  /** It beat an earlier game of its kind, and every other. */
  new_best: boolean;
}

export interface Totals {
  games: number;
  words: number;
  longest_word: string;
  /** The days whose puzzles were solved in time. */
  puzzles: number;
  longest_streak: number;
}

export interface OpenGame {
  code: string;
  solo: boolean;
  day: string;
  puzzle: boolean;
  phase: Phase;
  settings: Settings;
  words: number;
}

export interface HistoryFile {
  format: string;
  version: number;
  games: unknown[];
}

interface Route<Request, Response> {
  request: Request;
  response: Response;
}
type WithSettings = { settings: Partial<Settings> };

export interface Routes {
  hello: Route<object, Hello>;
  play: Route<
    WithSettings &
      PuzzleName & {
        opponent?: string;
        daily?: boolean;
        puzzle?: boolean;
        board?: string;
        link?: Record<string, string>;
      },
    { code: string }
  >;
  puzzles: Route<WithSettings, { title: string; puzzles: ListedPuzzle[] }>;
  answers: Route<
    WithSettings & { day: string },
    { board: Tiles; settings: Settings; answers: Answer[] }
  >;
  rooms: Route<WithSettings & { name: string }, { code: string }>;
  join: Route<
    { code: string; name?: string; reclaim?: boolean; key?: string },
    { code: string; seated: boolean; claim?: number }
  >;
  "seat-key": Route<{ code: string }, { key: string }>;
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
  history: Route<object, { games: PastGame[]; bests: PastGame[]; streak: number; totals: Totals }>;
  games: Route<object, { games: OpenGame[] }>;
  export: Route<object, HistoryFile>;
  import: Route<HistoryFile & { first?: number; more?: boolean }, { added: number }>;
}
