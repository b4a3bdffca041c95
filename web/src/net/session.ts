import { t, translated } from "../texts/texts";
import { Connection } from "./connection";
import type { Backend } from "./line";
import { Outbox } from "./outbox";
import type { Incoming, Progress, Request, Room, Settings, Verdict } from "./protocol";

/** An answer that takes longer than this is shown as waiting. */
const patience = 700;
/** The same request again within this time is a double tap. */
const doubleTap = 1000;
const timeToRead = 12_000;
/** To send one of these again changes nothing, or is what the player means. */
const repeatable = ["word", "settings", "handicap"];

export interface Feedback {
  id: number;
  word: string;
  spelled?: string;
  points?: number;
  common?: boolean;
  reason?: string;
}

/** One seat in one room, as the server last described it. */
export class Session {
  room?: Room;
  isOnline = true;
  gone?: { why: string; wasRemoved: boolean };
  error = "";
  /** Unlike an error, it stays for long enough to be read. */
  notice = "";
  /** The round ended while this page watched. */
  hasJustEnded = false;
  feedback?: Feedback;
  /** By `performance.now()`, which a wrong clock on the phone does not touch. */
  endsAt?: number;
  startsAt = 0;

  /** Words that reached the server after their round. */
  late: { word: string; round?: number }[] = [];

  private connection?: Connection;
  private isResending = false;
  private resendTimer?: number;
  private noticeTimer?: number;
  private justSent?: Request;
  private changed = (): void => undefined;
  private readonly outbox: Outbox;

  constructor(private readonly code: string) {
    this.outbox = new Outbox(`outbox-${code}`);
  }

  /** Returns the way to disconnect. */
  connect(backend: Backend, changed: () => void): () => void {
    this.changed = changed;
    this.connection = new Connection(backend, this.code, {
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

  send(request: Request): void {
    if (JSON.stringify(request) === JSON.stringify(this.justSent)) return this.changed();
    const sent = (this.justSent = repeatable.includes(request.type) ? undefined : request);
    window.setTimeout(() => {
      if (this.justSent === sent) this.justSent = undefined;
      this.changed();
    }, doubleTap);
    this.error = "";
    const isForRound = ["word", "hint", "start", "finish", "pause", "resume"].includes(
      request.type,
    );
    const message = this.outbox.add(request, isForRound ? this.room?.round : undefined);
    if (!this.isResending) this.connection?.send(message);
    this.changed();
    setTimeout(this.changed, patience + 50);
  }

  hasJustSent(type: Request["type"]): boolean {
    return this.justSent?.type === type;
  }

  tell(notice: string): void {
    this.notice = notice;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => {
      this.notice = "";
      this.changed();
    }, timeToRead);
  }

  get isHost(): boolean {
    return this.room?.host === this.room?.you;
  }

  /** What has gone unanswered for long enough to say so. */
  get waiting(): Request[] {
    const isLong = (since: number): boolean =>
      !this.isOnline || performance.now() - since > patience;
    return this.outbox.entries.filter(({ since }) => isLong(since)).map(({ message }) => message);
  }

  lateIn(round?: number): string[] {
    return this.late.filter((entry) => entry.round === round).map(({ word }) => word);
  }

  /** The room's settings, as they will be once all that waits is done. */
  settingsOf({ settings }: Room): Settings {
    return this.outbox.entries.reduce(
      (all, { message }) => (message.type === "settings" ? { ...all, ...message.settings } : all),
      settings,
    );
  }

  /** In order, and not all at once, which would pass the server's limit on messages. */
  private resend(after = 0): void {
    clearTimeout(this.resendTimer);
    const entry = this.outbox.entries.find(({ message }) => message.id > after);
    this.isResending = entry !== undefined;
    if (!entry) return;
    entry.isResent = true;
    this.connection?.send(entry.message);
    this.resendTimer = window.setTimeout(() => this.resend(entry.message.id), 80);
  }

  private hear(message: Incoming): void {
    switch (message.type) {
      case "room":
        if (this.room && message.round !== this.room.round) this.feedback = undefined;
        if (this.room?.phase === "paused" && message.phase !== "paused") this.resend();
        if (message.phase !== this.room?.phase) this.error = "";
        this.hasJustEnded = !!message.results && (this.hasJustEnded || !!this.room?.hand);
        this.room = message;
        this.startsAt = performance.now() + (message.starts_in_ms ?? 0);
        return this.keepUp(message);
      case "progress":
        return this.keepUp(message);
      case "verdict":
        return this.take(message);
      case "done":
        return void this.outbox.take(message.id);
      case "gone":
        this.outbox.clear();
        this.gone = {
          why: translated(message.message, message.phrase),
          wasRemoved: message.phrase?.[0] === "removed",
        };
        return;
      case "error":
        return this.refuse(translated(message.message, message.phrase), message.code, message.id);
    }
  }

  private refuse(reason: string, code: string, id = 0): void {
    // It stays in the outbox until the round goes on.
    if (code === "round-paused") return;
    const { message } = this.outbox.take(id) ?? {};
    const isLate = code === "round-over";
    if (message?.type !== "word") {
      // The round has moved on, and the screen shows that already.
      if (!isLate) this.error = reason;
    } else if (!isLate) {
      this.feedback = { id, word: message.word.toUpperCase(), reason };
    } else {
      this.late.push({ word: message.word.toUpperCase(), round: message.round });
      // The results of the word's own round name it themselves.
      if (message.round !== this.room?.round)
        this.tell(t("too-late", { words: this.lateIn(message.round).join(", ") }));
    }
  }

  private keepUp({ left_ms, counts }: Progress): void {
    this.endsAt = typeof left_ms === "number" ? performance.now() + left_ms : undefined;
    if (this.room) this.room = { ...this.room, left_ms, counts };
  }

  private take({ id, verdict, reason, phrase, word, spelled, points, common }: Verdict): void {
    const { isResent } = this.outbox.take(id) ?? {};
    const counts = verdict === "valid" || (verdict === "repeat" && isResent);
    const entry = { word, ...(spelled && { spelled }), points, common };
    this.feedback = counts
      ? { id, ...entry }
      : { id, word, spelled, reason: translated(reason, phrase) };
    const words = this.room?.hand?.words;
    if (counts && words?.every((other) => other.word !== word)) words.push(entry);
  }
}

export interface InRoom {
  room: Room;
  session: Session;
}
