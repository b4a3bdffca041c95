// Published files never change, so one that has been fetched is kept.

/** One for each folder, since an origin can have several copies of the site. */
export function openCache(): Promise<Cache> {
  return caches.open(`boggle ${new URL(".", location.href).pathname}`);
}

export async function fetchOnce(url: string): Promise<Response> {
  // Plain HTTP has no cache, and a full one must not stop the game.
  const cache = "caches" in self ? await openCache().catch(() => undefined) : undefined;
  const kept = await cache?.match(url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(url);
  // Some hosts, and the sign-in pages of networks, answer every address with a page.
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html"))
    throw new Error(`${url} could not be fetched`);
  await cache?.put(url, response.clone()).catch(() => undefined);
  return response;
}
