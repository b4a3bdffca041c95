import { recall, remember } from "../storage";
import type { Outgoing, Request } from "./protocol";

export interface Waiting {
  message: Outgoing & { id: number };
  /** If so, it may have been done already, with only the answer lost. */
  isResent: boolean;
  since: number;
}

/** All that a player has asked of a room and that has had no answer. It outlasts a reload. */
export class Outbox {
  entries: Waiting[];
  private lastId: number;

  constructor(private readonly key: string) {
    // One who is back does not mean to leave any more.
    this.entries = recall<Waiting[]>(key, [])
      .filter(({ message }) => message.type !== "leave")
      .map((entry) => ({ ...entry, since: -Infinity }));
    this.lastId = Math.max(0, ...this.entries.map(({ message }) => message.id));
  }

  add(request: Request, round: number | undefined): Outgoing {
    const message = { ...request, id: ++this.lastId, round };
    this.store([...this.entries, { message, isResent: false, since: performance.now() }]);
    return message;
  }

  take(id: number): Waiting | undefined {
    const entry = this.entries.find(({ message }) => message.id === id);
    this.store(this.entries.filter((other) => other !== entry));
    return entry;
  }

  clear(): void {
    this.store([]);
  }

  private store(entries: Waiting[]): void {
    this.entries = entries;
    remember(this.key, entries.length > 0 ? entries : undefined);
  }
}
