import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { games, gameWith, gridFor } from "../board/games";
import { type Given, useReading } from "../board/given";
import { gridOf, textOf } from "../board/grid";
import { useRemembered, useServer, useSettings } from "../context";
import { useAnswer } from "../net/api";
import type { Paper as Settled, Settings } from "../net/protocol";
import { BoardEntry } from "../parts/BoardEntry";
import { literal } from "../parts/fields";
import { Loading, Page, Problem } from "../parts/Page";
import { Review } from "../parts/Review";
import { type Earlier, UndoSteps, waysBack } from "../parts/Undo";
import { holdTaps } from "../taps";
import { t, translated } from "../texts/texts";
import { capitalised, listed } from "../wording";

interface Player {
  name: string;
  words: string;
}

const blank: Player = { name: "", words: "" };

function verdictOn({ lists }: Settled): string {
  const leaders = lists.filter(({ leads }) => leads);
  const outcome = lists.length === 1 ? "alone" : leaders.length > 1 ? "draw" : "win";
  return t("paper-outcome", {
    outcome,
    names: listed(leaders.map(({ name }) => name)),
    points: t("points", { count: leaders[0]?.points ?? 0 }),
  });
}

function Outcome({ settled, settings }: { settled: Settled; settings: Settings }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    heading.current?.scrollIntoView();
  }, []);
  return (
    <>
      <h2 ref={heading} tabIndex={-1} class="outcome">
        {verdictOn(settled)}
      </h2>
      {settled.notes.map((note, place) => (
        <p class="quiet">{capitalised(translated(note, settled.note_phrases[place]))}.</p>
      ))}
      <Review {...settled} settings={settings} />
    </>
  );
}

/** All that was typed. */
interface Sheet {
  gameId: string;
  board: string;
  players: Player[];
}

/** It is kept through a reload, and every tab shows the same one. */
function useSheet(): [Sheet, (sheet: Sheet) => void] {
  const [gameId, setGameId] = useRemembered("paper-game", "");
  const [board, setBoard] = useRemembered("paper-board", "");
  const [players, setPlayers] = useRemembered("paper-players", [blank, blank]);
  const sheet = { gameId, board, players };
  const change = (next: Sheet): void => {
    if (next.gameId !== gameId) setGameId(next.gameId);
    if (next.board !== board) setBoard(next.board);
    if (next.players !== players) setPlayers(next.players);
  };
  return [sheet, change];
}

function givenOn({ gameId, board }: Sheet, settings: Settings): Given {
  const grid = gridOf(board, settings.language);
  const bySize = games.find((game) => gridFor(game).length === grid.length);
  const game = gameWith(gameId || (bySize?.id ?? null));
  return { game, settings, grid: grid.length > 0 ? grid : gridFor(game) };
}

function PlayerCard(props: {
  player: Player;
  number: number;
  problem?: string;
  edit: (edited: Partial<Player>) => void;
  remove?: () => void;
}): JSX.Element {
  const { player, number, problem, edit, remove } = props;
  const { longest_name } = useServer();
  const words = useRef<HTMLTextAreaElement>(null);
  const goOn = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    words.current?.focus();
  };
  return (
    <div class="card stack">
      <div class="inline">
        <input
          aria-label={t("player-name", { number })}
          aria-invalid={problem !== undefined}
          placeholder={t("player", { number })}
          dir={player.name ? "auto" : undefined}
          enterKeyHint="next"
          maxLength={longest_name}
          value={player.name}
          onInput={(event) => edit({ name: event.currentTarget.value })}
          onKeyDown={goOn}
        />
        {remove && (
          <button type="button" aria-label={t("remove-player", { number })} onClick={remove}>
            ×
          </button>
        )}
      </div>
      <Problem message={problem} />
      <textarea
        {...literal}
        ref={words}
        aria-label={t("player-words", { number })}
        placeholder={t("their-words")}
        dir={player.words ? "auto" : undefined}
        rows={4}
        value={player.words}
        onInput={(event) => edit({ words: event.currentTarget.value })}
      />
    </div>
  );
}

