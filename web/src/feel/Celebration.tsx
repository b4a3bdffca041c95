import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { signals } from "./signals";

const pieces = Array.from({ length: 40 }, (_, place) => ({
  "--across": Math.random(),
  "--drift": Math.random() - 0.5,
  "--wait": Math.random(),
  "--hue": place * 67,
}));

/** Confetti and a fanfare, once. */
export function Celebration(): JSX.Element {
  useEffect(() => signals.success(), []);
  return (
    <div class="confetti" aria-hidden="true">
      {pieces.map((style) => (
        <i style={style} />
      ))}
    </div>
  );
}
