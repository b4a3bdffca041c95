import type { Incoming, Outgoing } from "./protocol";

const pingInterval = 3000;
const longestRetry = 2000;

export interface Listener {
  message(message: Incoming): void;
  online(isOnline: boolean): void;
}

/** A WebSocket that comes back by itself, even from a drop that the browser has not noticed. */
export class Connection {
  private socket?: WebSocket;
  private isAnswered = true;
  private retryDelay = 0;
  private retryTimer?: number;
  private readonly pingTimer = window.setInterval(() => this.check(), pingInterval);
  private readonly wake = (): void => this.send({ type: "ping" });

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    // A locked phone's timers stand still, so ask for the time as it wakes.
    document.addEventListener("visibilitychange", this.wake);
    this.open();
  }

  send(message: Outgoing): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    clearInterval(this.pingTimer);
    clearTimeout(this.retryTimer);
    document.removeEventListener("visibilitychange", this.wake);
    this.abandon();
  }

  private open(): void {
    this.isAnswered = true;
    this.socket = new WebSocket(`ws://${location.host}/ws/${encodeURIComponent(this.code)}`);
    this.socket.onopen = () => this.listener.online(true);
    this.socket.onclose = () => this.retry();
    this.socket.onmessage = (event: MessageEvent<string>) => {
      this.isAnswered = true;
      this.retryDelay = 0;
      const message = JSON.parse(event.data) as Incoming;
      if (message.type === "gone") this.close();
      this.listener.message(message);
    };
  }

  private check(): void {
    if (!this.socket) return;
    if (!this.isAnswered) return this.retry();
    this.isAnswered = false;
    this.send({ type: "ping" });
  }

  private retry(): void {
    this.abandon();
    this.listener.online(false);
    this.retryDelay = Math.min(this.retryDelay * 2 + 100, longestRetry);
    this.retryTimer = window.setTimeout(() => this.open(), this.retryDelay);
  }

  private abandon(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }
}