/** For a game with real dice. */
export function Paper(): JSX.Element {
  const { most_players } = useServer();
  const [sheet, setSheet] = useSheet();
  const [earlier, setEarlier] = useRemembered<Earlier<Sheet>[]>("paper-undo", []);
  const [settings, setSettings] = useSettings("paper-settings");
  // The entry of letters knows its own grid by identity, so that is kept for as long as it fits.
  const typed = useRef<{ text: string; given: Given }>();
  if (typed.current?.text !== sheet.gameId + sheet.board)
    typed.current = { text: sheet.gameId + sheet.board, given: givenOn(sheet, settings) };
  const given = { ...typed.current.given, settings };
  const { players } = sheet;
  const { notation: board, emptyPlaces } = useReading(given);
  const [timesAsked, setTimesAsked] = useState(0);

  const named = players.map(({ name, words }, i) => ({
    name: name.trim() || t("player", { number: i + 1 }).replace(/\p{Cf}/gu, ""),
    words,
  }));
  const names = named.map(({ name }) => name.toLowerCase());
  const isTaken = names.map((name, place) => names.indexOf(name) !== place);
  const isReady = timesAsked > 0 && board !== undefined && !isTaken.includes(true);
  const { answer, error } = useAnswer(
    "paper",
    isReady ? { board, settings, players: named } : undefined,
  );
  const problem = timesAsked > 0 && !board ? t("letters-lacking", { count: emptyPlaces }) : error;

  const show = (next: Sheet, ways: Earlier<Sheet>[]): void => {
    setSheet(next);
    setEarlier(ways);
    setTimesAsked(0);
  };
  const change = (next: { given?: Given; players?: Player[] }, done?: string): void => {
    const changed = { ...sheet, players: next.players ?? players };
    if (next.given) {
      changed.gameId = next.given.game.id;
      changed.board = textOf(next.given.grid);
      typed.current = { text: changed.gameId + changed.board, given: next.given };
      setSettings(next.given.settings);
    }
    show(changed, waysBack(earlier, sheet, changed, done));
  };
  const addPlayer = (): void => {
    holdTaps();
    change({ players: [...players, blank] });
  };
  const nextRound = (): void =>
    change(
      {
        given: { ...given, grid: gridFor(given.game) },
        players: players.map(({ name }) => ({ name, words: "" })),
      },
      t("sheet-cleared"),
    );
  const card = (player: Player, place: number): JSX.Element => (
    <PlayerCard
      player={player}
      number={place + 1}
      problem={isTaken[place] ? t("name-twice") : undefined}
      edit={(edited) =>
        change({
          players: players.map((other, i) => (i === place ? { ...other, ...edited } : other)),
        })
      }
      remove={
        players.length > 1
          ? () =>
              change(
                { players: players.filter((_, i) => i !== place) },
                t("is-removed", { name: named[place]?.name ?? "" }),
              )
          : undefined
      }
    />
  );

  return (
    <Page title={t("paper")} kind="wide">
      <div class="paper">
        <BoardEntry given={given} onChange={(next, done) => change({ given: next }, done)}>
          <Problem key={timesAsked} message={problem} />
        </BoardEntry>
        <div class="stack">
          <div class="paper-lists">{players.map(card)}</div>
          <div class="buttons">
            <button type="button" class="primary" onClick={() => setTimesAsked(timesAsked + 1)}>
              {t("settle")}
            </button>
            <button type="button" disabled={players.length === most_players} onClick={addPlayer}>
              {t("add-player")}
            </button>
            <button type="button" onClick={nextRound}>
              {t("clear-sheet")}
            </button>
          </div>
        </div>
      </div>
      {isReady && !answer && !error && <Loading />}
      {answer && <Outcome key={timesAsked} settled={answer} settings={settings} />}
      <UndoSteps earlier={earlier} restore={show} />
    </Page>
  );
}
