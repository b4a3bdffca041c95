import { t } from "../texts/texts";
import type { FromWorker, ToWorker } from "../worker/messages";
import { accepted, type Backend, type LineListener, Refusal } from "./line";

const tickInterval = 200;

function refusingAll(why: () => string): Backend {
  return {
    call: () => Promise.reject(new Refusal(why(), "forbidden")),
    connect: () => ({ send: () => undefined, close: () => undefined }),
  };
}

/** Runs the rooms in this browser. */
export function startWorker(): Backend {
  if (location.protocol === "file:") return refusingAll(() => t("why-from-file"));
  if (origin === "null") return refusingAll(() => t("why-closed-frame"));
  const worker = new Worker(WORKER_FILE);
  const post = (message: ToWorker): void => worker.postMessage(message);
  const calls = new Map<number, (answer: string) => void>();
  const lines = new Map<number, LineListener>();
  let lastId = 0;

  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("isUnsaved" in data) return void (backend.isUnsaved = true);
    if ("line" in data) return lines.get(data.line)?.heard(data.text);
    calls.get(data.id)?.(data.answer);
    calls.delete(data.id);
  };
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Refusal(t("why-not-started")));
  });
  // A hidden tab may be frozen at any moment, and would hold up the others if it was in a step.
  setInterval(() => lines.size > 0 && !document.hidden && post({ kind: "tick" }), tickInterval);

  const backend: Backend = {
    call: (route, body) =>
      new Promise<string>((resolve, reject) => {
        failure.catch(reject);
        calls.set(++lastId, resolve);
        post({ kind: "call", id: lastId, route, body });
      }).then((answer) => accepted(JSON.parse(answer))),

    connect(code, listener) {
      const line = ++lastId;
      lines.set(line, listener);
      post({ kind: "connect", line, code });
      queueMicrotask(() => listener.opened());
      return {
        send: (text) => post({ kind: "send", line, text }),
        close: () => lines.delete(line) && post({ kind: "close", line }),
      };
    },
  };
  return backend;
}
