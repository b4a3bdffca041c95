import type { JSX } from "preact";
import type { InRoom } from "../net/session";
import { AskFirst } from "../parts/AskFirst";
import { Clock } from "../parts/Clock";
import { Counts } from "../parts/Counts";
import { Invitation } from "../parts/Invitation";
import { Page } from "../parts/Page";
import { LeaveButton, StartButton } from "../parts/RoomButtons";
import { Roster } from "../parts/Roster";

export function Lobby({ room, session }: InRoom): JSX.Element {
  return (
    <Page title="Lobby" actions={<LeaveButton room={room} session={session} />}>
      <Invitation room={room} session={session} />
      <Roster room={room} session={session} />
      <div class="dock">
        <StartButton room={room} session={session} label="Start" />
      </div>
    </Page>
  );
}

/** For someone who came in the middle of a round. */
export function Waiting({ room, session }: InRoom): JSX.Element {
  return (
    <Page title="A round is under way" actions={<LeaveButton room={room} session={session} />}>
      <p>You play from the next one.</p>
      <Clock session={session} />
      <Counts room={room} />
      {session.isHost && room.phase === "paused" && (
        <button type="button" onClick={() => session.send({ type: "resume" })}>
          Resume
        </button>
      )}
      {session.isHost && (
        <AskFirst
          label="End the round"
          question="End now?"
          act={() => session.send({ type: "finish" })}
        />
      )}
    </Page>
  );
}
