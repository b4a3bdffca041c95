// The editor's puzzles.json, if one lies beside the page.

import { openCache, puzzlesFile as name } from "../offline/cache";
import type { Engine } from "./engine";
import { Trouble } from "./trouble";

/** What the engine has. */
let published = "";

/** The file changes, so the copy that is kept serves only when the host gives no clear answer. */
async function latest(): Promise<string> {
  const cache = await openCache();
  const response = await fetch(name, {
    cache: "no-cache",
    signal: AbortSignal.timeout(20_000),
  }).catch(() => undefined);
  if (!response || !(response.ok || [404, 410].includes(response.status)))
    return (await cache?.match(name))?.text() ?? published;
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
