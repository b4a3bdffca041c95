import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { fold, spell, trace } from "../board/path";
import { useRules } from "../context";
import type { Cell, Hand, Settings, Tiles } from "../net/protocol";
import type { Feedback, InRoom, Session } from "../net/session";
import { AskFirst } from "../parts/AskFirst";
import { Clock, useSecondsUntil } from "../parts/Clock";
import { Counts } from "../parts/Counts";
import { Form, literal } from "../parts/fields";
import { holdTaps } from "../taps";
import { counted, puzzleName } from "../wording";
import { Lengths } from "./Puzzle";

function Verdict({
  feedback,
  hint,
  isPuzzle,
}: {
  feedback?: Feedback;
  hint: string;
  isPuzzle: boolean;
}): JSX.Element {
  return (
    <div class="verdict" role="status">
      {!feedback && <p class="quiet">{hint}</p>}
      {feedback && (
        <p key={feedback.id} class={feedback.reason ? "bad" : "good"}>
          <b dir="auto">{feedback.word}</b>
          {feedback.reason
            ? `: ${feedback.reason}`
            : isPuzzle
              ? feedback.common
                ? " ✓"
                : ": a bonus word"
              : ` +${feedback.points}`}
        </p>
      )}
    </div>
  );
}

function HiddenBoard({ room, hand, session }: InRoom & { hand: Hand }): JSX.Element {
  const seconds = useSecondsUntil(session.startsAt);
  const blank = Array.from({ length: hand.rows }, () => Array<string>(hand.cols).fill(""));
  const resume = useRef<HTMLButtonElement>(null);
  useEffect(() => resume.current?.focus(), []);
  return (
    <Board tiles={blank}>
      {room.phase === "paused" ? (
        session.isHost && (
          <button
            ref={resume}
            type="button"
            class="primary big"
            onClick={() => session.send({ type: "resume" })}
          >
            Resume
          </button>
        )
      ) : (
        <span class="countdown" role="alert">
          {Math.max(seconds, 1)}
        </span>
      )}
    </Board>
  );
}

/** The board and the text box, which always show the same word. */
function WordEntry({
  tiles,
  hand,
  session,
  settings,
  faded,
}: {
  tiles: Tiles;
  faded?: Cell[];
  settings: Settings;
  hand: Hand;
  session: Session;
}): JSX.Element {
  const none = { text: "", path: [] as Cell[], isWhole: true, isTyped: true };
  const [{ text, path, isWhole, isTyped }, setWord] = useState(none);
  const letterValues = useRules(settings.rules)?.letter_values;
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    // On a phone the keyboard would cover the board.
    if (navigator.maxTouchPoints === 0) input.current?.focus();
    const takeKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") setWord(none);
      const isForText = /^\p{L}$/u.test(event.key) || event.key === "Backspace";
      if (isForText && !event.ctrlKey && !event.metaKey) input.current?.focus();
    };
    addEventListener("keydown", takeKey);
    return () => removeEventListener("keydown", takeKey);
  }, []);

  const send = (word: string, touched?: Cell[]): void => {
    if (word.trim() !== "")
      session.send({ type: "word", word: word.trim(), path: hand.bonuses ? touched : undefined });
    setWord(none);
    // Keys can come faster than redraws.
    if (input.current) input.current.value = "";
  };
  const type = (typed: string): void => {
    if (typed.endsWith(" ")) send(typed);
    else setWord({ text: typed, isTyped: true, ...trace(tiles, fold(typed, hand.folds)) });
  };
  const player = {
    choose: (chosen: Cell[]) =>
      setWord({ text: spell(tiles, chosen), path: chosen, isWhole: true, isTyped: false }),
    send: (chosen: Cell[]) => send(spell(tiles, chosen), chosen),
  };
  return (
    <>
      <Form
        class="entry"
        onSubmit={() => send(input.current?.value ?? "", isTyped ? undefined : path)}
      >
        <input
          {...literal}
          ref={input}
          aria-label="Word"
          dir="auto"
          lang={settings.language}
          aria-invalid={!isWhole}
          placeholder="Type, tap or drag"
          enterKeyHint="send"
          maxLength={64}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button type="button" aria-label="Clear" onClick={() => setWord(none)}>
          ×
        </button>
        <button class="primary">Enter</button>
      </Form>
      <Board
        tiles={tiles}
        bonuses={hand.bonuses}
        letterValues={letterValues}
        path={path}
        faded={faded}
        marked={hand.hints.map(({ cell }) => cell)}
        player={player}
      />
    </>
  );
}

function Controls({ room, session }: InRoom): JSX.Element {
  const end = (): void => session.send({ type: "finish" });
  return (
    <div class="controls">
      {session.isHost && room.phase === "playing" && !room.puzzle && (
        <button type="button" onClick={() => session.send({ type: "pause" })}>
          Pause
        </button>
      )}
      {session.isHost && (
        <AskFirst
          label={room.puzzle ? "Give up" : "End"}
          question={room.puzzle ? "Show all?" : "End now?"}
          act={end}
        />
      )}
    </div>
  );
}

function Hints({ hand, session }: { hand: Hand; session: Session }): JSX.Element {
  const ask = (): void => {
    session.send({ type: "hint" });
    holdTaps();
  };
  return (
    <div class="hints">
      <button type="button" disabled={!hand.board} onClick={ask}>
        Hint
      </button>
      <p aria-live="polite">
        {hand.hints.map(({ start, letters }) => (
          <bdi aria-label={`${start}, ${letters} letters`} role="img">
            {start + "·".repeat(letters - [...start].length)}
          </bdi>
        ))}
      </p>
    </div>
  );
}

export function Play({ room, hand, session }: InRoom & { hand: Hand }): JSX.Element {
  const points = hand.words.reduce((sum, word) => sum + word.points, 0);
  const common = hand.words.filter((word) => word.common).length;
  useEffect(() => {
    document.title = "Boggle";
    scrollTo(0, 0);
  }, []);
  return (
    <main class="page play">
      <h1 class="unseen">Round {room.round_of_game}</h1>
      <div class="table">
        <div class="status">
          {room.puzzle ? (
            <span class="points">{puzzleName(room.day, room.puzzle.title)}</span>
          ) : (
            <>
              <Clock session={session} />
              <span class="points">{counted(points, "point")}</span>
            </>
          )}
          <Controls room={room} session={session} />
        </div>
        <Verdict
          feedback={session.feedback}
          hint={`Words of ${hand.min_length} letters or more.`}
          isPuzzle={room.puzzle !== undefined}
        />
        {hand.board ? (
          <WordEntry
            tiles={hand.board}
            hand={hand}
            session={session}
            settings={room.settings}
            faded={room.puzzle?.used_up}
          />
        ) : (
          <>
            <p class="entry waiting">
              {room.phase === "paused" ? "Paused" : `Round ${room.round_of_game}`}
            </p>
            <HiddenBoard room={room} hand={hand} session={session} />
          </>
        )}
      </div>
      <div class="stack side">
        <label class="progress">
          <span>
            <b>{common}</b> of {counted(hand.common_words, "common word")}
          </span>
          <progress value={common} max={Math.max(hand.common_words, 1)} />
        </label>
        <Hints hand={hand} session={session} />
        {room.puzzle && <Lengths progress={room.puzzle} />}
        <Counts room={room} />
        <ul class="chips found" aria-label="Your words">
          {[...hand.words].reverse().map(({ word, points, common }) => (
            <li key={word}>
              <bdi>{word}</bdi> <span>{room.puzzle ? !common && "bonus" : points}</span>
            </li>
          ))}
        </ul>
      </div>
    </main>
  );
}
