import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { useRemembered, useServer, useSettings } from "../context";
import { Celebration } from "../feel/Celebration";
import { type Challenge, replayPath } from "../links";
import { useAction, useAnswer } from "../net/api";
import type { Results as Settled, Room } from "../net/protocol";
import type { InRoom } from "../net/session";
import { Invitation } from "../parts/Invitation";
import { startSolo } from "../net/solo";
import { Loading, Page, Problem } from "../parts/Page";
import { Review } from "../parts/Review";
import { LeaveButton, StartButton } from "../parts/RoomButtons";
import { Roster } from "../parts/Roster";
import { ShareText, useShareable } from "../parts/Share";
import { OfferUndo } from "../parts/Undo";
import { recall } from "../storage";
import { page, t } from "../texts/texts";
import { dayName, facts, listed } from "../wording";
import { isSolved, PuzzleSummary } from "./Puzzle";

interface Props extends InRoom {
  results: Settled;
}

function leadersOf({ lists, winners }: Settled): Settled["lists"] {
  return lists.filter(({ seat, leads }) => (winners.length > 0 ? winners.includes(seat) : leads));
}

function headline(room: Room, results: Settled): string {
  const { lists, winners } = results;
  if (room.puzzle) return isSolved(room.puzzle) ? t("puzzle-solved") : t("puzzle-words");
  if (lists.length === 1 && winners.length === 0)
    return t("points", { count: lists[0]?.points ?? 0 });
  const leaders = leadersOf(results);
  const prize = {
    prize: room.solo ? "solo" : winners.length > 0 ? "game" : "round",
    round: room.round_of_game,
  };
  const names =
    leaders.length > 3
      ? t("players", { count: leaders.length })
      : listed(leaders.map(({ name }) => name));
  if (leaders.length > 1) return t("they-share", { ...prize, names });
  return leaders[0]?.seat === room.you ? t("you-win", prize) : t("one-wins", { ...prize, names });
}

function hasWon(room: Room, results: Settled): boolean {
  if (room.puzzle) return isSolved(room.puzzle);
  const [leader, ...others] = leadersOf(results);
  return (
    leader?.seat === room.you &&
    others.length === 0 &&
    results.lists.length + results.winners.length > 1
  );
}

