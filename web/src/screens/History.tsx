import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replayPath } from "../links";
import { useAnswer } from "../net/api";
import type { PastGame } from "../net/protocol";
import { HistoryFile } from "../parts/HistoryFile";
import { Loading, Page, Problem } from "../parts/Page";
import { Link } from "../router";
import { counted, describe } from "../wording";

function Game({ game, points }: { game: PastGame; points: number }): JSX.Element {
  const when = new Date(game.ended_at * 1000).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const facts = [
    counted(game.words, "word"),
    `${game.common_found} of ${game.common_words} common`,
    game.best_word,
    game.players > 1 && `place ${game.place} of ${game.players}`,
    points !== game.raw_points && `${game.raw_points} before cancelling`,
    game.hints > 0 && counted(game.hints, "hint"),
  ];
  const why = game.replay ? "A replay" : game.hints > 0 ? "With hints" : "";
  return (
    <li class="card past">
      <b>{points}</b>
      <p>
        {facts.filter(Boolean).join(" · ")}
        <small>
          {game.day
            ? `${game.puzzle ? "Puzzle" : "Board"} of the day`
            : describe(game.settings, game)}{" "}
          · {when}
        </small>
        {why && !game.puzzle && <small>{why}, so it counts for no best.</small>}
      </p>
      {!game.puzzle && <Link href={replayPath(game.notation, game.settings)}>Replay</Link>}
    </li>
  );
}

function Games(): JSX.Element {
  const { answer, error } = useAnswer("history", {});
  return (
    <>
      <Problem message={error} />
      {!answer && !error && <Loading />}
      {answer?.games.length === 0 && (
        <p>No games yet. Each one in which you find a word will be here.</p>
      )}
      {answer && answer.streak > 0 && <p>Your puzzle streak: {counted(answer.streak, "day")}.</p>}
      {answer && answer.bests.length > 0 && (
        <>
          <h2>
            Personal bests <small>points before cancelling</small>
          </h2>
          <ul class="stack" aria-label="Personal bests">
            {answer.bests.map((game) => (
              <Game game={game} points={game.raw_points} />
            ))}
          </ul>
        </>
      )}
      {answer && answer.games.length > 0 && (
        <>
          <h2>Latest games</h2>
          <ul class="stack" aria-label="Latest games">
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
    <Page title="History and bests">
      <HistoryFile imported={() => setImports(imports + 1)} />
      <Games key={imports} />
    </Page>
  );
}
