import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { base } from "./base";

/** The path follows a # where no other address would load: on a static host, and in a frame. */
export function hrefOf(path: string): string {
  return IS_SITE || top !== self ? `${location.pathname}#${path}` : base + path;
}

/** The path and the query of the screen that is shown. */
function address(): URL {
  const { hash, pathname, search } = location;
  const path =
    IS_SITE || hash.startsWith("#/")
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
