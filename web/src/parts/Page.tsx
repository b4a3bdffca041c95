import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hrefOf, Link } from "../router";
import { t } from "../texts/texts";
import { capitalised } from "../wording";
import { Preferences } from "./Preferences";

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
      <Preferences />
    </div>
  );
}

/** It scrolls into sight, since the button that caused it may be far away. */
export function Problem({ message }: { message?: string }): JSX.Element | null {
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => line.current?.scrollIntoView({ block: "nearest" }), [message]);
  return message ? (
    <p ref={line} class="problem" role="alert">
      {capitalised(message)}.
    </p>
  ) : null;
}

/** Seen only if the wait is long, as it is while a word list loads. */
export function Loading(): JSX.Element {
  return (
    <p class="loading" role="status">
      {t("loading")}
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
        {t("back-to-start")}
      </a>
      {children}
    </Page>
  );
}
