import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A button for what cannot be undone. */
export function AskFirst(props: { label: string; question: string; act: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    if (!isAsking) return;
    const timer = setTimeout(() => setAsking(false), 4000);
    return () => clearTimeout(timer);
  }, [isAsking]);
  return (
    <button
      type="button"
      class={isAsking ? "danger" : ""}
      onClick={() => (isAsking ? props.act() : setAsking(true))}
    >
      {isAsking ? props.question : props.label}
    </button>
  );
}
