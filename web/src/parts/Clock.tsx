import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../net/session";

/** Redraws its component as the seconds go by. */
export function useSecondsUntil(time: number): number {
  const seconds = (): number => Math.max(0, Math.ceil((time - performance.now()) / 1000));
  const [, setShown] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShown(seconds()), 100);
    return () => clearInterval(timer);
  }, [time]);
  return seconds();
}

export function Clock({ session }: { session: Session }): JSX.Element {
  const running = useSecondsUntil(session.endsAt ?? 0);
  if (session.endsAt === undefined) return <span class="clock quiet">No timer</span>;
  const seconds =
    session.room?.phase === "playing" ? running : Math.ceil((session.room?.left_ms ?? 0) / 1000);
  const warning = [10, 30, 60].find((mark) => seconds <= mark && seconds > mark - 3);
  return (
    <>
      <span class={seconds <= 10 ? "clock urgent" : "clock"} role="timer">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
      <span class="unseen" aria-live="polite">
        {warning && `${warning} seconds left`}
      </span>
    </>
  );
}
