import { useEffect, useMemo, useState } from "preact/hooks";
import { Connection } from "./connection";
import type { Cell, Incoming, Outgoing, Progress, Room, Verdict } from "./protocol";

export interface Feedback {
  id: number;
  word: string;
  points?: number;
  reason?: string;
}

/** One seat in one room, as the server last described it. */
export class Session {
  room?: Room;
  isOnline = true;
  gone = "";
  error = "";
  feedback?: Feedback;
  /** By `performance.now()`, which a wrong clock on the phone does not touch. */
  endsAt?: number;
  startsAt = 0;

  private connection?: Connection;
  private lastId = 0;
  /** Words with no verdict yet. They are sent again after a drop. */
  private readonly unanswered = new Map<
    number,
    { word: string; path?: Cell[]; round: number; isResent: boolean }
  >();

  /** Returns the way to disconnect. */
  connect(code: string, changed: () => void): () => void {
    this.connection = new Connection(code, {
      message: (message) => {
        this.hear(message);
        changed();
      },
      online: (isOnline) => {
        this.isOnline = isOnline;
        if (isOnline) this.resend();
        changed();
      },
    });
    return () => this.connection?.close();
  }

  send(message: Outgoing): void {
    this.error = "";
    this.connection?.send(message);
  }

  submit(word: string, path?: Cell[]): void {
    const round = this.room?.round ?? 0;
    this.unanswered.set(++this.lastId, { word, path, round, isResent: false });
    this.send({ type: "word", id: this.lastId, round, word, path });
  }

  get isHost(): boolean {
    return this.room?.host === this.room?.you;
  }

  private resend(): void {
    // All at once, a long outage's words would pass the server's limit on messages.
    [...this.unanswered].forEach(([id, entry], place) => {
      entry.isResent = true;
      const { round, word, path } = entry;
      setTimeout(
        () => this.unanswered.has(id) && this.send({ type: "word", id, round, word, path }),
        80 * place,
      );
    });
  }

  private hear(message: Incoming): void {
    switch (message.type) {
      case "room":
        if (message.round !== this.room?.round) this.feedback = undefined;
        this.room = message;
        this.error = "";
        this.startsAt = performance.now() + (message.starts_in_ms ?? 0);
        return this.keepUp(message);
      case "progress":
        return this.keepUp(message);
      case "verdict":
        return this.take(message);
      case "gone":
        this.gone = message.message;
        return;
      case "error":
        if (message.id === undefined) this.error = message.message;
        else this.answer(message.id, { reason: message.message });
    }
  }

  private keepUp({ left_ms, counts }: Progress): void {
    this.endsAt = typeof left_ms === "number" ? performance.now() + left_ms : undefined;
    if (this.room) this.room = { ...this.room, left_ms, counts };
  }

  private take({ id, word, points, common, verdict, reason }: Verdict): void {
    // The first sending may have counted, with only its verdict lost.
    const counts =
      verdict === "valid" || (verdict === "repeat" && this.unanswered.get(id)?.isResent);
    this.answer(id, counts ? { word, points } : { word, reason });
    const words = this.room?.hand?.words;
    if (counts && words?.every((entry) => entry.word !== word))
      words.push({ word, points, common });
  }

  private answer(id: number, feedback: Partial<Feedback>): void {
    this.feedback = { id, word: this.unanswered.get(id)?.word.toUpperCase() ?? "", ...feedback };
    this.unanswered.delete(id);
  }
}

export function useSession(code: string): Session {
  const session = useMemo(() => new Session(), [code]);
  const [, setVersion] = useState(0);
  useEffect(() => session.connect(code, () => setVersion((version) => version + 1)), [session]);
  return session;
}
