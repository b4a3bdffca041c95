// Lets the site open with no connection. A new version waits until the old one's tabs have closed.

import { fetchOnce, openCache, puzzlesFile } from "./cache";

declare const self: ServiceWorkerGlobalScope;

const urlOf = (name: string): string => new URL(name, location.href).href;
const published = new Set([...FIRST_FILES, ...Object.values(DATA_FILES)].map(urlOf));

async function dropOlderFiles(): Promise<void> {
  const cache = await openCache();
  for (const request of (await cache?.keys()) ?? [])
    if (!published.has(request.url) && request.url !== urlOf(puzzlesFile))
      await cache?.delete(request);
}

self.addEventListener("install", (event) =>
  event.waitUntil(Promise.all(FIRST_FILES.map(fetchOnce))),
);
self.addEventListener("activate", (event) => event.waitUntil(dropOlderFiles()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  // The page is part of this script, so it always names the files that were kept with it.
  if (url === urlOf(".") || url === urlOf("index.html"))
    event.respondWith(new Response(PAGE, { headers: { "Content-Type": "text/html" } }));
  else if (published.has(url)) event.respondWith(fetchOnce(url));
});
