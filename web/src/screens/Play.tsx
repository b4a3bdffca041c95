import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { useRules } from "../context";
import type { Hand } from "../net/protocol";
import type { InRoom, Session } from "../net/session";
import { AskFirst } from "../parts/AskFirst";
import { Banner } from "../parts/Banner";
import { Clock, useSecondsUntil } from "../parts/Clock";
import { Counts } from "../parts/Counts";
import { SoundSwitch } from "../parts/Preferences";
import { WordEntry, worthOf } from "../parts/WordEntry";
import { go, hrefOf } from "../router";
import { remember } from "../storage";
import { t } from "../texts/texts";
import { puzzleName, shown } from "../wording";
import { Lengths, Rank } from "./Puzzle";

function Verdict({ room, hand, session }: InRoom & { hand: Hand }): JSX.Element {
  const { feedback } = session;
  const { target = 1 } = useRules(room.settings.rules) ?? {};
  const { id, reason, points = 0, common } = feedback ?? {};
  const gain = !room.puzzle ? `+${points}` : common ? "✓" : "";
  return (
    <div class="verdict" role="status">
      {feedback ? (
        <p key={id} class={reason ? "bad" : "good"} style={{ "--worth": worthOf(points, target) }}>
          <b dir="auto">{shown(feedback)}</b>
          {reason || !gain ? (
            t("because", { reason: reason ?? t("a-bonus-word") })
          ) : (
            <>
              {" "}
              <bdi>{gain}</bdi>
            </>
          )}
        </p>
      ) : (
        <p class="quiet">
          {hand.diagonals ? t("min-length", { count: hand.min_length }) : t("no-diagonals")}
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
            {t("resume")}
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

/** Someone who plays alone loses no time by leaving. */
function WayHome({ room, session }: InRoom): JSX.Element {
  const leave = (event: MouseEvent): void => {
    event.preventDefault();
    if (room.solo && room.phase === "playing" && session.endsAt !== undefined)
      session.send({ type: "pause" });
    go("/");
  };
  return (
    <a class="icon" href={hrefOf("/")} aria-label={t("home")} title={t("home")} onClick={leave}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 11l9-8 9 8M5.5 9.5V20h4.5v-6h4v6h4.5V9.5" />
      </svg>
    </a>
  );
}

function Controls({ room, session }: InRoom): JSX.Element {
  const end = (): void => session.send({ type: "finish" });
  return (
    <div class="controls">
      {session.isHost && room.phase === "playing" && !room.puzzle && (
        <button type="button" onClick={() => session.send({ type: "pause" })}>
          {t("pause")}
        </button>
      )}
      {session.isHost && (
        <AskFirst
          label={room.puzzle ? t("give-up") : t("end")}
          question={room.puzzle ? t("show-all-now") : t("end-now")}
          act={end}
        />
      )}
    </div>
  );
}

function Hints({ hand, session }: { hand: Hand; session: Session }): JSX.Element {
  return (
    <div class="hints">
      <button
        type="button"
        disabled={!hand.board}
        aria-disabled={session.hasJustSent("hint")}
        onClick={() => session.send({ type: "hint" })}
      >
        {t("hint")}
      </button>
      <p aria-live="polite">
        {hand.hints.map(({ start, letters }) => (
          <bdi aria-label={`${start}, ${t("letters", { count: letters })}`} role="img">
            {start + "·".repeat(letters - [...start].length)}
          </bdi>
        ))}
      </p>
      <SoundSwitch />
    </div>
  );
}

export function Play({ room, hand, session }: InRoom & { hand: Hand }): JSX.Element {
  const points = hand.words.reduce((sum, word) => sum + word.points, 0);
  const common = hand.words.filter((word) => word.common).length;
  const round = t("round", { round: room.round_of_game });
  useEffect(() => {
    document.title = "Boggle";
    scrollTo(0, 0);
    remember("taught", true);
  }, []);
  return (
    <main class="page play">
      <h1 class="unseen">{round}</h1>
      <div class="table">
        <div class="status">
          <WayHome room={room} session={session} />
          {room.puzzle ? (
            <span class="points">{puzzleName(room.day, room.puzzle.title)}</span>
          ) : (
            <div class="score">
              <Clock session={session} />
              <span class="points">{t("points", { count: points })}</span>
            </div>
          )}
          <Controls room={room} session={session} />
        </div>
        <div class="news">
          <Verdict room={room} hand={hand} session={session} />
          <Banner session={session} />
        </div>
        {hand.board ? (
          <WordEntry room={room} session={session} hand={hand} tiles={hand.board} />
        ) : (
          <>
            <p class="entry waiting">{room.phase === "paused" ? t("paused") : round}</p>
            <HiddenBoard room={room} hand={hand} session={session} />
          </>
        )}
      </div>
      <div class="stack side">
        {room.puzzle && <Rank progress={room.puzzle} />}
        <label class="progress">
          <span>{t("common-found", { found: common, count: hand.common_words })}</span>
          <progress value={common} max={Math.max(hand.common_words, 1)} />
        </label>
        <Hints hand={hand} session={session} />
        {room.puzzle && <Lengths progress={room.puzzle} />}
        <Counts room={room} />
        <ul class="chips found" aria-label={t("your-words")}>
          {[...hand.words].reverse().map((entry) => (
            <li key={entry.word}>
              <bdi>{shown(entry)}</bdi>{" "}
              <span>{room.puzzle ? !entry.common && t("bonus") : entry.points}</span>
            </li>
          ))}
        </ul>
      </div>
    </main>
  );
}
