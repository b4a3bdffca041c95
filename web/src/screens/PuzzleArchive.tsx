// The ways to a puzzle: a link to one, the list of those that have come, and a past day's answers.

import type { JSX } from "preact";
import { useServer, useSettings } from "../context";
import { useAction, useAnswer } from "../net/api";
import type { ListedPuzzle } from "../net/protocol";
import { Loading, Page, Problem } from "../parts/Page";
import { Review } from "../parts/Review";
import { Link } from "../router";
import { dayName, puzzleName } from "../wording";
import { startSolo } from "./Home";

interface Props {
  query: URLSearchParams;
}

function useLanguage(query: URLSearchParams): string {
  const [settings] = useSettings("settings");
  return query.get("language") ?? settings.language;
}

/** Where a link or a frame leads. A link with a check holds its whole puzzle. */
export function PuzzleLink({ query }: Props): JSX.Element {
  const { today } = useServer();
  const { run, isBusy, error } = useAction();
  const language = useLanguage(query);
  const isWhole = query.has("check");
  const day = query.get("day") ?? today;
  const listed = useAnswer("puzzles", isWhole ? undefined : { settings: { language } });
  const puzzle = listed.answer?.puzzles.find((entry) => entry.day === day);
  const play = (): Promise<void> =>
    startSolo(
      isWhole
        ? { settings: {}, link: Object.fromEntries(query) }
        : { settings: { language }, puzzle: true, day },
    );
  return (
    <Page
      title={
        isWhole
          ? puzzleName("", query.get("title") ?? "")
          : puzzleName(day, puzzle?.title || listed.answer?.title)
      }
    >
      <p>
        Find every common word on the board. There is no clock, and a tile fades once it is used up.
      </p>
      <button type="button" class="primary big" onClick={() => run(play)}>
        Play
      </button>
      <Problem message={error || listed.error} />
      {isBusy && <Loading />}
      {!isWhole && <Link href={`/puzzles?language=${language}`}>More puzzles</Link>}
    </Page>
  );
}

export function PuzzleArchive({ query }: Props): JSX.Element {
  const { today } = useServer();
  const language = useLanguage(query);
  const { answer, error } = useAnswer("puzzles", { settings: { language } });
  const action = useAction();
  const row = ({
    day = "",
    number,
    title,
    difficulty = 0,
    found,
    words,
  }: ListedPuzzle): JSX.Element => (
    <li class="card">
      <button
        type="button"
        class="row"
        onClick={() =>
          action.run(() =>
            startSolo({ settings: { language }, puzzle: true, ...(day ? { day } : { number }) }),
          )
        }
      >
        <span>
          {day ? dayName(day) : `Puzzle ${number}`} <bdi>{title}</bdi>
          <small>
            {difficulty > 0 && (
              <span role="img" aria-label={`Difficulty ${difficulty}`}>
                {"★".repeat(difficulty).padEnd(5, "☆")}{" "}
              </span>
            )}
            {found !== undefined && (found === words ? "✓ Solved" : `${found} of ${words}`)}
          </small>
        </span>
      </button>
      {day && day < today && <Link href={`/answers?language=${language}&day=${day}`}>Answers</Link>}
    </li>
  );
  return (
    <Page title={answer?.title || "Puzzles"}>
      <Problem message={error || action.error} />
      {((!answer && !error) || action.isBusy) && <Loading />}
      {answer?.puzzles.every(({ day, number }) => day !== today && !number) && (
        <p>There is no puzzle for today.</p>
      )}
      <ul class="stack archive">{answer?.puzzles.map(row)}</ul>
    </Page>
  );
}

export function PastAnswers({ query }: Props): JSX.Element {
  const day = query.get("day") ?? "";
  const { answer, error } = useAnswer("answers", {
    settings: { language: useLanguage(query) },
    day,
  });
  return (
    <Page title={puzzleName(day, "Answers")} kind="wide">
      <Problem message={error} />
      {answer ? <Review {...answer} bonuses={null} lists={[]} isPuzzle /> : !error && <Loading />}
    </Page>
  );
}
