import type { JSX } from "preact";
import { useAnswer } from "../net/api";
import type { PastGame } from "../net/protocol";
import { Loading, Page, Problem } from "../parts/Page";
import { Link } from "../router";
import { counted, describe, replayPath } from "../wording";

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
  ];
  return (
    <li class="card past">
      <b>{points}</b>
      <p>
        {facts.filter(Boolean).join(" · ")}
        <small>
          {game.day ? "Board of the day" : describe(game.settings, game)} · {when}
        </small>
      </p>
      <Link href={replayPath(game.notation, game.settings)}>Replay</Link>
    </li>
  );
}

export function History(): JSX.Element {
  const { answer, error } = useAnswer("history", {});
  return (
    <Page title="History and bests">
      <Problem message={error} />
      {!answer && !error && <Loading />}
      {answer?.games.length === 0 && (
        <p>No games yet. Each one in which you find a word will be here.</p>
      )}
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
    </Page>
  );
}
