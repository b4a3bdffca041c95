import { importWords, packaged } from "word-packages";
import { boardText, encoded, isIterable, planned, wordsAsBytes } from "./arguments.js";
import { BoggleError } from "./error.js";
import { type Exchange, gunzip, instantiate, type Reply } from "./module.js";
import type { Board, Scores, SearchOptions, Solver, SolverOptions, WordList } from "./types.js";

export { BoggleError };
export type * from "./types.js";

type Ask = <Answer>(call: string, request: object, bytes?: Uint8Array) => Reply<Answer>;

// The engine and the words are modules of JavaScript, which every bundler and host can serve.
let compiled: WebAssembly.Module | undefined;

async function startEngine(): Promise<Exchange> {
  compiled ??= await WebAssembly.compile(await gunzip((await import("engine.gz")).default));
  return instantiate(compiled);
}

async function packOf(language: string): Promise<Uint8Array> {
  const { default: bytes } = await (
    language === "en" ? import("english.gz") : importWords(language)
  ).catch(() => {
    throw new BoggleError(
      `no words are installed for "${language}"; ${packaged.includes(language) ? `install boggle-words-${language}, or ` : ""}give "words"`,
      "no-word-list",
    );
  });
  return gunzip(bytes);
}

function wordListOf(ask: Ask, facts: Pick<WordList, "size" | "language" | "notices">): WordList {
  const rarity = (word: string): number | undefined =>
    ask<number | null>("rarity", { word }).json ?? undefined;
  return {
    ...facts,
    rarity,
    has: (word) => rarity(word) !== undefined,
    hasPrefix: (word) => ask<boolean>("hasPrefix", { word }).json,
    spellings: (word) => ask<string[]>("spellings", { word }).json,
    [Symbol.iterator]: () => ask<string[]>("words", {}).json.values(),
  };
}

/** Boards as the engine takes them: in its request, or in the bytes beside it. */
interface Batch {
  length: number;
  part(first: number, end: number): [request: object, bytes?: Uint8Array];
}

function batchOf(ask: Ask, boards: Iterable<Board> | Uint8Array, options?: SearchOptions): Batch {
  if (!isIterable(boards)) throw new BoggleError("scoreMany takes a list of boards");
  if (!ArrayBuffer.isView(boards)) {
    const all = Array.from(boards, boardText);
    return { length: all.length, part: (first, end) => [{ boards: all.slice(first, end), first }] };
  }
  if (boards.BYTES_PER_ELEMENT !== 1) throw new BoggleError("an array of letters is a Uint8Array");
  const cells = ask<number>("cells", encoded(options)).json;
  if (boards.length % cells !== 0)
    throw new BoggleError(
      `${boards.length} letters are no boards of ${cells} cells; give the size`,
    );
  return {
    length: boards.length / cells,
    part: (first, end) => [{}, boards.subarray(first * cells, end * cells)],
  };
}

function scoreMany(ask: Ask, batch: Batch, options?: SearchOptions): Scores {
  const scores = { count: new Uint32Array(batch.length), points: new Float64Array(batch.length) };
  const start = performance.now();
  // In parts, since the engine's memory never shrinks.
  const part = 4096;
  for (let first = 0; first < batch.length; first += part) {
    const spent = first > 0 ? performance.now() - start : 0;
    const timeout = spent && options?.timeout ? Math.max(options.timeout - spent, 0) : undefined;
    const [boards, letters] = batch.part(first, first + part);
    const request = { ...boards, ...encoded({ ...options, timeout: timeout ?? options?.timeout }) };
    const { bytes } = ask("scoreMany", request, letters);
    new Float64Array(bytes).forEach((figure, i) => {
      (i % 2 === 0 ? scores.count : scores.points)[first + (i >> 1)] = figure;
    });
  }
  return scores;
}

/**
 * Makes a solver for the built-in English words and the classic rules, or as the options say. Keep
 * it between boards. It needs no freeing.
 */
export async function createSolver(options: SolverOptions = {}): Promise<Solver> {
  const { words, onNote, ...settings }: SolverOptions = { ...encoded(options).options, ...options };
  const { form, bytes } = wordsAsBytes(words);
  const exchange = await startEngine();
  const ask: Ask = <Answer>(call: string, request: object, data?: Uint8Array) => {
    const reply = exchange<{ answer: Answer; notes: string[] }>({ call, ...request }, data);
    reply.json.notes.forEach((note) => (onNote ? onNote(note) : console.warn(`boggle: ${note}`)));
    return { json: reply.json.answer, bytes: reply.bytes };
  };
  const call = <Answer>(name: string, how?: object, rest = {}): Answer =>
    ask<Answer>(name, { ...encoded(how), ...rest }).json;
  const onBoard = <Answer>(name: string, board: Board, how?: SearchOptions, rest = {}): Answer =>
    call(name, how, { board: boardText(board), ...rest });
  const rollMany: Solver["rollMany"] = (count, how) => call("roll", how, { count });

  const language = ask<string | null>("create", { form, options: settings }, bytes).json;
  const created = ask<WordList>("describe", {}, language ? await packOf(language) : undefined);
  return {
    words: wordListOf(ask, created.json),
    solve: (board, how) => onBoard("solve", board, how),
    score: (board, how) => onBoard("score", board, how),
    scoreMany: (boards, how) => scoreMany(ask, batchOf(ask, boards, how), how),
    check: (board, word, how) => onBoard("check", board, how, { word }),
    checkPath: (board, path, how) => onBoard("checkPath", board, how, { path }),
    tally: (board, players, how) => onBoard("tally", board, how, { players }),
    tiles: (board, how) => onBoard("tiles", board, how),
    roll: (how) => rollMany(1, how).join(),
    rollMany,
    puzzle: (how) => call("puzzle", ...planned(how)),
    stats: (boards, how) =>
      call(
        "stats",
        how,
        isIterable(boards) ? { boards: Array.from(boards, boardText) } : { count: boards },
      ),
    best: (how) => call("best", how),
  };
}
