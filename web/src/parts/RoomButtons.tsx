import type { JSX } from "preact";
import type { InRoom } from "../net/session";
import { t } from "../texts/texts";
import { AskFirst } from "./AskFirst";

export function StartButton({ room, session, label }: InRoom & { label: string }): JSX.Element {
  if (!session.isHost) {
    const host = room.players.find(({ id }) => id === room.host);
    return (
      <p class="waiting" role="status">
        {t("waiting-for-host", { name: host?.name ?? "" })}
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
  const isLast = room.players.filter(({ computer }) => !computer).length === 1;
  return (
    <AskFirst
      label={t("leave")}
      question={isLast ? t("close-room-now") : t("leave-now")}
      act={leave}
    />
  );
}
