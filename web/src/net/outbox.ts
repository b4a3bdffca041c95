import { recall, remember } from "../storage";
import type { Outgoing, Request } from "./protocol";

export interface Waiting {
  message: Outgoing & { id: number };
  /** If so, it may have been done already, with only the answer lost. */
  isResent: boolean;
  since: number;
  /** Tells it from those of other tabs, whose ids are their own, and the room that it has had it. */
  tag: number;
}

const newTag = (): number => Math.floor(Math.random() * 1e9);

/**
 * All that a player has asked of a room and that has had no answer. It outlasts a reload, and
 * a tab that opens takes over what the others have waiting.
 */
export class Outbox {
  entries: Waiting[];
  private lastId = 0;

  constructor(private readonly key: string) {
    // One who is back does not mean to leave any more.
    this.entries = recall<Waiting[]>(key, [])
      .filter(({ message }) => message.type !== "leave")
      .map((entry) => ({
        ...entry,
        message: { ...entry.message, id: ++this.lastId },
        since: -Infinity,
        tag: entry.tag || newTag(),
      }));
    this.write(this.entries);
  }

  add(request: Request, round: number | undefined): Outgoing {
    const tag = newTag();
    const message = { ...request, id: ++this.lastId, round, tag };
    const entry = { message, isResent: false, since: performance.now(), tag };
    this.entries.push(entry);
    this.write([...recall<Waiting[]>(this.key, []), entry]);
    return message;
  }

  take(id: number): Waiting | undefined {
    const entry = this.entries.find(({ message }) => message.id === id);
    this.entries = this.entries.filter((other) => other !== entry);
    this.write(recall<Waiting[]>(this.key, []).filter(({ tag }) => tag !== entry?.tag));
    return entry;
  }

  clear(): void {
    this.write((this.entries = []));
  }

  private write(entries: Waiting[]): void {
    remember(this.key, entries.length > 0 ? entries : undefined);
  }
}
