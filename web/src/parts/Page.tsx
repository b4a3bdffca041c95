import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hrefOf, Link } from "../router";
import { capitalised } from "../wording";

interface Props {
  title: string;
  kind?: "narrow" | "wide";
  /** For the bar at the top. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, kind = "narrow", actions, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Boggle`;
    // A screen reader is told of a new screen only if the focus moves to it.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div class={`page ${kind}`}>
      <header>
        <Link href="/" class="brand">
          Boggle
        </Link>
        {actions}
      </header>
      <main>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </main>
    </div>
  );
}

export function Problem({ message }: { message?: string }): JSX.Element | null {
  return message ? (
    <p class="problem" role="alert">
      {capitalised(message)}.
    </p>
  ) : null;
}

/** Seen only if the wait is long, as it is while a word list loads. */
export function Loading(): JSX.Element {
  return (
    <p class="loading" role="status">
      Loading…
    </p>
  );
}

export function Notice({
  title,
  message,
  children,
}: {
  title: string;
  message: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <Page title={title}>
      <p>{capitalised(message)}.</p>
      <a href={IS_SITE ? location.pathname : hrefOf("/")} class="button primary">
        Back to the start
      </a>
      {children}
    </Page>
  );
}
