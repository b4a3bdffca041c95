import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { trace } from "../board/path";
import { useAnswer } from "../net/api";
import type { Answer, Bonuses, SeatedList, Settings, TalliedList, Tiles } from "../net/protocol";
import { t, translated } from "../texts/texts";
import { listed, shown } from "../wording";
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
        <p lang="en" dir="ltr">
          <i>
            {headword === word.toLowerCase() ? part_of_speech : `${headword}, ${part_of_speech}`}
          </i>{" "}
          {meaning}
        </p>
      ))}
      {answer?.definitions.length === 0 && settings.language === "en" && (
        <p class="quiet">{t("no-meaning")}</p>
      )}
    </>
  );
}

function List({
  list,
  answers,
  choose,
  accept,
}: {
  list: AnyList;
  answers: Answer[];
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
  const item = (entry: TalliedList["words"][number]): JSX.Element => {
    const { word, points, reason, phrase, verdict } = entry;
    const best = answers.find((answer) => answer.word === word)?.points ?? points;
    return (
      <li>
        <button type="button" onClick={() => choose(word)}>
          {reason ? <s>{shown(entry)}</s> : <b>{shown(entry)}</b>}
          {hints.includes(word) && <small>{t("with-hint")}</small>}
          {reason ? (
            <small class={verdict === "shared" && list.seat ? "unseen" : ""}>
              {translated(reason, phrase)}
            </small>
          ) : (
            <span>{points}</span>
          )}
          {!reason && points < best && (
            <small class="aside">{t("lesser-path", { count: best })}</small>
          )}
        </button>
      </li>
    );
  };
  return (
    <section class="card list" aria-label={t("words-of", { name: list.name })}>
      <h3>
        <bdi>{list.name}</bdi> <span>{list.points}</span>
      </h3>
      {hints.length > 0 && <p class="quiet">{t("hints", { count: hints.length })}</p>}
      {extra_points > 0 && <p class="quiet">{t("handicap", { count: extra_points })}</p>}
      {sorted.length + refused.length === 0 && <p class="quiet">{t("no-words")}</p>}
      <ul>
        {scoring.map(item)}
        {hidden.length > 0 && (
          <li class="more">
            <button type="button" onClick={() => setOpen(true)}>
              {t("more", { count: hidden.length })}
            </button>
          </li>
        )}
        {notable.map(item)}
        {refused.map((word) => (
          <li key={word} class="refused">
            <span>
              {word} {!accept && <small>{t("not-listed")}</small>}
            </span>
            {accept && (
              <button
                type="button"
                aria-label={t("accept-word", { word })}
                onClick={() => accept(word)}
              >
                {t("accept")}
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
  const bestKind = best?.common ? "common" : isPuzzle ? "bonus" : "any";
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
          aria-label={t("chosen-word")}
        >
          {!picked && answer && (
            <small>
              {seekers.length > 1
                ? t("best-unfound", { kind: bestKind })
                : lists.length > 0 && (!isPuzzle || best?.common)
                  ? t("best-missed", { kind: bestKind })
                  : t("best", { kind: bestKind })}
            </small>
          )}
          <h2>
            <bdi>{answer ? shown(answer) : chosen}</bdi>{" "}
            {answer && (
              <small>{t(bonuses ? "best-path-points" : "points", { count: answer.points })}</small>
            )}
          </h2>
          {answer?.spellings?.[1] && <p dir="auto">{answer.spellings.join(", ")}</p>}
          {lists.length > 1 && finders.length > 0 && (
            <p class="quiet">{t("written-by", { names: listed(finders) })}</p>
          )}
          {answer && <Meaning word={answer.word} settings={settings} />}
        </div>
      </div>
      <div class="stack">
        {hasShared && <p class="quiet">{t("cancelling")}</p>}
        {lists.length > 0 && (
          <div class="lists">
            {lists.map((list) => (
              <List list={list} answers={answers} choose={choose} accept={accept} />
            ))}
          </div>
        )}
        {common.length > 0 && (
          <h2>
            {lists.length > 0 ? t("missed") : t("word-list")}{" "}
            <small>{t("common-count", { count: common.length })}</small>
          </h2>
        )}
        <Words answers={common} chosen={chosen} choose={choose} />
        {obscure.length > 0 && (
          <details>
            <summary>
              {t(isPuzzle ? "other-bonus-words" : "obscure-words", { count: obscure.length })}
            </summary>
            <Words answers={obscure} chosen={chosen} choose={choose} />
          </details>
        )}
        {children}
      </div>
    </div>
  );
}
