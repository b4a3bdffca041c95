import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { signals } from "../feel/signals";
import type { Session } from "../net/session";
import { t } from "../texts/texts";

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
  const isRunning = session.room?.phase === "playing";
  const seconds = isRunning ? running : Math.ceil((session.room?.left_ms ?? 0) / 1000);
  useEffect(
    () => void (isRunning && seconds > 0 && seconds <= 10 && signals.tick(seconds)),
    [seconds],
  );
  if (session.endsAt === undefined) return <span class="clock quiet">{t("no-timer")}</span>;
  const warning = [10, 30, 60].find((mark) => seconds <= mark && seconds > mark - 3);
  return (
    <>
      <span class={seconds <= 10 ? "clock urgent" : "clock"} role="timer">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
      <span class="unseen" aria-live="polite">
        {warning && t("seconds-left", { count: warning })}
      </span>
    </>
  );
}
