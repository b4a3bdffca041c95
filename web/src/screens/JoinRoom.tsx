import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useRemembered } from "../context";
import { call, useAction, useAnswer } from "../net/api";
import type { Request } from "../net/protocol";
import { type Session, useSession } from "../net/session";
import { Form, TextField } from "../parts/fields";
import { Loading, Notice, Page, Problem } from "../parts/Page";
import { OfferUndo, Undo, type Undoable } from "../parts/Undo";
import { holdTaps } from "../taps";
import { capitalised } from "../wording";
import { Lobby, Waiting } from "./Lobby";
import { Play } from "./Play";
import { Results } from "./Results";

function nameOfRequest(request: Request): string {
  if (request.type === "word") return request.word.toUpperCase();
  return (
    { settings: "options", finish: "end" }[request.type as string] ?? request.type.replace("-", " ")
  );
}

/** What the server has not heard, and what it has refused. */
function Banner({ session }: { session: Session }): JSX.Element {
  const waiting = [...new Set(session.waiting.map(nameOfRequest))].join(", ");
  const lines = [
    !session.isOnline && "Reconnecting…",
    waiting && `Waiting to be sent: ${waiting}`,
    session.error && `${capitalised(session.error)}.`,
  ];
  return (
    <div class="banner" role="status">
      {lines.filter(Boolean).join(" ") || undefined}
    </div>
  );
}

function SeatedRoom({ code, comeBack }: { code: string; comeBack: () => void }): JSX.Element {
  const session = useSession(code);
  const { room, gone } = session;
  const [last, setLast] = useState<Undoable>();
  useLayoutEffect(() => void (room?.results && holdTaps()), [room?.results !== undefined]);
  useEffect(() => {
    const timer = setTimeout(() => setLast(undefined), 10_000);
    return () => clearTimeout(timer);
  }, [last]);

  if (gone)
    return (
      <Notice title="Out of the room" message={gone}>
        {!room?.solo && (
          <button type="button" onClick={comeBack}>
            Go back in
          </button>
        )}
      </Notice>
    );
  const screen = (): JSX.Element => {
    if (!room) return <Loading />;
    if (room.results)
      return <Results key={room.round} room={room} results={room.results} session={session} />;
    if (room.hand) return <Play key={room.round} room={room} hand={room.hand} session={session} />;
    return room.phase === "lobby" ? (
      <Lobby room={room} session={session} />
    ) : (
      <Waiting room={room} session={session} />
    );
  };
  const undo = (): void => {
    last?.undo();
    setLast(undefined);
  };
  return (
    <OfferUndo.Provider value={setLast}>
      <Banner session={session} />
      {screen()}
      <Undo last={last && !room?.hand ? { ...last, undo } : undefined} />
    </OfferUndo.Provider>
  );
}

/** Lets in a player who has a seat, and asks any other for a name. */
function Entrance({ code, comeBack }: { code: string; comeBack: () => void }): JSX.Element {
  const { answer, error } = useAnswer("join", { code });
  const [name, setName] = useRemembered("name", "");
  const [hasJoined, setJoined] = useState(false);
  const joining = useAction();

  if (error?.includes("no room") && IS_SITE)
    return (
      <Notice
        title="No such game here"
        message="a game stays in the browser that began it; to share a board, send the link under its results"
      />
    );
  if (error) return <Notice title="No way in" message={error} />;
  if (!answer) return <Loading />;
  if (answer.seated || hasJoined) return <SeatedRoom code={answer.code} comeBack={comeBack} />;
  const join = (reclaim: boolean): void =>
    joining.run(async () => setJoined((await call("join", { code, name, reclaim })).seated));
  return (
    <Page title={`Join room ${answer.code}`}>
      <Form class="stack" onSubmit={() => join(false)}>
        <TextField label="Your name" value={name} onChange={setName} />
        <button class="primary big">Join</button>
        <Problem message={joining.error} />
        {/has that name|is here now|is full/.test(joining.error) && (
          <button type="button" onClick={() => join(true)}>
            That is me: take my seat back
          </button>
        )}
      </Form>
    </Page>
  );
}

export function JoinRoom({ code }: { code: string }): JSX.Element {
  const [tries, setTries] = useState(0);
  return <Entrance key={tries} code={code} comeBack={() => setTries(tries + 1)} />;
}
