import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { allBonuses, Board } from "../board/Board";
import { type Game, games, gridFor } from "../board/games";
import { type Given, useReading } from "../board/given";
import { cellsFrom, changed, type Grid, type Place, typedInto } from "../board/grid";
import { hole, placeIn } from "../board/path";
import type { Cell } from "../net/protocol";
import { t } from "../texts/texts";
import { describeRules } from "../wording";
import { BoardText } from "./BoardText";
import { Choice, literal } from "./fields";
import { Problem } from "./Page";
import { SettingsFields } from "./SettingsFields";

interface Props {
  given: Given;
  /** `done` names a change that has cost letters. */
  onChange: (given: Given, done?: string) => void;
  clear?: () => void;
  path?: Cell[];
  /** More buttons for the tile that was tapped. */
  actionsFor?: (cell: Cell, done: () => void) => ComponentChildren;
  /** Shown right under the board. */
  children?: ComponentChildren;
}

/** What the larger Boggles have on one die. */
const pairs = ["An", "Er", "He", "In", "Th"];
const isTouch = (): boolean => navigator.maxTouchPoints > 0;

function TileButtons(props: {
  place: Place;
  hasBonuses: boolean;
  hasPairs: boolean;
  change: (change: Partial<Place>) => void;
}): JSX.Element {
  const { place, hasBonuses, hasPairs, change } = props;
  const isHole = place.tile === hole;
  return (
    <>
      {hasBonuses &&
        !isHole &&
        allBonuses.map((bonus) => (
          <button
            type="button"
            title={t(`bonus-${bonus}`)}
            data-bonus={bonus}
            aria-pressed={place.bonus === bonus}
            onClick={() => change({ bonus: place.bonus === bonus ? undefined : bonus })}
          >
            {bonus}
          </button>
        ))}
      {hasPairs &&
        pairs.map((tile) => (
          <button type="button" onClick={() => change({ tile })}>
            {tile}
          </button>
        ))}
      <button
        type="button"
        aria-pressed={isHole}
        onClick={() => change({ tile: isHole ? "" : hole, bonus: undefined })}
      >
        {t("hole")}
      </button>
    </>
  );
}

