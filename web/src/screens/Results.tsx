import type { JSX } from "preact";
import { useRemembered } from "../context";
import { useAction, useAnswer } from "../net/api";
import type { Results as Settled, Room } from "../net/protocol";
import { Loading, Page, Problem } from "../parts/Page";
import { Review } from "../parts/Review";
import { type InRoom, Invitation, LeaveButton, Roster, StartButton } from "../parts/Roster";
import { ShareLink, useShareable } from "../parts/Share";
import { counted, listed, replayPath } from "../wording";
import { startSolo } from "./Home";

interface Props extends InRoom {
  results: Settled;
}

function headline(room: Room, { lists, winners }: Settled): string {
  if (lists.length === 1 && winners.length === 0) return counted(lists[0]?.points ?? 0, "point");
  const leaders =
    winners.length > 0
      ? lists.filter(({ seat }) => winners.includes(seat ?? 0))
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
        {[...room.players]
          .sort((a, b) => b.total - a.total)
          .map(({ id, name, total }) => {
            const list = results.lists.find(({ seat }) => seat === id);
            return (
              <tr key={id} class={id === room.you ? "you" : ""}>
                <th scope="row">
                  <bdi>{name}</bdi>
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
  const [opponent] = useRemembered("opponent", "");
  const { run, isBusy, error } = useAction();
  const { answer: past } = useAnswer("history", {});
  const mine = results.lists.find(({ seat }) => seat === room.you);
  const words = new Set(mine?.words.map(({ word }) => word));
  const common = results.answers.filter((answer) => answer.common);
  const latest = past?.games[0];
  const isBest =
    latest?.notation === results.notation &&
    past?.games[1] &&
    past.bests.some(
      (best) => best.ended_at === latest.ended_at && best.notation === latest.notation,
    );
  return (
    <div class="summary">
      <p>
        {room.day && `Board of the day, ${room.day}. `}
        You found {counted(words.size, "word")}, with{" "}
        {common.filter(({ word }) => words.has(word)).length} of the {common.length} common ones.{" "}
        {isBest && <b class="badge">Personal best</b>}
      </p>
      <button
        type="button"
        class="primary big"
        onClick={() => run(() => startSolo({ settings: room.settings, opponent }))}
      >
        Play again
      </button>
      <Problem message={error} />
      {isBusy && <Loading />}
    </div>
  );
}

export function Results(props: Props): JSX.Element {
  const { room, results, session } = props;
  const { url } = useShareable(replayPath(results.notation, results.settings));
  const lists = [...results.lists].sort(
    (a, b) => Number(b.seat === room.you) - Number(a.seat === room.you) || b.points - a.points,
  );
  const accept =
    !room.solo && session.isHost
      ? (word: string) => session.send({ type: "accept", word })
      : undefined;
  return (
    <Page
      title={headline(room, results)}
      kind="wide"
      actions={!room.solo && <LeaveButton session={session} />}
    >
      {room.solo ? (
        <Solo {...props} />
      ) : (
        <div class="summary">
          <Standings {...props} />
          <StartButton
            room={room}
            session={session}
            label={results.winners.length > 0 ? "New game" : "Next round"}
          />
          <Problem message={session.error} />
        </div>
      )}
      <Review
        board={results.board}
        bonuses={results.bonuses}
        answers={results.answers}
        lists={lists}
        settings={results.settings}
        isSolo={room.solo}
        accept={accept}
      >
        <ShareLink label="Link to play this board" url={url} />
        {!room.solo && (
          <details>
            <summary>Players, options and invitation</summary>
            <div class="stack">
              <Roster room={room} session={session} />
              <Invitation room={room} session={session} />
            </div>
          </details>
        )}
      </Review>
    </Page>
  );
}
