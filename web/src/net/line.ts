import { translated } from "../texts/texts";
import type { Phrase } from "./protocol";

/** One page's connection to one room. */
export interface Line {
  /** Dropped unless the line is open. */
  send(text: string): void;
  /** Its listener hears no more. */
  close(): void;
}

export interface LineListener {
  opened(): void;
  heard(text: string): void;
  dropped(): void;
}

/** Where the rooms run. Both kinds speak the JSON of protocol.ts. */
export interface Backend {
  /** Whether games end with the page. It is known once "hello" has been answered. */
  isUnsaved?: boolean;
  /** Rejects with a `Refusal`, whose message is for the player. */
  call(route: string, body: string): Promise<unknown>;
  connect(code: string, listener: LineListener): Line;
}

/** Its `code` is one of docs/protocol.md. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code = "unavailable",
  ) {
    super(message);
  }
}

/** Throws the refusal, if that is what a call's answer is. */
export function accepted(answer: unknown): unknown {
  const { error, code, phrase } = answer as { error?: string; code?: string; phrase?: Phrase };
  if (error !== undefined) throw new Refusal(translated(error, phrase), code);
  return answer;
}
