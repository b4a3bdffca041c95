import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { linkedBoard, solvePath } from "../board/board_link";
import { gameWith, gridFor } from "../board/games";
import { type Given, useReading } from "../board/given";
import { tileAt } from "../board/path";
import { useRemembered, useServer, useSettings } from "../context";
import { useAnswer } from "../net/api";
import type { Answer, Cell, Order } from "../net/protocol";
import { BoardEntry } from "../parts/BoardEntry";
import { Choice, literal, Switch } from "../parts/fields";
import { Loading, Page, Problem } from "../parts/Page";
import { type Earlier, UndoSteps, waysBack } from "../parts/Undo";
import { Words } from "../parts/Words";
import { rewriteAddress } from "../router";
import { t } from "../texts/texts";
import { shown } from "../wording";

const orders: Order[] = ["points", "length", "swipe", "alphabet"];

/** The board lives in the address. Without one there, the game and the options are the last used. */
function useGiven(query: URLSearchParams): [Given & { isCut?: boolean }, (given: Given) => void] {
  const { languages } = useServer();
  const [lastGame, setLastGame] = useRemembered("solve-game", "");
  const [lastSettings, setLastSettings] = useSettings("solve-settings");
  const [given, setGiven] = useState<Given & { isCut?: boolean }>(() =>
    linkedBoard(query, { game: gameWith(lastGame), settings: lastSettings }, languages),
  );
  const change = (next: Given): void => {
    const { game, grid, settings } = next;
    setGiven({ game, grid, settings });
    setLastGame(game.id);
    setLastSettings(settings);
    rewriteAddress(solvePath(game, grid, settings));
  };
  return [given, change];
}

function Stepper(props: {
  words: Answer[];
  place: number;
  go: (place: number) => void;
}): JSX.Element {
  const { words, place, go } = props;
  const step = (by: number): void => go((place + by + words.length) % words.length);
  const answer = words[place] ?? { word: "", points: 0 };
  return (
    <div class="dock stepper">
      <button type="button" aria-label={t("previous")} onClick={() => step(-1)}>
        ‹
      </button>
      <p aria-live="polite">
        <b dir="auto">{shown(answer)}</b>
        <small>
          {t("points-short", { count: answer.points })} · {place + 1}/{words.length}
        </small>
      </p>
      <button type="button" class="primary big" onClick={() => step(1)}>
        {t("next")}
      </button>
    </div>
  );
}

/** For the board that a player has in front of them. */
export function Solve({ query }: { query: URLSearchParams }): JSX.Element {
  const [given, setGiven] = useGiven(query);
  const { notation: board, tiles } = useReading(given);
  const [order, setOrder] = useRemembered<Order>("solve-order", "points");
  const [isCommonFirst, setCommonFirst] = useRemembered("solve-common-first", false);
  const [search, setSearch] = useState("");
  const [through, setThrough] = useState<Cell>();
  const [chosen, choose] = useState<string>();
  const [earlier, setEarlier] = useState<Earlier<Given>[]>([]);
  const { settings } = given;
  const { answer, error } = useAnswer(
    "paper",
    board ? { board, settings, order, through } : undefined,
  );
  useEffect(() => choose(undefined), [answer, isCommonFirst]);

  const wanted = search.trim().toLocaleUpperCase(settings.language);
  const found = (answer?.answers ?? []).filter(({ word, spelled = word, spellings = [] }) =>
    [word, spelled, ...spellings].some((form) =>
      form.toLocaleUpperCase(settings.language).includes(wanted),
    ),
  );
  const words = isCommonFirst ? found.sort((a, b) => Number(b.common) - Number(a.common)) : found;
  const place = Math.max(
    words.findIndex(({ word }) => word === chosen),
    0,
  );

  const show = (next: Given, ways: Earlier<Given>[]): void => {
    setGiven(next);
    setThrough(undefined);
    setEarlier(ways);
  };
  const change = (next: Given, done?: string): void =>
    show(next, waysBack(earlier, given, next, done));
  const clear = (): void => {
    change({ ...given, grid: gridFor(given.game) }, t("board-cleared"));
    setSearch("");
  };
  const throughButton = (cell: Cell, done: () => void): JSX.Element => (
    <button
      type="button"
      onClick={() => {
        setThrough(cell);
        done();
      }}
    >
      {t("through-tile")}
    </button>
  );

  return (
    <Page title={t("solve")} kind="wide">
      <div class="solve">
        <BoardEntry
          given={given}
          onChange={change}
          clear={clear}
          path={words[place]?.path}
          actionsFor={board ? throughButton : undefined}
        >
          <Problem message={given.isCut ? t("board-link-cut") : error} />
        </BoardEntry>
        {board && !error && (
          <section class="stack" aria-label={t("word-list")}>
            <h2 aria-live="polite">
              {answer &&
                `${t("words", { count: words.length })}, ${t("points", { count: words.reduce((sum, { points }) => sum + points, 0) })}`}
              &nbsp;
            </h2>
            <div class="fields">
              <Choice
                label={t("order")}
                value={order}
                options={orders}
                name={(key) => t("order-name", { order: key })}
                onChange={setOrder}
              />
              <label class="field">
                <span>{t("search")}</span>
                <input
                  {...literal}
                  type="search"
                  value={search}
                  onInput={(event) => setSearch(event.currentTarget.value)}
                />
              </label>
              <Switch label={t("common-first")} isOn={isCommonFirst} onChange={setCommonFirst} />
              {through && (
                <Switch
                  label={t("only-through", { tile: tileAt(tiles, through), row: through[0] + 1 })}
                  isOn
                  onChange={() => setThrough(undefined)}
                />
              )}
            </div>
            {!answer && <Loading />}
            <Words answers={words} chosen={words[place]?.word} choose={choose} />
          </section>
        )}
        {words.length > 0 && (
          <Stepper words={words} place={place} go={(to) => choose(words[to]?.word)} />
        )}
      </div>
      <UndoSteps earlier={earlier} restore={show} />
    </Page>
  );
}
