import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { InRoom } from "../net/session";
import { holdTaps } from "../taps";
import { t } from "../texts/texts";

/** Asks the host whether another browser may have a seat. */
export function Claims({ room, session }: InRoom): JSX.Element | null {
  const [{ claim, seat } = {}] = room.claims;
  useLayoutEffect(() => void (claim && holdTaps()), [claim]);
  if (claim === undefined) return null;
  const name = room.players.find(({ id }) => id === seat)?.name ?? "";
  return (
    <section class="claim card" role="alert" aria-label={t("claim")}>
      <p>
        {t("claim-question", { name })} <b>{claim}</b>
      </p>
      <button type="button" onClick={() => session.send({ type: "allow", claim })}>
        {t("allow")}
      </button>
      <button type="button" onClick={() => session.send({ type: "deny", claim })}>
        {t("refuse")}
      </button>
    </section>
  );
}
