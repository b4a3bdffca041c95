// Turns arguments into what the engine reads. It checks their values itself.

import { BoggleError } from "./error.js";
import { utf8 } from "./module.js";
import type { Board, DiceOptions, PuzzleOptions, SolverOptions } from "./types.js";

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

export function boardText(board: Board): string {
  if (typeof board === "string") return board;
  if (!Array.isArray(board)) throw new BoggleError("a board is a string, or a list of rows");
  return JSON.stringify(board);
}

export function wordsAsBytes(words: SolverOptions["words"]): { form: string; bytes?: Uint8Array } {
  if (words === undefined || words === null) return { form: "none" };
  if (typeof words === "string" && !/[\s,;]/.test(words))
    throw new BoggleError('"words" is a list of strings or the contents of a file, not its name');
  if (typeof words === "string") return { form: "file", bytes: utf8(words) };
  if (words instanceof ArrayBuffer) return { form: "file", bytes: new Uint8Array(words) };
  if (ArrayBuffer.isView(words)) return { form: "file", bytes: words };
  if (!isIterable(words))
    throw new BoggleError('"words" must be a list of strings, or the contents of a file');
  return { form: "list", bytes: utf8(JSON.stringify([...words])) };
}

/** Takes out what is for one call alone. An option that is null or undefined is left out. */
export function encoded(all: object = {}): { options: object; timeout?: number } {
  if (typeof all !== "object" || Array.isArray(all))
    throw new BoggleError("the options must be an object");
  const { seed, number, timeout, ...rest } = (all ?? {}) as DiceOptions;
  // JSON has them as null, which suits only a maximum.
  for (const [name, value] of Object.entries(rest))
    if (typeof value === "number" && !isFinite(value) && !(value > 0 && name.startsWith("max")))
      throw new BoggleError(`${name}: ${value} is not a whole number`);
  const once = {
    seed: String(seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)),
    number: String(number ?? 0),
    timeout: (timeout ?? Infinity) === Infinity ? undefined : Math.ceil(timeout ?? 0),
  };
  return { ...once, options: rest };
}

/** Parts what is asked of one puzzle from the options, so that a series keeps its maker. */
export function planned(all?: PuzzleOptions): [options: object, request: object] {
  const { date, title, theme, difficulty, board, ...options } = all ?? {};
  const plan = { date, title, theme, difficulty, board: board && boardText(board) };
  return [
    options,
    { plan: Object.fromEntries(Object.entries(plan).filter(([, value]) => value !== null)) },
  ];
}
