import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { trace } from "../board/path";
import { useAnswer } from "../net/api";
import type { Answer, Bonuses, SeatedList, Settings, TalliedList, Tiles } from "../net/protocol";
import { counted } from "../wording";
import { Words } from "./Words";

type AnyList = TalliedList & Partial<SeatedList>;

interface Props {
  board: Tiles;
  bonuses: Bonuses;
  answers: Answer[];
  lists: AnyList[];
  settings: Settings;
  /** Alone or against the computer, what is missed is what the first list lacks. */
  isSolo?: boolean;
  /** Its obscure words are bonus words, which nobody is said to miss. */
  isPuzzle?: boolean;
  /** For a host: counts a word that the list lacks. */
  accept?: (word: string) => void;
  /** Shown last. */
  children?: ComponentChildren;
}

const shortList = 12;

type Choose = (word: string) => void;

function Meaning({ word, settings }: { word: string; settings: Settings }): JSX.Element {
  const { answer } = useAnswer("define", { word, settings });
  return (
    <>
      {answer?.definitions.slice(0, 4).map(({ headword, part_of_speech, meaning }) => (
        <p>
          <i>
            {headword === word.toLowerCase() ? part_of_speech : `${headword}, ${part_of_speech}`}
          </i>{" "}
          {meaning}
        </p>
      ))}
      {answer?.definitions.length === 0 && settings.language === "en" && (
        <p class="quiet">
          No meaning is on file. The glossary has most nouns, verbs and adjectives, but few small
          words.
        </p>
      )}
    </>
  );
}

function List({
  list,
  choose,
  accept,
}: {
  list: AnyList;
  choose: Choose;
  accept?: Choose;
}): JSX.Element {
  const sorted = [...list.words].sort(
    (a, b) => b.points - a.points || b.word.length - a.word.length,
  );
  const { refused = [], hints = [], extra_points = 0 } = list;
  // Struck and hinted words are the ones that people talk about, so they are never folded away.
  const notable = sorted.filter(({ word, reason }) => reason !== undefined || hints.includes(word));
  const scoring = sorted.filter((entry) => !notable.includes(entry));
  const [isOpen, setOpen] = useState(false);
  const hidden = isOpen || scoring.length <= shortList + 2 ? [] : scoring.splice(shortList);
  const item = ({ word, points, reason, verdict }: TalliedList["words"][number]): JSX.Element => (
    <li>
      <button type="button" onClick={() => choose(word)}>
        {reason ? <s>{word}</s> : <b>{word}</b>}
        {hints.includes(word) && <small>with a hint</small>}
        {reason ? (
          <small class={verdict === "shared" && list.seat ? "unseen" : ""}>{reason}</small>
        ) : (
          <span>{points}</span>
        )}
      </button>
    </li>
  );
  return (
    <section class="card list" aria-label={`Words of ${list.name}`}>
      <h3>
        <bdi>{list.name}</bdi> <span>{list.points}</span>
      </h3>
      {hints.length > 0 && <p class="quiet">{counted(hints.length, "hint")}</p>}
      {extra_points > 0 && <p class="quiet">Handicap +{extra_points}</p>}
      {sorted.length + refused.length === 0 && <p class="quiet">No words</p>}
      <ul>
        {scoring.map(item)}
        {hidden.length > 0 && (
          <li class="more">
            <button type="button" onClick={() => setOpen(true)}>
              {hidden.length} more
            </button>
          </li>
        )}
        {notable.map(item)}
        {refused.map((word) => (
          <li key={word} class="refused">
            <span>
              {word} {!accept && <small>not in the list</small>}
            </span>
            {accept && (
              <button type="button" aria-label={`Accept ${word}`} onClick={() => accept(word)}>
                Accept
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A board that has been played: who found what, and what nobody did. */
export function Review({
  board,
  bonuses,
  answers,
  lists,
  settings,
  isSolo,
  isPuzzle,
  accept,
  children,
}: Props): JSX.Element {
  const seekers = isSolo ? lists.slice(0, 1) : lists;
  const found = new Set(seekers.flatMap((list) => list.words.map(({ word }) => word)));
  const missed = answers.filter(({ word }) => !found.has(word));
  const common = missed.filter((answer) => answer.common);
  const obscure = missed.filter((answer) => !answer.common);
  const [picked, choose] = useState<string>();
  const best = missed[0];
  const bestKind = best?.common ? "Best common word" : isPuzzle ? "Best bonus word" : "Best word";
  const chosen = picked ?? best?.word;
  const answer = answers.find(({ word }) => word === chosen);
  const finders = lists
    .filter((list) => list.words.some(({ word }) => word === chosen))
    .map(({ name }) => name);
  const hasShared = lists.some(({ words }) => words.some(({ verdict }) => verdict === "shared"));

  return (
    <div class="review">
      <div class="lens">
        <Board
          tiles={board}
          bonuses={bonuses}
          path={answer?.path ?? trace(board, chosen ?? "").path}
        />
        <div
          class="meaning"
          aria-live="polite"
          tabIndex={0}
          role="region"
          aria-label="The chosen word"
        >
          {!picked && answer && (
            <small>
              {seekers.length > 1
                ? `${bestKind} that nobody found`
                : lists.length > 0 && (!isPuzzle || best?.common)
                  ? `${bestKind} that you missed`
                  : bestKind}
            </small>
          )}
          <h2>
            <bdi>{chosen}</bdi> {answer && <small>{counted(answer.points, "point")}</small>}
          </h2>
          {answer?.spellings && <p dir="auto">{answer.spellings.join(", ")}</p>}
          {lists.length > 1 && finders.length > 0 && (
            <p class="quiet">Written by {finders.join(", ")}</p>
          )}
          {answer && <Meaning word={answer.word} settings={settings} />}
        </div>
      </div>
      <div class="stack">
        {hasShared && <p class="quiet">A word that two players found is struck from both lists.</p>}
        {lists.length > 0 && (
          <div class="lists">
            {lists.map((list) => (
              <List list={list} choose={choose} accept={accept} />
            ))}
          </div>
        )}
        {common.length > 0 && (
          <h2>
            {lists.length > 0 ? "Missed" : "Words"}{" "}
            <small>{counted(common.length, "common word")}</small>
          </h2>
        )}
        <Words answers={common} chosen={chosen} choose={choose} />
        {obscure.length > 0 && (
          <details>
            <summary>
              {counted(obscure.length, isPuzzle ? "other bonus word" : "obscure word")}
            </summary>
            <Words answers={obscure} chosen={chosen} choose={choose} />
          </details>
        )}
        {children}
      </div>
    </div>
  );
}
