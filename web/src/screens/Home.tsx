import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useRemembered, useRules, useServer, useSettings } from "../context";
import { call, useAction, useAnswer } from "../net/api";
import type { Refusal } from "../net/line";
import { backend } from "../net/backend";
import type { OpenGame, Routes } from "../net/protocol";
import { Choice, Form, TextField } from "../parts/fields";
import { Loading, Problem } from "../parts/Page";
import { SettingsFields } from "../parts/SettingsFields";
import { go, Link } from "../router";
import { askToKeep } from "../storage";
import { holdTaps } from "../taps";
import { counted, dayName, describe, nameOf, puzzleName } from "../wording";

export async function startSolo(
  request: Routes["play"]["request"],
  begun?: (code: string) => void,
): Promise<void> {
  const { code } = await call("play", request);
  if (IS_SITE) askToKeep();
  begun?.(code);
  go(`/r/${code}`);
}

function PlayWithFriends(): JSX.Element {
  const [settings] = useSettings("settings");
  const target = useRules(settings.rules)?.target;
  const [name, setName] = useRemembered("name", "");
  const [code, setCode] = useState("");
  const { run, error } = useAction();
  const open = async (): Promise<void> => {
    go(
      `/r/${(await call("rooms", { name, settings: { ...settings, target, allow_offensive: false } })).code}`,
    );
  };
  const join = async (): Promise<void> => {
    const room = await call("join", { code }).catch((failure: Refusal) => {
      if (failure.code !== "room-locked") throw failure;
      return { code: code.replace(/[^A-Z]/g, "") };
    });
    // If the name is taken or the room is locked, its own page offers to ask for the seat.
    if (name.trim()) await call("join", { code, name }).catch(() => undefined);
    go(`/r/${room.code}`);
  };
  return (
    <details class="card">
      <summary>Play with friends</summary>
      <div class="stack">
        <Form class="inline" onSubmit={() => run(code.trim() ? join : open)}>
          <TextField label="Your name" value={name} onChange={setName} />
          <button>{code.trim() ? "Join" : "Open a room"}</button>
        </Form>
        <Form class="inline" onSubmit={() => run(join)}>
          <TextField
            label="Room code"
            value={code}
            onChange={(typed) => setCode(typed.toUpperCase())}
          />
          <button>Join a room</button>
        </Form>
        <Problem message={error} />
      </div>
    </details>
  );
}

function WayBack({ game }: { game: OpenGame }): JSX.Element {
  const { code, solo, day, puzzle, phase, settings, words } = game;
  const kind = puzzle ? puzzleName(day) : day ? `Board of ${dayName(day)}` : describe(settings);
  return (
    <Link href={`/r/${code}`} class="card row">
      <span>
        {solo ? "Back to your game" : `Back to room ${code}`}
        <small>
          {[kind, phase === "paused" && "paused", words > 0 && counted(words, "word")]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
    </Link>
  );
}

export function Home(): JSX.Element {
  const { levels, credits, today } = useServer();
  const [settings, change] = useSettings("settings");
  const [opponent, setOpponent] = useRemembered("opponent", "");
  const { games = [] } = useAnswer("games", {}).answer ?? {};
  useLayoutEffect(() => void (games.length > 0 && holdTaps()), [games.length]);
  const { run, isBusy, error } = useAction();
  useEffect(() => void (document.title = "Boggle"), []);
  const day = dayName(today);
  const playPuzzle = (): Promise<void> =>
    startSolo({ settings, puzzle: true }).catch((failure: Refusal) => {
      if (failure.code !== "not-found") throw failure;
      go("/puzzles");
    });

  return (
    <div class="page narrow home">
      <main>
        <h1 class="unseen">Boggle</h1>
        <div class="logo" aria-hidden="true">
          <Board
            tiles={[[..."BOG"], [..."ELG"]]}
            path={[
              [0, 0],
              [0, 1],
              [0, 2],
              [1, 2],
              [1, 1],
              [1, 0],
            ]}
          />
        </div>
        <p class="tagline">Join touching letters into words before the time runs out.</p>
        <button
          type="button"
          class="primary big"
          onClick={() => run(() => startSolo({ settings, opponent }))}
        >
          Play
        </button>
        <Problem message={error} />
        {isBusy && <Loading />}
        {backend.isUnsaved && (
          <p class="quiet">
            This browser lets nothing be saved here, so a reload ends your game.{" "}
            {top !== self && (
              <a href={location.pathname} target="_blank">
                Open it in its own tab
              </a>
            )}
          </p>
        )}
        {games.map((game) => (
          <WayBack key={game.code} game={game} />
        ))}
        <details class="card">
          <summary>
            <span>
              Options
              <small>
                {describe(settings)}
                {opponent && ` · against ${nameOf(opponent)}`}
              </small>
            </span>
          </summary>
          <SettingsFields settings={settings} onChange={change}>
            <Choice
              label="Opponent"
              value={opponent}
              options={["", ...levels]}
              name={(level) => nameOf(level) || "None"}
              onChange={setOpponent}
            />
          </SettingsFields>
        </details>
        {!IS_SITE && <PlayWithFriends />}
        <button
          type="button"
          class="card row"
          onClick={() => run(() => startSolo({ settings, daily: true }))}
        >
          Board of the day <small>{day}</small>
        </button>
        <button type="button" class="card row" onClick={() => run(playPuzzle)}>
          Puzzle of the day <small>no clock</small>
        </button>
        <Link href="/puzzles" class="card row">
          Earlier puzzles
        </Link>
        <Link href="/solve" class="card row">
          Solve a board
        </Link>
        <Link href="/paper" class="card row">
          Settle a paper game
        </Link>
        <Link href="/history" class="card row">
          History and bests
        </Link>
        {IS_SITE && (
          <p class="quiet">
            To play with friends, install boggle on a computer and run{" "}
            <code>boggle serve --lan</code>.
          </p>
        )}
      </main>
      <footer>
        <p>Boggle is a trademark of Hasbro, and this game is not theirs.</p>
        <p>
          {credits.replace(/`/g, "")} {IS_SITE && <a href="notices.txt">All notices</a>}
        </p>
      </footer>
    </div>
  );
}
