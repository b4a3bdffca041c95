import type { JSX } from "preact";
import type { InRoom } from "../net/session";
import { AskFirst } from "./AskFirst";

export function StartButton({ room, session, label }: InRoom & { label: string }): JSX.Element {
  if (!session.isHost) {
    const host = room.players.find(({ id }) => id === room.host);
    return (
      <p class="waiting" role="status">
        Waiting for <bdi>{host?.name}</bdi> to start
      </p>
    );
  }
  return (
    <button type="button" class="primary big" onClick={() => session.send({ type: "start" })}>
      {label}
    </button>
  );
}

export function LeaveButton({ room, session }: InRoom): JSX.Element {
  const leave = (): void => session.send({ type: "leave" });
  // Anyone else can come back to their seat, but the room closes behind its last player.
  if (room.players.filter(({ computer }) => !computer).length === 1)
    return <AskFirst label="Leave" question="Close the room?" act={leave} />;
  return (
    <button type="button" onClick={leave}>
      Leave
    </button>
  );
}
