import type { JSX } from "preact";
import { useRules, useServer } from "../context";
import { Tutorial } from "../feel/Tutorial";
import { readLink } from "../links";
import { useAction } from "../net/api";
import { startSolo } from "../net/solo";
import { Loading, Notice, Page, Problem } from "../parts/Page";
import { useUsualTimes } from "../parts/SettingsFields";
import { remember } from "../storage";
import { t } from "../texts/texts";
import { describeRules, facts, timeName } from "../wording";

/** Where a link to a board leads. The clock waits for the button. */
export function Replay({ query }: { query: URLSearchParams }): JSX.Element {
  const { defaults } = useServer();
  const { run, isBusy, error } = useAction();
  const { board, settings, challenge, state } = readLink(query, useUsualTimes());
  const { language = defaults.language, rules = defaults.rules } = settings;
  // Where the link has no time, the server gives the rules their own.
  const usualSeconds = useRules(rules)?.seconds ?? 0;
  if (state === "damaged")
    return <Notice title={t("damaged-link")} message={t("why-link-damaged")} />;

  const rows = board.split("/").filter(Boolean).length;
  const about = facts(
    rows > 1 && t("rows", { count: rows }),
    describeRules({ rules, language }),
    timeName(settings.seconds ?? usualSeconds),
    settings.allow_offensive && t("offensive-counts"),
  );
  const play = async (): Promise<void> =>
    startSolo({ settings, board }, (code) => remember(`challenge-${code}`, challenge));
  return (
    <Page title={challenge ? t("challenge") : t("board-for-you")}>
      {challenge && <p>{t("challenge-score", { name: challenge.from, count: challenge.score })}</p>}
      <p class="quiet">{about}</p>
      <Tutorial />
      {state === "suspect" && <Problem message={t("link-suspect")} />}
      <button type="button" class="primary big" onClick={() => run(play)}>
        {t("play")}
      </button>
      <Problem message={error} />
      {isBusy && <Loading />}
    </Page>
  );
}
