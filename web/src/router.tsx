import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { base } from "./base";

/** A static host knows only its files, so there the path follows a #. */
export function hrefOf(path: string): string {
  return IS_SITE ? `${location.pathname}#${path}` : base + path;
}

/** The path and the query of the screen that is shown. */
function address(): URL {
  const { hash, pathname, search } = location;
  // One form of link to a puzzle suits the site and the server.
  const path =
    IS_SITE || hash.startsWith("#/puzzle?")
      ? hash.slice(1)
      : pathname.slice(pathname.startsWith(base) ? base.length : 0) + search;
  return new URL(`http://screen/${path.replace(/^\//, "")}`);
}

export function go(path: string): void {
  history.pushState(null, "", hrefOf(path));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** For a screen that keeps its state in its address. It adds no step for the Back button. */
export function rewriteAddress(path: string): void {
  try {
    history.replaceState(null, "", hrefOf(path));
  } catch {
    // Safari allows only so many a minute.
  }
}

export function useAddress(): URL {
  const [shown, show] = useState(address);
  useLayoutEffect(() => addEventListener("popstate", () => show(address())), []);
  return shown;
}

export function Link(props: {
  href: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(props.href);
  };
  return <a {...props} href={hrefOf(props.href)} onClick={follow} />;
}