function Standings({ room, results }: Props): JSX.Element {
  const { target } = results.settings;
  const gone = results.lists
    .filter(({ seat }) => room.players.every(({ id }) => id !== seat))
    .map(({ seat, name, total }) => ({ id: seat, name, total, hasLeft: true }));
  return (
    <table class="card standings">
      <thead>
        <tr>
          <th>{t("column-player")}</th>
          <th>{t("column-round")}</th>
          <th>{target > 0 ? t("column-total-of", { target }) : t("column-total")}</th>
        </tr>
      </thead>
      <tbody>
        {[...room.players.map((player) => ({ ...player, hasLeft: false })), ...gone]
          .sort((a, b) => b.total - a.total)
          .map(({ id, name, total, hasLeft }) => {
            const list = results.lists.find(({ seat }) => seat === id);
            return (
              <tr key={id} class={id === room.you ? "you" : ""}>
                <th scope="row">
                  <bdi>{name}</bdi> {hasLeft && <small>{t("has-left")}</small>}
                </th>
                <td>
                  <bdi dir="ltr">{list ? `+${list.points.toLocaleString(page.locale)}` : "–"}</bdi>
                </td>
                <td>{total.toLocaleString(page.locale)}</td>
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}

function Solo({ room, results, session }: Props): JSX.Element {
  const [settings] = useSettings("settings");
  const [opponent] = useRemembered("opponent", "");
  const { run, isBusy, error } = useAction();
  const { answer: past } = useAnswer("history", {});
  const mine = results.lists.find(({ seat }) => seat === room.you);
  const words = new Set(mine?.words.map(({ word }) => word));
  const common = results.answers.filter((answer) => answer.common);
  const latest = past?.games[0];
  const isBest = words.size > 0 && latest?.notation === results.notation && latest.new_best;
  const challenge = recall<Challenge | undefined>(`challenge-${room.code}`, undefined);
  const lead = (mine?.raw_points ?? 0) - (challenge?.score ?? 0);
  return (
    <div class="summary">
      {session.hasJustEnded && !hasWon(room, results) && (isBest || (challenge && lead > 0)) && (
        <Celebration />
      )}
      <p>
        {room.day && `${facts(t("board-of-day"), dayName(room.day))}. `}
        {t("you-found", {
          count: words.size,
          found: common.filter(({ word }) => words.has(word)).length,
          common: common.length,
        })}{" "}
        {isBest && <b class="badge">{t("personal-best")}</b>}
        {challenge && (
          <b>
            {t("challenge-outcome", {
              name: challenge.from,
              score: challenge.score,
              lead: Math.abs(lead),
              outcome: ["lose", "draw", "win"][Math.sign(lead) + 1] ?? "",
            })}
          </b>
        )}
      </p>
      <button
        type="button"
        class="primary big"
        onClick={() => run(() => startSolo({ settings, opponent }))}
      >
        {t("play-again")}
      </button>
      <Problem message={error} />
      {isBusy && <Loading />}
    </div>
  );
}

function Standing(props: Props): JSX.Element {
  const { room, results, session } = props;
  return (
    <>
      <div class="summary">
        <Standings {...props} />
        <StartButton
          room={room}
          session={session}
          label={results.game_over ? t("new-game") : t("next-round")}
        />
      </div>
      {results.game_over && results.winners.length === 0 && <p class="quiet">{t("new-scale")}</p>}
      <details>
        <summary>{t("room-details")}</summary>
        <div class="stack">
          <Roster room={room} session={session} />
          <Invitation room={room} session={session} />
        </div>
      </details>
    </>
  );
}

function Links({ room, results }: Props): JSX.Element {
  const { longest_name } = useServer();
  const [from, setFrom] = useRemembered("name", "");
  const score = results.lists.find(({ seat }) => seat === room.you)?.raw_points;
  const hasOwnLength = room.players.some(({ id, min_length }) => id === room.you && min_length > 0);
  const { notation, settings } = results;
  const plain = useShareable(replayPath(notation, settings));
  const challenge = useShareable(
    replayPath(notation, settings, { from: from.trim(), score: score ?? 0 }),
  );
  return (
    <>
      <ShareText label={t("replay-link")} text={plain.url} />
      {score !== undefined && !hasOwnLength && (
        <details>
          <summary>{t("challenge-friend", { score })}</summary>
          <div class="stack">
            <label class="field">
              <span>{t("from")}</span>
              <input
                maxLength={longest_name}
                value={from}
                onInput={(event) => setFrom(event.currentTarget.value)}
              />
            </label>
            <ShareText label={t("challenge-link")} text={challenge.url} />
          </div>
        </details>
      )}
    </>
  );
}

export function Results(props: Props): JSX.Element {
  const { room, results, session } = props;
  const offerUndo = useContext(OfferUndo);
  const lists = [...results.lists].sort(
    (a, b) => Number(b.seat === room.you) - Number(a.seat === room.you) || b.points - a.points,
  );
  const accept = (word: string): void => {
    session.send({ type: "accept", word });
    offerUndo({
      done: t("is-accepted", { word }),
      undo: () => session.send({ type: "take-back", word }),
    });
  };
  // One may have counted, with only its verdict lost.
  const late = session
    .lateIn(room.round)
    .filter((word) => lists[0]?.words.every((entry) => entry.word !== word));
  const isComputerAhead = lists.some(({ computer }) => computer) && results.cut_short;
  return (
    <Page
      title={headline(room, results)}
      kind="wide"
      actions={!room.solo && <LeaveButton room={room} session={session} />}
    >
      {session.hasJustEnded && hasWon(room, results) && <Celebration />}
      {late.length > 0 && <Problem message={t("too-late", { words: late.join(", ") })} />}
      {room.puzzle ? (
        <PuzzleSummary room={room} results={results} progress={room.puzzle} />
      ) : room.solo ? (
        <Solo {...props} />
      ) : (
        <Standing {...props} />
      )}
      {isComputerAhead && <p class="quiet">{t("computer-ahead")}</p>}
      <Review
        board={results.board}
        bonuses={results.bonuses}
        answers={results.answers}
        lists={lists}
        settings={results.settings}
        isSolo={room.solo}
        isPuzzle={room.puzzle !== undefined}
        accept={!room.solo && session.isHost ? accept : undefined}
      >
        {!room.puzzle && <Links {...props} />}
      </Review>
    </Page>
  );
}
