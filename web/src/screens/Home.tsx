import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useRemembered, useRules, useServer, useSettings, useToday } from "../context";
import { Tutorial } from "../feel/Tutorial";
import { call, useAction, useAnswer } from "../net/api";
import type { Refusal } from "../net/line";
import { backend } from "../net/backend";
import type { OpenGame, Settings } from "../net/protocol";
import { startSolo } from "../net/solo";
import { Choice, Form, TextField } from "../parts/fields";
import { Loading, Problem } from "../parts/Page";
import { Preferences } from "../parts/Preferences";
import { SettingsFields } from "../parts/SettingsFields";
import { go, Link } from "../router";
import { holdTaps } from "../taps";
import { t } from "../texts/texts";
import { dayName, describe, facts, nameOf, puzzleName } from "../wording";

function PlayWithFriends({ settings }: { settings: Settings }): JSX.Element {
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
      <summary>{t("with-friends")}</summary>
      <div class="stack">
        <Form class="inline" onSubmit={() => run(code.trim() ? join : open)}>
          <TextField label={t("your-name")} value={name} onChange={setName} />
          <button>{code.trim() ? t("join") : t("open-room")}</button>
        </Form>
        <Form class="inline" onSubmit={() => run(join)}>
          <TextField
            label={t("room-code")}
            value={code}
            onChange={(typed) => setCode(typed.toUpperCase())}
          />
          <button>{t("join-a-room")}</button>
        </Form>
        <Problem message={error} />
      </div>
    </details>
  );
}

function WayBack({ game }: { game: OpenGame }): JSX.Element {
  const { code, solo, day, puzzle, phase, settings, words } = game;
  const kind = puzzle
    ? puzzleName(day)
    : day
      ? facts(t("board-of-day"), dayName(day))
      : describe(settings);
  return (
    <Link href={`/r/${code}`} class="card row">
      <span>
        {solo ? t("back-to-game") : t("back-to-room", { code })}
        <small>
          {facts(
            kind,
            phase === "paused" && t("paused"),
            words > 0 && t("words", { count: words }),
          )}
        </small>
      </span>
    </Link>
  );
}

export function Home(): JSX.Element {
  const { levels, credits } = useServer();
  const today = useToday();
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
      <Preferences />
      <main>
        <h1 class="unseen">Boggle</h1>
        <Tutorial>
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
        </Tutorial>
        <p class="tagline">{t("tagline")}</p>
        <button
          type="button"
          class="primary big"
          onClick={() => run(() => startSolo({ settings, opponent }))}
        >
          {t("play")}
        </button>
        <Problem message={error} />
        {isBusy && <Loading />}
        {backend.isUnsaved && (
          <p class="quiet">
            {t("unsaved")}{" "}
            {top !== self && (
              <a href={location.pathname} target="_blank">
                {t("own-tab")}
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
              {t("options")}
              <small>
                {facts(describe(settings), opponent && t("against", { level: nameOf(opponent) }))}
              </small>
            </span>
          </summary>
          <SettingsFields settings={settings} onChange={change}>
            <Choice
              label={t("opponent")}
              value={opponent}
              options={["", ...levels]}
              name={(level) => nameOf(level) || t("none")}
              onChange={setOpponent}
            />
          </SettingsFields>
        </details>
        {!IS_SITE && <PlayWithFriends settings={settings} />}
        <button
          type="button"
          class="card row"
          onClick={() => run(() => startSolo({ settings, daily: true }))}
        >
          {t("board-of-day")} <small>{day}</small>
        </button>
        <button type="button" class="card row" onClick={() => run(playPuzzle)}>
          {t("puzzle-of-day")} <small>{t("no-clock")}</small>
        </button>
        <Link href="/puzzles" class="card row">
          {t("earlier-puzzles")}
        </Link>
        <Link href="/solve" class="card row">
          {t("solve")}
        </Link>
        <Link href="/paper" class="card row">
          {t("paper")}
        </Link>
        <Link href="/history" class="card row">
          {t("history")}
        </Link>
        {IS_SITE && (
          <p class="quiet">
            {t("friends-need-server")} <code>boggle serve --lan</code>
          </p>
        )}
      </main>
      <footer>
        <p>{t("trademark")}</p>
        <p>
          <bdi lang="en">{credits.replace(/`/g, "")}</bdi>{" "}
          {IS_SITE && <a href="notices.txt">{t("notices")}</a>}
        </p>
      </footer>
    </div>
  );
}
