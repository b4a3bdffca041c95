// The static site's stand-in for the server.

import { Engine, type Outcome } from "./engine";
import type { FromWorker, ToWorker } from "./messages";
import { publishLatest } from "./published";
import { StoredRooms } from "./stored_rooms";
import { Trouble } from "./trouble";

const started = Engine.start().then((engine) => ({ engine, rooms: new StoredRooms(engine) }));
/** What a page says on a line must be heard in order. */
let lineWork = Promise.resolve();
let waitingOnLines = 0;

const tell = (message: FromWorker): void => postMessage(message);

function isAboutPuzzles(message: ToWorker): boolean {
  if (message.kind !== "call") return false;
  const { route, body } = message;
  return (
    ["puzzles", "answers"].includes(route) ||
    (route === "play" && "puzzle" in (JSON.parse(body) as object))
  );
}

async function outcomeOf(message: ToWorker): Promise<Outcome> {
  const { engine, rooms } = await started;
  if (isAboutPuzzles(message)) await publishLatest(engine);
  if (message.kind !== "call" || message.route !== "hello") return rooms.run(message);
  // The page can show itself while the words load. A failure will come up again at Play.
  rooms.run({ kind: "prepare" }).catch(() => undefined);
  if (!(await rooms.isStoring)) tell({ isUnsaved: true });
  return engine.run(message);
}

async function handle(message: ToWorker): Promise<void> {
  try {
    const { sent, answer = "{}" } = await outcomeOf(message);
    sent.forEach(tell);
    if (message.kind === "call") tell({ id: message.id, answer });
  } catch (failure) {
    const error = failure instanceof Error ? failure.message : String(failure);
    const phrase = failure instanceof Trouble ? failure.phrase : undefined;
    if (message.kind === "call")
      tell({ id: message.id, answer: JSON.stringify({ error, phrase }) });
    if (message.kind !== "send" && message.kind !== "connect") return;
    // A word is refused by its id, and a line that cannot be opened is gone.
    const trouble =
      message.kind === "send"
        ? { type: "error", id: (JSON.parse(message.text) as { id?: number }).id }
        : { type: "gone" };
    tell({
      line: message.line,
      text: JSON.stringify({ ...trouble, message: error, phrase, code: "unavailable" }),
    });
  }
}

onmessage = ({ data: message }: MessageEvent<ToWorker>) => {
  if (message.kind === "call") return void handle(message);
  if (message.kind === "tick" && waitingOnLines > 0) return;
  ++waitingOnLines;
  lineWork = lineWork.then(() => handle(message)).finally(() => --waitingOnLines);
};
