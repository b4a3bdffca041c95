// The ways to a puzzle: a link to one, the list of those that have come, and a past day's answers.

import type { JSX } from "preact";
import { useSettings, useToday } from "../context";
import { Tutorial } from "../feel/Tutorial";
import { useAction, useAnswer } from "../net/api";
import type { ListedPuzzle } from "../net/protocol";
import { startSolo } from "../net/solo";
import { Loading, Page, Problem } from "../parts/Page";
import { Review } from "../parts/Review";
import { Link } from "../router";
import { t } from "../texts/texts";
import { dayBefore, dayName, puzzleName } from "../wording";

interface Props {
  query: URLSearchParams;
}

function useLanguage(query: URLSearchParams): string {
  const [settings] = useSettings("settings");
  return query.get("language") ?? settings.language;
}

export function OtherPuzzles({ language }: { language: string }): JSX.Element {
  const day = dayBefore(useToday());
  const { puzzles = [] } = useAnswer("puzzles", { settings: { language } }).answer ?? {};
  return (
    <p class="links">
      <Link href={`/puzzles?language=${language}`}>{t("earlier-puzzles")}</Link>
      {puzzles.some((puzzle) => puzzle.day === day) && (
        <Link href={`/answers?language=${language}&day=${day}`}>{t("yesterdays-answers")}</Link>
      )}
    </p>
  );
}

/** Where a link or a frame leads. A link with a check holds its whole puzzle. */
export function PuzzleLink({ query }: Props): JSX.Element {
  const today = useToday();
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
      <p>{t("puzzle-task")}</p>
      <Tutorial />
      <button type="button" class="primary big" onClick={() => run(play)}>
        {t("play")}
      </button>
      <Problem message={error || listed.error} />
      {isBusy && <Loading />}
      {!isWhole && <OtherPuzzles language={language} />}
    </Page>
  );
}

export function PuzzleArchive({ query }: Props): JSX.Element {
  const today = useToday();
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
          {day ? dayName(day) : `${t("puzzle")} ${number}`} <bdi>{title}</bdi>
          <small>
            {difficulty > 0 && (
              <span role="img" aria-label={t("difficulty", { difficulty })}>
                {"★".repeat(difficulty).padEnd(5, "☆")}{" "}
              </span>
            )}
            {found !== undefined &&
              (found === words
                ? `✓ ${t("solved")}`
                : t("words-found", { found, count: words ?? 0 }))}
          </small>
        </span>
      </button>
      {day && day < today && (
        <Link href={`/answers?language=${language}&day=${day}`}>{t("answers")}</Link>
      )}
    </li>
  );
  return (
    <Page title={answer?.title || t("puzzles")}>
      <Problem message={error || action.error} />
      {((!answer && !error) || action.isBusy) && <Loading />}
      {answer?.puzzles.every(({ day, number }) => day !== today && !number) && (
        <p>{t("no-puzzle-today")}</p>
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
    <Page title={puzzleName(day, t("answers"))} kind="wide">
      <Problem message={error} />
      {answer ? <Review {...answer} bonuses={null} lists={[]} isPuzzle /> : !error && <Loading />}
    </Page>
  );
}