/** The grid that letters are typed into, with the choice of game. */
export function BoardEntry({
  given,
  onChange,
  clear,
  path,
  actionsFor,
  children,
}: Props): JSX.Element {
  const { game, grid, settings } = given;
  const { tiles, bonuses, letterValues, hasQu, emptyPlaces } = useReading(given);
  const firstEmpty = (of: Grid): Cell | undefined =>
    cellsFrom(of, [0, 0]).find(([r, c]) => of[r]?.[c]?.tile === "");
  const [cursor, setCursor] = useState<Cell>();
  const [isTapped, setTapped] = useState(false);
  const input = useRef<HTMLTextAreaElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState<string>();
  // The box keeps all that is typed in a row, since a phone's keyboard may rewrite any of it.
  const run = useRef<{ before: Grid; start: Cell; text: string }>();
  const ownGrid = useRef<Grid>();

  const setGrid = (next: Grid): void => onChange({ ...given, grid: (ownGrid.current = next) });
  const aim = (start: Cell | undefined, before: Grid): void => {
    run.current = start && { before, start, text: "" };
    setProblem(undefined);
    if (input.current) input.current.value = "";
    setCursor(start);
  };
  const typeAt = (start: Cell | undefined, before = grid): void => {
    aim(start, before);
    input.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    if (ownGrid.current === grid) return;
    ownGrid.current = undefined;
    // Something else has changed the grid, such as a new game.
    setTapped(false);
    if (emptyPlaces > 0 && !isTouch()) typeAt(firstEmpty(grid));
    else aim(undefined, grid);
  }, [grid]);

  const type = (text: string, isPasted = false): void => {
    if (!run.current) return;
    const { before, start, text: earlier } = run.current;
    const typed = typedInto(before, start, text, { language: settings.language, hasQu, isPasted });
    setProblem(typed.problem);
    run.current.text = typed.problem ? earlier : text;
    if (input.current && input.current.value !== run.current.text)
      input.current.value = run.current.text;
    if (typed.problem) return;
    setGrid(typed.grid);
    setCursor(typed.next);
    setTapped(false);
    if (typed.next) return;
    const gap = firstEmpty(typed.grid);
    if (gap) aim(gap, typed.grid);
    // The keyboard would hide the words.
    else if (isTouch()) input.current?.blur();
  };
  /** Left to itself, a browser may put in several lines one at a time. */
  const paste = (event: InputEvent): void => {
    const text = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    if (text.length < 4 || !event.cancelable) return;
    event.preventDefault();
    const isRows = /[/\n]/.test(text.trim());
    type((isRows ? "" : (run.current?.text ?? "")) + text, true);
  };
  const erase = (event: KeyboardEvent): void => {
    if (event.key !== "Backspace" || input.current?.value !== "" || !cursor) return;
    const cells = cellsFrom(grid, [0, 0]);
    const isEmpty = grid[cursor[0]]?.[cursor[1]]?.tile === "";
    const cell = (isEmpty && cells[placeIn(cells, cursor) - 1]) || cursor;
    const erased = changed(grid, cell, { tile: "" });
    setGrid(erased);
    aim(cell, erased);
  };

  const place = cursor && grid[cursor[0]]?.[cursor[1]];
  const changeTile = (change: Partial<Place>): void => {
    if (!cursor) return;
    const next = changed(grid, cursor, change);
    setGrid(next);
    aim(cursor, next);
    if (change.tile && place?.tile === "") typeAt(firstEmpty(next) ?? cursor, next);
  };
  const tap = (cell: Cell): void => {
    const isAgain = isTapped && cursor !== undefined && placeIn([cursor], cell) === 0;
    const { tile, bonus } = grid[cell[0]]?.[cell[1]] ?? { tile: "" };
    setTapped(true);
    if (isAgain && letterValues && tile !== "" && tile !== hole)
      changeTile({ bonus: allBonuses[bonus ? allBonuses.indexOf(bonus) + 1 : 0] });
    else if (tile === "" || !isTouch()) typeAt(cell);
    else aim(cell, grid);
  };
  const changeGame = (next: Game): void => {
    const fitted = gridFor(next, grid);
    const letters = (of: Grid): number =>
      of.flat().filter(({ tile }) => tile && tile !== hole).length;
    onChange(
      { game: next, grid: fitted, settings: { ...settings, rules: next.rules } },
      letters(fitted) < letters(grid) ? t("letters-lost") : undefined,
    );
  };
  useEffect(() => {
    if (isTapped && place?.tile) buttons.current?.scrollIntoView({ block: "nearest" });
  }, [isTapped, cursor]);
  const done = (): void => {
    setTapped(false);
    aim(undefined, grid);
  };
  useEffect(() => {
    const leave = ({ target }: MouseEvent): void => {
      const isOutside =
        (target as Element).isConnected && !(target as Element).closest(".entry-of-board");
      if (isOutside) done();
    };
    addEventListener("click", leave);
    return () => removeEventListener("click", leave);
  }, []);

  return (
    <div class="entry-of-board">
      <div class="inline">
        <Choice
          label={t("game")}
          value={game}
          options={games}
          name={({ name }) => name}
          onChange={changeGame}
        />
        {clear && (
          <button type="button" onClick={clear}>
            {t("clear")}
          </button>
        )}
      </div>
      <div class="in-sight">
        <div class="given">
          <Board
            tiles={tiles}
            bonuses={bonuses}
            letterValues={letterValues}
            path={path}
            editor={{ selected: cursor, tap }}
          />
          <textarea
            {...literal}
            ref={input}
            aria-label={t("board-letters")}
            lang={settings.language}
            autoCapitalize="characters"
            onFocus={() => run.current ?? aim(firstEmpty(grid) ?? [0, 0], grid)}
            onInput={(event) => type(event.currentTarget.value)}
            onBeforeInput={paste}
            onKeyDown={erase}
          />
        </div>
        <Problem message={problem} />
        <div ref={buttons} class="tile-buttons" role="group" aria-label={t("chosen-tile")}>
          {cursor && place && (isTapped || place.tile === "") ? (
            <>
              <TileButtons
                place={place}
                hasBonuses={letterValues !== null}
                hasPairs={hasQu && grid.length > 4}
                change={changeTile}
              />
              {isTouch() && place.tile !== "" && place.tile !== hole && (
                <button type="button" onClick={() => typeAt(cursor)}>
                  {t("retype")}
                </button>
              )}
              {place.tile !== hole && actionsFor?.(cursor, done)}
            </>
          ) : (
            <p class="quiet">
              {emptyPlaces > 0
                ? t("type-rows")
                : letterValues
                  ? t("tap-for-bonus")
                  : t("tap-to-change")}
            </p>
          )}
        </div>
      </div>
      {!letterValues && grid.flat().some(({ bonus }) => bonus) && (
        <p class="problem">{t("bonuses-ignored")}</p>
      )}
      {children}
      <BoardText given={given} hasQu={hasQu} onChange={onChange} />
      <details>
        <summary>
          {t("options")} <small>{describeRules(settings)}</small>
        </summary>
        <SettingsFields
          settings={settings}
          onChange={(change) => onChange({ ...given, settings: { ...settings, ...change } })}
          isForPaper
        />
      </details>
    </div>
  );
}
