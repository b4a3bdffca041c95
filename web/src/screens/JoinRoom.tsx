import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { call, useSession } from "../net/api";
import type { Refusal } from "../net/line";
import { translateNames } from "../net/names";
import { Banner } from "../parts/Banner";
import { Claims } from "../parts/Claims";
import { Loading, Notice } from "../parts/Page";
import { OfferUndo, Undo, type Undoable } from "../parts/Undo";
import { holdTaps } from "../taps";
import { t } from "../texts/texts";
import { Entrance } from "./Entrance";
import { Lobby, Waiting } from "./Lobby";
import { Play } from "./Play";
import { Results } from "./Results";

/** The host may undo a removal, so the page of a player who was removed keeps asking. */
function useWayBack(code: string, wasRemoved: boolean, broughtBack: () => void): void {
  useEffect(() => {
    if (!wasRemoved) return;
    const ask = (): void =>
      void call("join", { code }).then(
        ({ seated }) => seated && broughtBack(),
        (refusal: Refusal) => refusal.code === "no-room" && clearInterval(timer),
      );
    const timer = setInterval(ask, 2000);
    return () => clearInterval(timer);
  }, [wasRemoved]);
}

interface Props {
  code: string;
  isBroughtBack: boolean;
  comeBack: () => void;
  broughtBack: () => void;
}

function SeatedRoom({ code, isBroughtBack, comeBack, broughtBack }: Props): JSX.Element {
  const session = useSession(code);
  const { room, gone } = session;
  if (room) translateNames(room);
  useWayBack(code, gone?.wasRemoved ?? false, broughtBack);
  useEffect(() => void (isBroughtBack && session.tell(t("brought-back"))), []);
  const [last, setLast] = useState<Undoable>();
  useLayoutEffect(() => void (room?.results && holdTaps()), [room?.results !== undefined]);
  useEffect(() => {
    const timer = setTimeout(() => setLast(undefined), 10_000);
    return () => clearTimeout(timer);
  }, [last]);

  if (gone)
    return (
      <Notice title={t("out-of-room")} message={gone.why}>
        {!room?.solo && (
          <button type="button" onClick={comeBack}>
            {t("go-back-in")}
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
      {!room?.hand && <Banner session={session} />}
      {room && <Claims room={room} session={session} />}
      {screen()}
      <Undo last={last && !room?.hand ? { ...last, undo } : undefined} />
    </OfferUndo.Provider>
  );
}

export function JoinRoom({ code }: { code: string }): JSX.Element {
  const [seatedIn, setSeatedIn] = useState<string>();
  const [returns, setReturns] = useState(0);
  if (seatedIn === undefined) return <Entrance code={code} enter={setSeatedIn} />;
  return (
    <SeatedRoom
      key={returns}
      code={seatedIn}
      isBroughtBack={returns > 0}
      comeBack={() => {
        setReturns(0);
        setSeatedIn(undefined);
      }}
      broughtBack={() => setReturns(returns + 1)}
    />
  );
}
