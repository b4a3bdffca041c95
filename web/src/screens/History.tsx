import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replayPath } from "../links";
import { useAnswer } from "../net/api";
import type { PastGame } from "../net/protocol";
import { HistoryFile } from "../parts/HistoryFile";
import { Loading, Page, Problem } from "../parts/Page";
import { Progress } from "../parts/Progress";
import { Link } from "../router";
import { page, t } from "../texts/texts";
import { describe, facts } from "../wording";

function Game({ game, points }: { game: PastGame; points: number }): JSX.Element {
  const when = new Date(game.ended_at * 1000).toLocaleString(page.locale, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const about = facts(
    t("words", { count: game.words }),
    t("common-short", { found: game.common_found, count: game.common_words }),
    game.best_word,
    game.players > 1 && t("place", { place: game.place, count: game.players }),
    points !== game.raw_points && t("before-cancelling", { count: game.raw_points }),
    game.hints > 0 && t("hints", { count: game.hints }),
  );
  const kind = game.puzzle
    ? t("puzzle")
    : game.day
      ? t("board-of-day")
      : describe(game.settings, game);
  const why = game.replay ? t("no-best-replay") : game.hints > 0 && t("no-best-hints");
  return (
    <li class="card past">
      <b>{points}</b>
      <p>
        {about}
        <small>{facts(kind, when)}</small>
        {why && !game.puzzle && <small>{why}</small>}
      </p>
      {!game.puzzle && <Link href={replayPath(game.notation, game.settings)}>{t("replay")}</Link>}
    </li>
  );
}

function Games(): JSX.Element {
  const { answer, error } = useAnswer("history", {});
  return (
    <>
      <Problem message={error} />
      {!answer && !error && <Loading />}
      {answer?.games.length === 0 && <p>{t("no-games")}</p>}
      {answer && answer.games.length > 0 && <Progress {...answer} />}
      {answer && answer.bests.length > 0 && (
        <>
          <h2>
            {t("bests")} <small>{t("bests-note")}</small>
          </h2>
          <ul class="stack" aria-label={t("bests")}>
            {answer.bests.map((game) => (
              <Game game={game} points={game.raw_points} />
            ))}
          </ul>
        </>
      )}
      {answer && answer.games.length > 0 && (
        <>
          <h2>{t("latest-games")}</h2>
          <ul class="stack" aria-label={t("latest-games")}>
            {answer.games.map((game) => (
              <Game game={game} points={game.points} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export function History(): JSX.Element {
  const [imports, setImports] = useState(0);
  return (
    <Page title={t("history")}>
      <HistoryFile imported={() => setImports(imports + 1)} />
      <Games key={imports} />
    </Page>
  );
}
