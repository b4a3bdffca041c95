// The editor's puzzles.json, if one lies beside the page.

import { openCache } from "../offline/cache";
import type { Engine } from "./engine";
import { Trouble } from "./trouble";

const name = "puzzles.json";
/** What the engine has. */
let published = "";

/** The file changes, so the copy that is kept serves only when the host cannot be reached. */
async function latest(): Promise<string> {
  const cache = await openCache();
  const response = await fetch(name, {
    cache: "no-cache",
    signal: AbortSignal.timeout(20_000),
  }).catch(() => undefined);
  if (!response || response.status >= 500) return (await cache?.match(name))?.text() ?? published;
  // Some hosts answer every address with a page.
  const isThere = response.ok && !response.headers.get("Content-Type")?.startsWith("text/html");
  await (isThere ? cache?.put(name, response.clone()) : cache?.delete(name))?.catch(
    () => undefined,
  );
  return isThere ? (await response.text()) || " " : "";
}

/** Rejects if the file is damaged. */
export async function publishLatest(engine: Engine): Promise<void> {
  const text = await latest();
  if (text === published) return;
  const { answer } = engine.run({ kind: "publish" }, new TextEncoder().encode(text));
  if (answer) throw new Trouble("bad-puzzles", (JSON.parse(answer) as { error: string }).error);
  published = text;
}
