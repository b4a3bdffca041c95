/** Row and column, from 0 at the top left. */
export type Cell = [row: number, col: number];

/**
 * Text such as "NEEA BART TIEN TREF" or "qu i t/e r s", or a list of rows. `#` is a hole, `?` a
 * wildcard, and `[th]` one tile of several letters. Where Q means Qu, a plain one is `[q]`.
 * `:DL`, `:TL`, `:DW` or `:TW` after a tile is a bonus, for rules with letter values.
 */
export type Board = string | readonly (string | readonly string[])[];

/** Rows and columns, as `[4, 5]` or "4x5"; or the side of a square. */
export type Size = number | readonly [rows: number, cols: number] | `${number}x${number}`;

export interface SolverOptions {
  /**
   * In place of the built-in English list: the words themselves, or the contents of a word list's
   * file (UTF-8) or of a compiled dictionary.
   */
  words?: Iterable<string> | string | Uint8Array | ArrayBuffer;
  /** A language's code, such as "sv"; by default "en". Without `words`, it needs the package boggle-words-sv. */
  language?: string;
  /** Each accented letter is a letter of its own. */
  keepAccents?: boolean;
  /** For a file's contents: do not skip what look like names. */
  keepCapitalized?: boolean;
  /** For a table: the heading or number of the column that has the words. */
  column?: string | number;
  /** Q is a letter like any other, and not the tile Qu. */
  plainQ?: boolean;
  /** "classic" (the default), "big", "super", "word-hunt" or "ruzzle". */
  rules?: string;
  /** In letters; Qu is two. */
  minLength?: number;
  maxLength?: number;
  /** For 1, 2, 3… letters; the last repeats. As text it may end in a step: "0,0,0,1,+1". */
  points?: readonly number[] | string;
  /** Such as `{ A: 1, B: 3 }`. A word then scores its letters and bonuses, besides `points`. */
  letterValues?: Readonly<Record<string, number>> | string;
  /** False for four neighbours. */
  diagonals?: boolean;
  /** Told what was skipped or assumed in words and boards. By default it is `console.warn`. */
  onNote?: (note: string) => void;
}

export interface SearchOptions {
  /** For tiles that come with no row breaks. */
  size?: Size;
  /** In milliseconds. Past it the call throws, and gives no partial answer. */
  timeout?: number;
}

export interface Totals {
  /** The number of words. */
  count: number;
  points: number;
}

export interface FoundWord {
  /** In upper case, as the tiles spell it. */
  word: string;
  points: number;
  path: Cell[];
  /** From 10 for the commonest words, through 35 for everyday ones, to 80. */
  rarity: number;
  /** The list's spellings, where they differ from `word` by more than case. */
  spellings?: string[];
  /** For a slur or an obscenity. */
  offensive?: true;
}

export interface Solution extends Totals {
  /** Rows of tiles as dice show them: "A", "Qu", "#"; and "[Q]" for a plain Q where Q means Qu. */
  board: string[][];
  /** Only for a board that has any. Each word then has its best path. */
  bonuses?: ("DL" | "TL" | "DW" | "TW" | null)[][];
  /** In alphabetical order. */
  words: FoundWord[];
}

/** An item for each board, in order. */
export interface Scores {
  count: Uint32Array;
  points: Float64Array;
}

/** The first of these that applies. */
export type Verdict =
  "too-short" | "not-on-board" | "not-adjacent" | "die-reused" | "not-a-word" | "valid";

export interface Judgement {
  word: string;
  verdict: Verdict;
  points: number;
  /** Why it is not valid, in words for a player. */
  reason?: string;
  /** For a word that can be traced, in the list or not. */
  path?: Cell[];
}

export interface PlayerList {
  name: string;
  words: readonly string[];
}

export interface TalliedList {
  name: string;
  points: number;
  /** Before shared words cancel. */
  raw_points: number;
  /** No list has more points. */
  leads: boolean;
  words: {
    word: string;
    verdict: Verdict | "repeat" | "shared";
    points: number;
    reason?: string;
  }[];
}

export interface DiceOptions {
  /** A retail set such as "new", "classic" or "big"; "frequency"; or the faces of each die. */
  dice?: string | readonly string[];
  size?: Size;
  /** A seed gives the same boards on every machine. Without one they are random. */
  seed?: number | bigint;
  /** Which of the seed's boards or runs, from 0. */
  number?: number | bigint;
  /** In milliseconds. */
  timeout?: number;
}

export interface RollOptions extends DiceOptions {
  minWords?: number;
  maxWords?: number;
  minPoints?: number;
  maxPoints?: number;
  /** Some word has at least this many letters. */
  longest?: number;
  /** Each of these is valid on the board. */
  include?: readonly string[];
  /** Every tile is in some word. */
  noDeadTiles?: boolean;
  /** Only everyday words count for the other constraints. */
  common?: boolean;
  /** No slur or obscenity can be traced. */
  inoffensive?: boolean;
}

