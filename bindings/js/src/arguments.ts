// Turns arguments into what the engine reads. It checks their values itself.

import { BoggleError } from "./error.js";
import { utf8 } from "./module.js";
import type { Board, DiceOptions, SolverOptions } from "./types.js";

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

export function boardText(board: Board): string {
  if (typeof board === "string") return board;
  if (!Array.isArray(board)) throw new BoggleError("a board is a string, or a list of rows");
  return JSON.stringify(board);
}

export function wordsAsBytes(words: SolverOptions["words"]): { form: string; bytes: Uint8Array } {
  if (typeof words === "string" && !/[\s,;]/.test(words))
    throw new BoggleError('"words" is a list of strings or the contents of a file, not its name');
  if (typeof words === "string") return { form: "file", bytes: utf8(words) };
  if (words instanceof ArrayBuffer) return { form: "file", bytes: new Uint8Array(words) };
  if (ArrayBuffer.isView(words)) return { form: "file", bytes: words };
  if (!isIterable(words))
    throw new BoggleError('"words" must be a list of strings, or the contents of a file');
  return { form: "list", bytes: utf8(JSON.stringify([...words])) };
}

/** An option that is null or undefined is left out. */
export function encoded(options: object = {}): object {
  if (typeof options !== "object" || Array.isArray(options))
    throw new BoggleError("the options must be an object");
  const encode = (name: string, value: unknown): unknown => {
    if (name === "size" && Array.isArray(value)) return value.join("x");
    if (name === "size" && typeof value === "number") return `${value}x${value}`;
    if (name === "points" && Array.isArray(value)) return value.join(",");
    if (name === "letterValues" && typeof value === "object" && value)
      return Object.entries(value)
        .map((entry) => entry.join("="))
        .join(",");
    if (name === "seed" || name === "number") return String(value);
    if (typeof value !== "number") return value;
    if (value === Infinity && /^(max|timeout)/.test(name)) return undefined;
    return name === "timeout" ? Math.ceil(value) : value;
  };
  return Object.fromEntries(
    Object.entries(options ?? {})
      .filter(([, value]) => value !== undefined && value !== null)
      .map(([name, value]) => [name, encode(name, value)]),
  );
}

export function seeded(options?: DiceOptions): object {
  return { seed: String(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)), ...encoded(options) };
}
