import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { useRemembered, useServer, useSettings } from "../context";
import { type Challenge, replayPath } from "../links";
import { useAction, useAnswer } from "../net/api";
import type { Results as Settled, Room } from "../net/protocol";
import type { InRoom } from "../net/session";
import { Invitation } from "../parts/Invitation";
import { Loading, Page, Problem } from "../parts/Page";
import { Review } from "../parts/Review";
import { LeaveButton, StartButton } from "../parts/RoomButtons";
import { Roster } from "../parts/Roster";
import { ShareText, useShareable } from "../parts/Share";
import { OfferUndo } from "../parts/Undo";
import { recall } from "../storage";
import { counted, listed } from "../wording";
import { startSolo } from "./Home";
import { isSolved, PuzzleSummary } from "./Puzzle";

interface Props extends InRoom {
  results: Settled;
}

function headline(room: Room, { lists, winners }: Settled): string {
  if (room.puzzle) return isSolved(room.puzzle) ? "Puzzle solved" : "The puzzle's words";
  if (lists.length === 1 && winners.length === 0) return counted(lists[0]?.points ?? 0, "point");
  const leaders =
    winners.length > 0
      ? lists.filter(({ seat }) => winners.includes(seat))
      : lists.filter(({ leads }) => leads);
  const prize = room.solo ? "" : winners.length > 0 ? " the game" : ` round ${room.round_of_game}`;
  if (leaders.length > 1)
    return room.solo
      ? "A draw"
      : `${leaders.length > 3 ? counted(leaders.length, "player") : listed(leaders.map(({ name }) => name))} share${prize}`;
  return leaders[0]?.seat === room.you ? `You win${prize}` : `${leaders[0]?.name} wins${prize}`;
}

