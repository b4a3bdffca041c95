import { server } from "./server";
import { startWorker } from "./worker";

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
  /** Rejects with an `Error` whose message is for the player. */
  call(route: string, body: string): Promise<unknown>;
  connect(code: string, listener: LineListener): Line;
}

export const backend = IS_SITE ? startWorker() : server;
