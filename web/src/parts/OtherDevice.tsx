import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../net/api";
import { t } from "../texts/texts";
import { Problem } from "./Page";
import { QrCode, ShareText, useShareable } from "./Share";

/** The seat's secret is fetched only when it is asked for, so that a shared screen never shows it. */
export function OtherDevice({ code }: { code: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { answer, error } = useAnswer("seat-key", isOpen ? { code } : undefined);
  // After a #, it reaches no proxy's log.
  const { url } = useShareable(`/r/${code}#${answer?.key}`);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("other-device")}</summary>
      <Problem message={error} />
      {answer && (
        <div class="stack">
          <div class="invitation">
            <QrCode url={url} />
            <p>{t("seat-link-warning")}</p>
          </div>
          <ShareText label={t("seat-link")} text={url} />
        </div>
      )}
    </details>
  );
}
