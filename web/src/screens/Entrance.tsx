// The ways to a seat: having one, giving a name, asking the host for one's own, or bringing its link.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useRemembered } from "../context";
import { call, useAction, useAnswer } from "../net/api";
import { Form, TextField } from "../parts/fields";
import { Loading, Notice, Page, Problem } from "../parts/Page";
import { rewriteAddress } from "../router";
import { t } from "../texts/texts";

interface Props {
  code: string;
  enter: (code: string) => void;
}

/** It waits for a tap, since an app may open a link only to show a preview. */
function ByLink({ code, enter, seatKey }: Props & { seatKey: string }): JSX.Element {
  const { run, error } = useAction();
  const move = async (): Promise<void> => {
    const room = await call("join", { code, key: seatKey });
    rewriteAddress(`/r/${room.code}`);
    enter(room.code);
  };
  return (
    <Page title={t("your-seat", { code })}>
      <p>{t("seat-moves")}</p>
      <button type="button" class="primary big" onClick={() => run(move)}>
        {t("continue-here")}
      </button>
      <Problem message={error} />
    </Page>
  );
}

/** Asks once a second, until the host has answered. */
function ByClaim(props: Props & { name: string; giveUp: (why: string) => void }): JSX.Element {
  const { code, enter, name, giveUp } = props;
  const [claim, setClaim] = useState<number>();
  useEffect(() => {
    let timer: number | undefined;
    let isAsking = true;
    const ask = async (): Promise<void> => {
      const room = await call("join", { code, name, reclaim: true });
      if (!isAsking) return;
      if (room.seated) return enter(room.code);
      setClaim(room.claim);
      timer = window.setTimeout(askOrGiveUp, 1000);
    };
    const askOrGiveUp = (): void =>
      void ask().catch((failure: Error) => isAsking && giveUp(failure.message));
    askOrGiveUp();
    return () => {
      isAsking = false;
      clearTimeout(timer);
    };
  }, []);
  if (claim === undefined) return <Loading />;
  return (
    <Page title={t("waiting-for-answer")}>
      <p>{t("claim-sent", { name })}</p>
      <b class="code">{claim}</b>
      <button type="button" onClick={() => giveUp("")}>
        {t("cancel")}
      </button>
    </Page>
  );
}

function ByName({ code, enter, isLocked }: Props & { isLocked: boolean }): JSX.Element {
  const [name, setName] = useRemembered("name", "");
  const [isClaiming, setClaiming] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const { run, error } = useAction();
  const giveUp = (why: string): void => {
    setClaiming(false);
    setRefusal(why);
  };
  if (isClaiming) return <ByClaim code={code} enter={enter} name={name} giveUp={giveUp} />;
  const join = (): void => {
    setRefusal(undefined);
    run(async () => enter((await call("join", { code, name })).code));
  };
  const claim = (): void => setClaiming(true);
  return (
    <Page title={t("join-room", { code })}>
      <Form class="stack" onSubmit={isLocked ? claim : join}>
        {isLocked && <p>{t("locked-out")}</p>}
        <TextField label={t("your-name")} value={name} onChange={setName} />
        {!isLocked && <button class="primary big">{t("join")}</button>}
        <Problem message={refusal ?? error} />
        <button type="button" onClick={claim}>
          {t("ask-for-seat")}
        </button>
      </Form>
    </Page>
  );
}

export function Entrance({ code, enter }: Props): JSX.Element {
  const seatKey = IS_SITE ? undefined : /[\da-f]{32}/.exec(location.hash)?.[0];
  const { answer, error, code: refusal } = useAnswer("join", { code });
  useLayoutEffect(() => void (answer?.seated && enter(answer.code)), [answer]);

  if (refusal === "no-room" && IS_SITE)
    return <Notice title={t("no-such-game")} message={t("game-stays")} />;
  const isLocked = refusal === "room-locked";
  if (error && !isLocked) return <Notice title={t("no-way-in")} message={error} />;
  if (!isLocked && (!answer || answer.seated)) return <Loading />;
  const room = { code: code.toUpperCase(), enter };
  return seatKey ? (
    <ByLink {...room} seatKey={seatKey} />
  ) : (
    <ByName {...room} isLocked={isLocked} />
  );
}
