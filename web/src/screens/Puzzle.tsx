// How far a player has come with a puzzle: every common word of a board, with no clock.

import type { JSX } from "preact";
import { useAnswer } from "../net/api";
import type { PuzzleProgress, Results, Room } from "../net/protocol";
import { ShareText, useShareable } from "../parts/Share";
import { t } from "../texts/texts";
import { facts, puzzleName } from "../wording";
import { OtherPuzzles } from "./PuzzleArchive";

/** The share of the words at which each rank starts. */
const ranks = [0, 0.1, 0.25, 0.45, 0.65, 0.85, 1];

function standing({ lengths }: PuzzleProgress): {
  found: number;
  words: number;
  rank: number;
  toNext: number;
} {
  const sum = (field: "words" | "found"): number =>
    lengths.reduce((all, row) => all + row[field], 0);
  const [found, words] = [sum("found"), sum("words")];
  const starts = ranks.map((share) => Math.ceil(share * words));
  const rank = starts.filter((start) => start <= found).length - 1;
  return { found, words, rank, toNext: (starts[rank + 1] ?? found) - found };
}

export function isSolved(progress: PuzzleProgress): boolean {
  return standing(progress).toNext === 0;
}

export function Rank({ progress }: { progress: PuzzleProgress }): JSX.Element {
  const { rank, toNext } = standing(progress);
  return (
    <p class="rank" aria-live="polite">
      <b key={rank} class="badge">
        {t("rank", { rank })}
      </b>{" "}
      {toNext > 0 && (
        <small>{t("to-next-rank", { count: toNext, rank: t("rank", { rank: rank + 1 }) })}</small>
      )}
    </p>
  );
}

export function Lengths({ progress }: { progress: PuzzleProgress }): JSX.Element {
  return (
    <ul class="lengths" aria-label={t("by-length")}>
      {progress.lengths.map(({ letters, words, found }) => (
        <li class={found === words ? "whole" : ""}>
          <small>{t("letters", { count: letters })}</small> {found}/{words}
        </li>
      ))}
    </ul>
  );
}

/** It ends with a result to share, which has no word and no letter of the board. */
export function PuzzleSummary(props: {
  room: Room;
  results: Results;
  progress: PuzzleProgress;
}): JSX.Element {
  const { room, results, progress } = props;
  const { language } = room.settings;
  const { streak = 0 } = useAnswer("history", {}).answer ?? {};
  const { url } = useShareable(progress.link ?? `/puzzle?language=${language}&day=${room.day}`);
  const { found, words: all, rank } = standing(progress);
  const { words = [], hints = [] } = results.lists[0] ?? {};
  const result = facts(
    t("rank", { rank }),
    t("words-found", { found, count: all }),
    t("bonus-words", { count: words.length - found }),
    t("hints", { count: hints.length }),
    isSolved(progress) && streak > 0 && t("streak", { count: streak }),
  );
  const bars = progress.lengths.map((row) => {
    const filled = Math.floor((5 * row.found) / row.words);
    return `${row.letters} ${"🟩".repeat(filled)}${"⬜".repeat(5 - filled)}`;
  });
  return (
    <div class="stack">
      <p>{result}</p>
      <OtherPuzzles language={language} />
      <ShareText
        label={t("result-to-share")}
        text={[puzzleName(room.day, progress.title), result, ...bars, url].join("\n")}
      />
    </div>
  );
}
