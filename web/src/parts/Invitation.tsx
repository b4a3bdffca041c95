import type { JSX } from "preact";
import type { InRoom } from "../net/session";
import { QrCode, ShareText, useShareable } from "./Share";

export function Invitation({ room: { code, locked }, session }: InRoom): JSX.Element {
  const { url, isReachable } = useShareable(`/r/${code}`);
  const lock = session.isHost && (
    <button type="button" onClick={() => session.send({ type: locked ? "unlock" : "lock" })}>
      {locked ? "Unlock the room" : "Lock the room"}
    </button>
  );
  if (locked)
    return (
      <section class="card stack" aria-label="Invitation">
        <p role="status">This room is locked: nobody new can join.</p>
        {lock}
      </section>
    );
  return (
    <section class="card stack" aria-label="Invitation">
      <div class="invitation">
        <QrCode url={url} />
        <p>
          Scan to join, or enter the code <b class="code">{code}</b>
        </p>
      </div>
      <ShareText label="Link" text={url} />
      {!isReachable && (
        <p class="quiet">
          Only this computer can join. For phones, start the server with{" "}
          <code>boggle serve --lan</code>.
        </p>
      )}
      {lock}
    </section>
  );
}
