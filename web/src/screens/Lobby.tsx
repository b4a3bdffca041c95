import type { JSX } from "preact";
import { Tutorial } from "../feel/Tutorial";
import type { InRoom } from "../net/session";
import { AskFirst } from "../parts/AskFirst";
import { Clock } from "../parts/Clock";
import { Counts } from "../parts/Counts";
import { Invitation } from "../parts/Invitation";
import { Page } from "../parts/Page";
import { LeaveButton, StartButton } from "../parts/RoomButtons";
import { Roster } from "../parts/Roster";
import { t } from "../texts/texts";

export function Lobby({ room, session }: InRoom): JSX.Element {
  return (
    <Page title={t("lobby")} actions={<LeaveButton room={room} session={session} />}>
      {!session.isHost && <Tutorial />}
      <Invitation room={room} session={session} />
      <Roster room={room} session={session} />
      <div class="dock">
        <StartButton room={room} session={session} label={t("start")} />
      </div>
    </Page>
  );
}

/** For someone who came in the middle of a round. */
export function Waiting({ room, session }: InRoom): JSX.Element {
  return (
    <Page title={t("round-under-way")} actions={<LeaveButton room={room} session={session} />}>
      <p>{t("play-from-next")}</p>
      <Clock session={session} />
      <Counts room={room} />
      {session.isHost && room.phase === "paused" && (
        <button type="button" onClick={() => session.send({ type: "resume" })}>
          {t("resume")}
        </button>
      )}
      {session.isHost && (
        <AskFirst
          label={t("end-round")}
          question={t("end-now")}
          act={() => session.send({ type: "finish" })}
        />
      )}
    </Page>
  );
}
