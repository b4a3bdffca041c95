import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board, type Landing } from "../board/Board";
import { spell } from "../board/path";
import { useRemembered } from "../context";
import type { Cell } from "../net/protocol";
import { remember } from "../storage";
import { t } from "../texts/texts";
import { signals } from "./signals";

const way: Cell[] = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];

/** Teaches the drag on a first visit. After that, its children take its place. */
export function Tutorial({
  children = null,
}: {
  children?: JSX.Element | null;
}): JSX.Element | null {
  const [isTaught, setTaught] = useRemembered("taught", false);
  const [path, setPath] = useState<Cell[]>([]);
  const [landing, setLanding] = useState<Landing>();
  if (isTaught) return children;
  const [a = "", b = "", c = "", d = ""] = t("tutorial-tiles");
  const tiles = [
    [a, b],
    [c, d],
  ];
  const end = (): void => {
    if (document.activeElement?.closest(".tutorial"))
      document.querySelector<HTMLElement>("button.primary")?.focus();
    setTaught(true);
  };
  const isRight = (drawn: Cell[]): boolean => spell(tiles, drawn) === spell(tiles, way);
  const send = (drawn: Cell[]): void => {
    if (landing) return;
    setPath(isRight(drawn) ? drawn : []);
    if (!isRight(drawn)) return signals.refused();
    setLanding({ path: drawn, worth: 3 });
    signals.found(3);
    remember("taught", true);
    setTimeout(end, 2500);
  };
  // Keys and taps have no moment of letting go.
  const choose = (drawn: Cell[]): void => (isRight(drawn) ? send(drawn) : setPath(drawn));
  return (
    <section class="card tutorial" aria-label={t("tutorial")}>
      <Board
        tiles={tiles}
        path={path}
        guide={path.length === 0 ? way : undefined}
        landing={landing}
        player={{ choose, send }}
      />
      <div class="stack">
        <p role="status">
          {landing ? <b class="good">{t("tutorial-done")}</b> : t("tutorial-task")}
        </p>
        {!landing && (
          <button type="button" onClick={end}>
            {t("skip")}
          </button>
        )}
      </div>
    </section>
  );
}
