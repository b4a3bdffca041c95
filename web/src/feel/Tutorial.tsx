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
  const send = (drawn: Cell[]): void => {
    const isRight = spell(tiles, drawn) === spell(tiles, way);
    setPath(isRight ? drawn : []);
    if (!isRight) return signals.refused();
    setLanding({ path: drawn, worth: 3 });
    signals.found(3);
    remember("taught", true);
    setTimeout(() => setTaught(true), 2500);
  };
  return (
    <section class="card tutorial" aria-label={t("tutorial")}>
      <Board
        tiles={tiles}
        path={path}
        guide={path.length === 0 ? way : undefined}
        landing={landing}
        player={{ choose: setPath, send }}
      />
      <div class="stack">
        <p role="status">
          {landing ? <b class="good">{t("tutorial-done")}</b> : t("tutorial-task")}
        </p>
        {!landing && (
          <button type="button" onClick={() => setTaught(true)}>
            {t("skip")}
          </button>
        )}
      </div>
    </section>
  );
}
