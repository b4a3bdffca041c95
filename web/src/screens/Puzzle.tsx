// The day's puzzle: every common word of a board, with no clock.

import type { JSX } from "preact";
import { useServer, useSettings } from "../context";
import { useAction, useAnswer } from "../net/api";
import type { PuzzleProgress, Results, Room } from "../net/protocol";
import { Loading, Page, Problem } from "../parts/Page";
import { ShareText, useShareable } from "../parts/Share";
import { counted, dayName } from "../wording";
import { startSolo } from "./Home";

export function Lengths({ progress }: { progress: PuzzleProgress }): JSX.Element {
  return (
    <ul class="lengths" aria-label="Words by length">
      {progress.lengths.map(({ letters, words, found }) => (
        <li class={found === words ? "whole" : ""}>
          <small>{letters} letters</small> {found}/{words}
        </li>
      ))}
    </ul>
  );
}

export function isSolved({ lengths }: PuzzleProgress): boolean {
  return lengths.every(({ words, found }) => found === words);
}

/** It ends with a result to share, which has no word and no letter of the board. */
export function PuzzleSummary(props: {
  room: Room;
  results: Results;
  progress: PuzzleProgress;
}): JSX.Element {
  const { room, results, progress } = props;
  const { streak = 0 } = useAnswer("history", {}).answer ?? {};
  const { url } = useShareable(`/puzzle?language=${room.settings.language}`);
  const sum = (field: "words" | "found"): number =>
    progress.lengths.reduce((all, row) => all + row[field], 0);
  const { words = [], hints = [] } = results.lists[0] ?? {};
  const facts = [
    `${sum("found")} of ${counted(sum("words"), "word")}`,
    counted(words.length - sum("found"), "bonus word"),
    counted(hints.length, "hint"),
    isSolved(progress) && `${counted(streak, "day")} in a row`,
  ]
    .filter(Boolean)
    .join(" · ");
  const bars = progress.lengths.map(({ letters, words: all, found }) => {
    const filled = Math.floor((5 * found) / all);
    return `${letters} ${"🟩".repeat(filled)}${"⬜".repeat(5 - filled)}`;
  });
  return (
    <div class="stack">
      <p>{facts}. There is a new one tomorrow.</p>
      <ShareText
        label="Result to share"
        text={[`Boggle puzzle of ${dayName(room.day)}`, facts, ...bars, url].join("\n")}
      />
    </div>
  );
}

/** Where a shared result leads. */
export function PuzzleLink({ query }: { query: URLSearchParams }): JSX.Element {
  const { today } = useServer();
  const [settings] = useSettings("settings");
  const { run, isBusy, error } = useAction();
  const language = query.get("language") ?? settings.language;
  return (
    <Page title={`Puzzle of ${dayName(today)}`}>
      <p>
        Find every common word of four letters or more. There is no clock, and a tile fades once it
        is used up.
      </p>
      <button
        type="button"
        class="primary big"
        onClick={() => run(() => startSolo({ settings: { language }, puzzle: true }))}
      >
        Play
      </button>
      <Problem message={error} />
      {isBusy && <Loading />}
    </Page>
  );
}
