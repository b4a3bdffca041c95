import type { JSX } from "preact";
import { useServer } from "../context";
import type { Room, Settings } from "../net/protocol";
import type { Session } from "../net/session";
import { counted, describe, nameOf } from "../wording";
import { Choice } from "./fields";
import { SettingsFields } from "./SettingsFields";
import { QrCode, ShareLink, useShareable } from "./Share";

export interface InRoom {
  room: Room;
  session: Session;
}

export function usualTarget(rules: string): number {
  return { "word-hunt": 25_000, ruzzle: 2500 }[rules] ?? 50;
}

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
      <ShareLink label="Link" url={url} />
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

/** Who is here and what they will play, with the host's controls. */
export function Roster({ room, session }: InRoom): JSX.Element {
  const { levels } = useServer();
  const { settings } = room;
  const goal = (target: number): string => (target === 0 ? "No target" : counted(target, "point"));
  const change = (changed: Partial<Settings>): void => {
    const { rules = settings.rules } = changed;
    const isRescaled = settings.target > 0 && usualTarget(rules) !== usualTarget(settings.rules);
    session.send({
      type: "settings",
      settings: isRescaled ? { ...changed, target: usualTarget(rules) } : changed,
    });
  };
  const targets = [0, 0.2, 0.5, 1, 2].map((share) => share * usualTarget(settings.rules));
  return (
    <section class="card stack" aria-label="Players">
      <h2>{counted(room.players.length, "player")}</h2>
      <ul class="roster">
        {room.players.map(({ id, name, present }) => (
          <li key={id} class={present ? "" : "away"}>
            <bdi>{name}</bdi>
            <small>
              {[id === room.you && "you", id === room.host && "host", !present && "away"]
                .filter(Boolean)
                .join(", ")}
            </small>
            {session.isHost && id !== room.you && (
              <button
                type="button"
                aria-label={`Remove ${name}`}
                onClick={() => session.send({ type: "remove", seat: id })}
              >
                ×
              </button>
            )}
          </li>
        ))}
      </ul>
      {session.isHost ? (
        <SettingsFields settings={settings} onChange={change}>
          <Choice
            label="Play to"
            value={settings.target}
            options={targets}
            name={goal}
            onChange={(target) => change({ target })}
          />
          <Choice
            key={room.players.length}
            label="Add a computer"
            value=""
            options={["", ...levels]}
            name={(level) => nameOf(level) || "Choose…"}
            onChange={(level) => session.send({ type: "computer", level })}
          />
        </SettingsFields>
      ) : (
        <p class="quiet">
          {describe(settings)} · {goal(settings.target)}
        </p>
      )}
    </section>
  );
}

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

export function LeaveButton({ session }: { session: Session }): JSX.Element {
  return (
    <button type="button" onClick={() => session.send({ type: "leave" })}>
      Leave
    </button>
  );
}