function Standings({ room, results }: Props): JSX.Element {
  const { target } = results.settings;
  const gone = results.lists
    .filter(({ seat }) => room.players.every(({ id }) => id !== seat))
    .map(({ seat, name, total }) => ({ id: seat, name, total, hasLeft: true }));
  return (
    <table class="card standings">
      <thead>
        <tr>
          <th>Player</th>
          <th>Round</th>
          <th>{target > 0 ? `Total of ${target}` : "Total"}</th>
        </tr>
      </thead>
      <tbody>
        {[...room.players.map((player) => ({ ...player, hasLeft: false })), ...gone]
          .sort((a, b) => b.total - a.total)
          .map(({ id, name, total, hasLeft }) => {
            const list = results.lists.find(({ seat }) => seat === id);
            return (
              <tr key={id} class={id === room.you ? "you" : ""}>
                <th scope="row">
                  <bdi>{name}</bdi> {hasLeft && <small>left</small>}
                </th>
                <td>{list ? `+${list.points}` : "–"}</td>
                <td>{total}</td>
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}

function Solo({ room, results }: Props): JSX.Element {
  const [settings] = useSettings("settings");
  const [opponent] = useRemembered("opponent", "");
  const { run, isBusy, error } = useAction();
  const { answer: past } = useAnswer("history", {});
  const mine = results.lists.find(({ seat }) => seat === room.you);
  const words = new Set(mine?.words.map(({ word }) => word));
  const common = results.answers.filter((answer) => answer.common);
  const latest = past?.games[0];
  const isBest = words.size > 0 && latest?.notation === results.notation && latest.new_best;
  const challenge = recall<Challenge | undefined>(`challenge-${room.code}`, undefined);
  const lead = (mine?.raw_points ?? 0) - (challenge?.score ?? 0);
  return (
    <div class="summary">
      <p>
        {room.day && `Board of the day, ${room.day}. `}
        You found {counted(words.size, "word")}, with{" "}
        {common.filter(({ word }) => words.has(word)).length} of the {common.length} common ones.{" "}
        {isBest && <b class="badge">Personal best</b>}
        {challenge && (
          <b>
            <bdi>{challenge.from}</bdi> scored {challenge.score}:{" "}
            {lead === 0 ? "a draw" : `you ${lead > 0 ? "win" : "lose"} by ${Math.abs(lead)}`}.
          </b>
        )}
      </p>
      <button
        type="button"
        class="primary big"
        onClick={() => run(() => startSolo({ settings, opponent }))}
      >
        Play again
      </button>
      <Problem message={error} />
      {isBusy && <Loading />}
    </div>
  );
}

function Standing(props: Props): JSX.Element {
  const { room, results, session } = props;
  return (
    <>
      <div class="summary">
        <Standings {...props} />
        <StartButton
          room={room}
          session={session}
          label={results.game_over ? "New game" : "Next round"}
        />
      </div>
      {results.game_over && results.winners.length === 0 && (
        <p class="quiet">The new rules count points another way, so a new game starts.</p>
      )}
      <details>
        <summary>Players, options and invitation</summary>
        <div class="stack">
          <Roster room={room} session={session} />
          <Invitation room={room} session={session} />
        </div>
      </details>
    </>
  );
}

function Links({ room, results }: Props): JSX.Element {
  const { longest_name } = useServer();
  const [from, setFrom] = useRemembered("name", "");
  const score = results.lists.find(({ seat }) => seat === room.you)?.raw_points;
  const hasOwnLength = room.players.some(({ id, min_length }) => id === room.you && min_length > 0);
  const { notation, settings } = results;
  const plain = useShareable(replayPath(notation, settings));
  const challenge = useShareable(
    replayPath(notation, settings, { from: from.trim(), score: score ?? 0 }),
  );
  return (
    <>
      <ShareText label="Link to play this board" text={plain.url} />
      {score !== undefined && !hasOwnLength && (
        <details>
          <summary>Challenge a friend to beat your {score}</summary>
          <div class="stack">
            <label class="field">
              <span>From</span>
              <input
                maxLength={longest_name}
                value={from}
                onInput={(event) => setFrom(event.currentTarget.value)}
              />
            </label>
            <ShareText label="Challenge link" text={challenge.url} />
          </div>
        </details>
      )}
    </>
  );
}

export function Results(props: Props): JSX.Element {
  const { room, results, session } = props;
  const offerUndo = useContext(OfferUndo);
  const lists = [...results.lists].sort(
    (a, b) => Number(b.seat === room.you) - Number(a.seat === room.you) || b.points - a.points,
  );
  const accept = (word: string): void => {
    session.send({ type: "accept", word });
    offerUndo({
      done: `${word} is accepted.`,
      undo: () => session.send({ type: "take-back", word }),
    });
  };
  // One may have counted, with only its verdict lost.
  const late = session
    .lateIn(room.round)
    .filter((word) => lists[0]?.words.every((entry) => entry.word !== word));
  const isComputerAhead = lists.some(({ computer }) => computer) && results.cut_short;
  return (
    <Page
      title={headline(room, results)}
      kind="wide"
      actions={!room.solo && <LeaveButton room={room} session={session} />}
    >
      {late.length > 0 && <Problem message={`too late to count: ${late.join(", ")}`} />}
      {room.puzzle ? (
        <PuzzleSummary room={room} results={results} progress={room.puzzle} />
      ) : room.solo ? (
        <Solo {...props} />
      ) : (
        <Standing {...props} />
      )}
      {isComputerAhead && (
        <p class="quiet">
          A computer always gets a whole round's words, even if the round is ended early.
        </p>
      )}
      <Review
        board={results.board}
        bonuses={results.bonuses}
        answers={results.answers}
        lists={lists}
        settings={results.settings}
        isSolo={room.solo}
        isPuzzle={room.puzzle !== undefined}
        accept={!room.solo && session.isHost ? accept : undefined}
      >
        {!room.puzzle && <Links {...props} />}
      </Review>
    </Page>
  );
}
