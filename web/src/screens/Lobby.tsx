import type { JSX } from "preact";
import { Clock } from "../parts/Clock";
import { Page, Problem } from "../parts/Page";
import { type InRoom, Invitation, LeaveButton, Roster, StartButton } from "../parts/Roster";
import { Counts } from "./Play";

export function Lobby({ room, session }: InRoom): JSX.Element {
  return (
    <Page title="Lobby" actions={<LeaveButton session={session} />}>
      <Invitation room={room} session={session} />
      <Roster room={room} session={session} />
      <div class="dock">
        <Problem message={session.error} />
        <StartButton room={room} session={session} label="Start" />
      </div>
    </Page>
  );
}

/** For someone who came in the middle of a round. */
export function Waiting({ room, session }: InRoom): JSX.Element {
  return (
    <Page title="A round is under way" actions={<LeaveButton session={session} />}>
      <p>You play from the next one.</p>
      <Clock session={session} />
      <Counts room={room} />
      {session.isHost && (
        <button type="button" onClick={() => session.send({ type: "finish" })}>
          End the round
        </button>
      )}
    </Page>
  );
}
