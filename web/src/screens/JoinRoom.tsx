import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRemembered } from "../context";
import { call, useAction, useAnswer } from "../net/api";
import { useSession } from "../net/session";
import { Form, TextField } from "../parts/fields";
import { Loading, Notice, Page, Problem } from "../parts/Page";
import { Lobby, Waiting } from "./Lobby";
import { Play } from "./Play";
import { Results } from "./Results";

function SeatedRoom({ code }: { code: string }): JSX.Element {
  const session = useSession(code);
  const { room, gone, isOnline } = session;
  const [, setUnfinished] = useRemembered("unfinished", "");
  const isOver = gone !== "" || (room?.solo === true && room.phase === "results");
  useEffect(() => setUnfinished(isOver ? "" : code), [isOver]);

  if (gone) return <Notice title="Out of the room" message={gone} />;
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
  return (
    <>
      <div class="banner" role="status">
        {!isOnline && "Reconnecting…"}
      </div>
      {screen()}
    </>
  );
}

/** Lets in a player who has a seat, and asks any other for a name. */
export function JoinRoom({ code }: { code: string }): JSX.Element {
  const { answer, error } = useAnswer("join", { code });
  const [name, setName] = useRemembered("name", "");
  const [, setUnfinished] = useRemembered("unfinished", "");
  const [hasJoined, setJoined] = useState(false);
  const joining = useAction();
  const isGone = error?.includes("no room") === true;
  // Any other trouble may pass, and the way back must not be lost with it.
  useEffect(() => void (isGone && setUnfinished("")), [isGone]);

  if (isGone && IS_SITE)
    return (
      <Notice
        title="No such game here"
        message="a game stays in the browser that began it; to share a board, send the link under its results"
      />
    );
  if (error) return <Notice title="No way in" message={error} />;
  if (!answer) return <Loading />;
  if (answer.seated || hasJoined) return <SeatedRoom code={answer.code} />;
  const join = async (): Promise<void> => setJoined((await call("join", { code, name })).seated);
  return (
    <Page title={`Join room ${answer.code}`}>
      <Form class="stack" onSubmit={() => joining.run(join)}>
        <TextField label="Your name" value={name} onChange={setName} />
        <button class="primary big">Join</button>
        <Problem message={joining.error} />
      </Form>
    </Page>
  );
}
