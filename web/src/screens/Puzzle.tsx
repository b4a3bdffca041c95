// The day's puzzle: every common word of a board, with no clock.

import type { JSX } from "preact";
import { useAnswer } from "../net/api";
import type { PuzzleProgress, Results, Room } from "../net/protocol";
import { ShareText, useShareable } from "../parts/Share";
import { Link } from "../router";
import { counted, puzzleName } from "../wording";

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
  const { url } = useShareable(
    progress.link ?? `/puzzle?language=${room.settings.language}&day=${room.day}`,
  );
  const sum = (field: "words" | "found"): number =>
    progress.lengths.reduce((all, row) => all + row[field], 0);
  const { words = [], hints = [] } = results.lists[0] ?? {};
  const facts = [
    `${sum("found")} of ${counted(sum("words"), "word")}`,
    counted(words.length - sum("found"), "bonus word"),
    counted(hints.length, "hint"),
    isSolved(progress) && streak > 0 && `${counted(streak, "day")} in a row`,
  ]
    .filter(Boolean)
    .join(" · ");
  const bars = progress.lengths.map(({ letters, words: all, found }) => {
    const filled = Math.floor((5 * found) / all);
    return `${letters} ${"🟩".repeat(filled)}${"⬜".repeat(5 - filled)}`;
  });
  return (
    <div class="stack">
      <p>
        {facts}. <Link href={`/puzzles?language=${room.settings.language}`}>More puzzles</Link>
      </p>
      <ShareText
        label="Result to share"
        text={[puzzleName(room.day, progress.title), facts, ...bars, url].join("\n")}
      />
    </div>
  );
}
