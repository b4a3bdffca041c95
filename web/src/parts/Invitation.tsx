import type { JSX } from "preact";
import type { InRoom } from "../net/session";
import { t } from "../texts/texts";
import { QrCode, ShareText, useShareable } from "./Share";

export function Invitation({ room: { code, locked }, session }: InRoom): JSX.Element {
  const { url, isReachable } = useShareable(`/r/${code}`);
  const lock = session.isHost && (
    <button type="button" onClick={() => session.send({ type: locked ? "unlock" : "lock" })}>
      {locked ? t("unlock") : t("lock")}
    </button>
  );
  if (locked)
    return (
      <section class="card stack" aria-label={t("invitation")}>
        <p role="status">{t("is-locked")}</p>
        {lock}
      </section>
    );
  return (
    <section class="card stack" aria-label={t("invitation")}>
      <div class="invitation">
        <QrCode url={url} />
        <p>
          {t("scan-to-join")} <b class="code">{code}</b>
        </p>
      </div>
      <ShareText label={t("link")} text={url} />
      {!isReachable && (
        <p class="quiet">
          {t("only-this-computer")} <code>boggle serve --lan</code>
        </p>
      )}
      {lock}
    </section>
  );
}
