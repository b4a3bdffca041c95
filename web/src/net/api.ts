import { useEffect, useMemo, useState } from "preact/hooks";
import { page } from "../texts/texts";
import { backend } from "./backend";
import type { Refusal } from "./line";
import type { Routes } from "./protocol";
import { Session } from "./session";

/** Rejects with an `Error` whose message is for the player. */
export async function call<Name extends keyof Routes>(
  route: Name,
  request: Routes[Name]["request"],
): Promise<Routes[Name]["response"]> {
  return (await backend.call(route, JSON.stringify(request))) as Routes[Name]["response"];
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const retryDelay = 2000;

/**
 * Calls a route, and again whenever the request changes, or after a failure that may
 * pass. With no request it waits.
 */
export function useAnswer<Name extends keyof Routes>(
  route: Name,
  request: Routes[Name]["request"] | undefined,
): { answer?: Routes[Name]["response"]; error?: string; code?: string } {
  const key = JSON.stringify(request);
  const [state, setState] = useState<{
    key?: string;
    answer?: Routes[Name]["response"];
    error?: string;
    code?: string;
  }>({});
  useEffect(() => {
    if (!request) return;
    let isCurrent = true;
    const ask = (): void =>
      void (
        isCurrent &&
        call(route, request).then(
          (answer) => isCurrent && setState({ key, answer }),
          ({ message, code }: Refusal) => {
            if (isCurrent) setState({ key, error: message, code });
            if (code === "unavailable" || code === "too-many") setTimeout(ask, retryDelay);
          },
        )
      );
    ask();
    return () => (isCurrent = false);
  }, [route, key, page.language]);
  return request && state.key === key ? state : {};
}

/** Runs what a button starts, one at a time, and keeps its error. */
export function useAction(): {
  run: (action: () => Promise<void>) => void;
  isBusy: boolean;
  error: string;
} {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const run = (action: () => Promise<void>): void => {
    if (isBusy) return;
    setBusy(true);
    setError("");
    action()
      .catch((failure: unknown) => setError(messageOf(failure)))
      .finally(() => setBusy(false));
  };
  return { run, isBusy, error };
}

export function useSession(code: string): Session {
  const session = useMemo(() => new Session(code), [code]);
  const [, setVersion] = useState(0);
  useEffect(() => session.connect(backend, () => setVersion((version) => version + 1)), [session]);
  return session;
}
