import type { JSX } from "preact";
import { useRules, useServer } from "../context";
import { readLink } from "../links";
import { useAction } from "../net/api";
import { Loading, Notice, Page, Problem } from "../parts/Page";
import { useUsualTimes } from "../parts/SettingsFields";
import { remember } from "../storage";
import { counted, describeRules, timeName } from "../wording";
import { startSolo } from "./Home";

/** Where a link to a board leads. The clock waits for the button. */
export function Replay({ query }: { query: URLSearchParams }): JSX.Element {
  const { defaults } = useServer();
  const { run, isBusy, error } = useAction();
  const { board, settings, challenge, state } = readLink(query, useUsualTimes());
  const { language = defaults.language, rules = defaults.rules } = settings;
  // Where the link has no time, the server gives the rules their own.
  const usualSeconds = useRules(rules)?.seconds ?? 0;
  if (state === "damaged")
    return (
      <Notice
        title="A damaged link"
        message="this link was cut short or changed; ask for it again"
      />
    );

  const rows = board.split("/").filter(Boolean).length;
  const facts = [
    rows > 1 && counted(rows, "row"),
    describeRules({ rules, language }),
    timeName(settings.seconds ?? usualSeconds),
    settings.allow_offensive && "Slurs and obscenities count",
  ];
  const play = async (): Promise<void> =>
    startSolo({ settings, board }, (code) => remember(`challenge-${code}`, challenge));
  return (
    <Page title={challenge ? "A challenge" : "A board for you"}>
      {challenge && (
        <p>
          <bdi>{challenge.from}</bdi> scored {counted(challenge.score, "point")} on this board.
        </p>
      )}
      <p class="quiet">{facts.filter(Boolean).join(" · ")}</p>
      {state === "suspect" && (
        <Problem message="this link looks cut short, so it may not be the game that was meant" />
      )}
      <button type="button" class="primary big" onClick={() => run(play)}>
        Play
      </button>
      <Problem message={error} />
      {isBusy && <Loading />}
    </Page>
  );
}