/** The constraints count required words. Without `dice`, any letter may be anywhere. */
export interface PuzzleOptions extends Omit<RollOptions, "noDeadTiles" | "common" | "inoffensive"> {
  /** A required word, which need not be in the list. */
  theme?: string;
  /** Of the most obscure word that is required; 35 by default. */
  rarity?: number;
  allowOffensive?: boolean;
  /** As "2027-01-31". It takes the place of `number` in choosing the board. */
  date?: string;
  title?: string;
  /** From 1, the easiest, to 5. */
  difficulty?: number;
  /** One's own, in place of a search. */
  board?: Board;
  /** A grid with holes, as ".xx./xxxx/xxxx/.xx.". */
  shape?: string;
  /** These are only bonus words. */
  demote?: readonly string[];
  /** These are required wherever they can be traced. */
  require?: readonly string[];
  /** None of these can be traced. */
  block?: readonly string[];
}

export interface PuzzleWord extends Pick<FoundWord, "word" | "points" | "path"> {
  /** With its accents, if it has any. */
  spelled?: string;
  /** A bonus word that counts if it is found, but is not for print. */
  sensitive?: true;
}

export interface Puzzle {
  board: string;
  tiles: string[][];
  date: string | null;
  title: string | null;
  theme: string | null;
  difficulty: number;
  required: PuzzleWord[];
  bonus: PuzzleWord[];
}

export interface Distribution {
  mean: number;
  deviation: number;
  /** The standard error of the mean. */
  error: number;
  min: number;
  max: number;
  percentiles: Record<1 | 10 | 25 | 50 | 75 | 90 | 99, number>;
  histogram: [figure: number, boards: number][];
}

export interface Statistics {
  boards: number;
  points: Distribution;
  /** Of words. */
  count: Distribution;
  /** The likeliest first. */
  words: { word: string; boards: number }[];
  /** The boards that have a word of just so many letters. */
  lengths: { letters: number; boards: number; share: number }[];
}

export interface BestOptions extends DiceOptions {
  goal?: "points" | "words";
  /** A board to climb from. */
  from?: string;
  /** Or words that the board must hold. */
  include?: readonly string[];
}

/** Words that are passed in may have any case or accents. Those that come out are as tiles spell them. */
export interface WordList extends Iterable<string> {
  readonly size: number;
  readonly language: string;
  /** The copyright notices that must go with the words. */
  readonly notices: string;
  has(word: string): boolean;
  /** Whether some word starts with it, or is it. */
  hasPrefix(prefix: string): boolean;
  /** As in `FoundWord`; undefined for no word. */
  rarity(word: string): number | undefined;
  spellings(word: string): string[];
}

/** One word list and one set of rules. Its methods throw `BoggleError`. */
export interface Solver {
  readonly words: WordList;
  /** Every word of the board, with its points and a path. */
  solve(board: Board, options?: SearchOptions): Solution;
  /** The totals alone, which is many times as fast. */
  score(board: Board, options?: SearchOptions): Totals;
  /**
   * The fastest way to score many boards, above all from an array with the ASCII code of each cell,
   * board after board. Those are 4×4 unless `size` says otherwise.
   */
  scoreMany(boards: Iterable<Board> | Uint8Array, options?: SearchOptions): Scores;
  /** Whether a word is valid on the board, and why not. */
  check(board: Board, word: string, options?: SearchOptions): Judgement;
  /**
   * The same for the word that a path spells, as when a player drags it, scored by that path. A
   * wildcard stands for the letter that scores most.
   */
  checkPath(board: Board, path: readonly Readonly<Cell>[], options?: SearchOptions): Judgement;
  /** Settles a round. Under Boggle's rules, a word that two players found is struck from both lists. */
  tally(
    board: Board,
    players: readonly PlayerList[],
    options?: SearchOptions,
  ): { players: TalliedList[] };
  /** The board's rows, as in `Solution`. */
  tiles(board: Board, options?: SearchOptions): string[][];
  /** A board that the dice can show, such as "SNRT/OIEL/EQuTT/RSAT". By default they are the language's. */
  roll(options?: RollOptions): string;
  /** So many boards of a seed's series, from `number` on. */
  rollMany(count: number, options?: RollOptions): string[];
  /** A find-every-word puzzle. Its words have four letters or more, unless `minLength` was given. */
  puzzle(options?: PuzzleOptions): Puzzle;
  /** Of these boards, or of so many rolled ones; with the `top` likeliest words, by default ten. */
  stats(boards: number | Iterable<Board>, options?: RollOptions & { top?: number }): Statistics;
  /**
   * One run of the search for the board that scores most, or its best so far at the timeout.
   * Without `dice`, any letters may be used.
   */
  best(options?: BestOptions): Totals & { board: string };
}
