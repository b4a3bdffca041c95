// Published files never change, so one that has been fetched is kept.

/**
 * One for each folder, since an origin can have several copies of the site. Plain HTTP has none, and
 * a full one must not stop the game.
 */
export async function openCache(): Promise<Cache | undefined> {
  if (!("caches" in self)) return undefined;
  return caches.open(`boggle ${new URL(".", location.href).pathname}`).catch(() => undefined);
}

export async function fetchOnce(url: string): Promise<Response> {
  const cache = await openCache();
  const kept = await cache?.match(url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(url);
  // Some hosts, and the sign-in pages of networks, answer every address with a page.
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html"))
    throw new Error(`${url} could not be fetched`);
  await cache?.put(url, response.clone()).catch(() => undefined);
  return response;
}

/** The one file that changes. */
export const puzzlesFile = "puzzles.json";
