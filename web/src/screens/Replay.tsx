import type { JSX } from "preact";
import { useServer } from "../context";
import { useAction } from "../net/api";
import { Loading, Page, Problem } from "../parts/Page";
import { nameOf, timeName } from "../wording";
import { startSolo } from "./Home";

/** Where a link to a board leads. The clock waits for the button. */
export function Replay({ query }: { query: URLSearchParams }): JSX.Element {
  const { defaults, rules: presets } = useServer();
  const { run, isBusy, error } = useAction();

  const language = query.get("language") ?? defaults.language;
  const rules = query.get("rules") ?? defaults.rules;
  // Where the link has no time, the server gives the rules their own.
  const seconds = query.has("seconds") ? Number(query.get("seconds")) : undefined;
  const shownSeconds = seconds ?? presets.find(({ name }) => name === rules)?.seconds ?? 0;
  const settings = { language, rules, seconds };
  return (
    <Page title="A board for you">
      <p class="quiet">{[nameOf(rules), timeName(shownSeconds), nameOf(language)].join(" · ")}</p>
      <button
        type="button"
        class="primary big"
        onClick={() => run(() => startSolo({ settings, board: query.get("board") ?? "" }))}
      >
        Play
      </button>
      <Problem message={error} />
      {isBusy && <Loading />}
    </Page>
  );
}
