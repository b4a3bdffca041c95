import type { JSX } from "preact";
import type { Request } from "../net/protocol";
import type { Session } from "../net/session";
import { t } from "../texts/texts";
import { capitalised } from "../wording";

function nameOfRequest(request: Request): string {
  return request.type === "word"
    ? request.word.toUpperCase()
    : t("request", { type: request.type });
}

/** What the server has not heard, and what it has refused. */
export function Banner({ session }: { session: Session }): JSX.Element {
  const names = [...new Set(session.waiting.map(nameOfRequest))];
  // More would cover the word box.
  const waiting = [
    ...names.slice(-2),
    ...(names.length > 2 ? [t("more", { count: names.length - 2 })] : []),
  ].join(", ");
  const lines = [
    !session.isOnline && t("reconnecting"),
    waiting && t("unsent", { waiting }),
    ...[session.error, session.notice].map((line) => line && `${capitalised(line)}.`),
  ];
  return (
    <div class="banner" role="status">
      {lines.filter(Boolean).join(" ") || undefined}
    </div>
  );
}
