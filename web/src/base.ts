/** The server's path prefix, such as "/play", or nothing. The script lies right under it. */
export const base = new URL(
  ".",
  (document.currentScript as HTMLScriptElement | null)?.src ?? location.href,
).pathname.slice(0, -1);
