import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

export function go(url: string): void {
  history.pushState(null, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

export function usePath(): string {
  const [path, setPath] = useState(location.pathname);
  useEffect(() => addEventListener("popstate", () => setPath(location.pathname)), []);
  return path;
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
  return <a {...props} onClick={follow} />;
}
