import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useRemembered, useServer, useSettings } from "../context";
import { call, useAction } from "../net/api";
import type { Paper as Settled, Settings } from "../net/protocol";
import { Form, literal } from "../parts/fields";
import { Loading, Page, Problem } from "../parts/Page";
import { Review } from "../parts/Review";
import { SettingsFields } from "../parts/SettingsFields";
import { capitalised, counted, listed } from "../wording";

const blank = { name: "", words: "" };

function verdictOn({ lists, answers }: Settled): string {
  const possible = answers.reduce((sum, { points }) => sum + points, 0);
  if (lists.length === 0)
    return `${counted(answers.length, "word")}, ${counted(possible, "point")}`;
  const leaders = lists.filter(({ leads }) => leads);
  const verb = lists.length === 1 ? "ends" : leaders.length > 1 ? "draw" : "wins";
  return `${listed(leaders.map(({ name }) => name))} ${verb} with ${counted(leaders[0]?.points ?? 0, "point")}`;
}

function Outcome({ settled, settings }: { settled: Settled; settings: Settings }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    heading.current?.scrollIntoView();
  }, []);
  return (
    <>
      <h2 ref={heading} tabIndex={-1} class="outcome">
        {verdictOn(settled)}
      </h2>
      {settled.notes.map((note) => (
        <p class="quiet">{capitalised(note)}.</p>
      ))}
      <Review {...settled} settings={settings} />
    </>
  );
}

/** For a game with real dice. What is typed is kept through a reload. */
export function Paper(): JSX.Element {
  const { most_players, longest_name } = useServer();
  const [settings, change] = useSettings("paper-settings");
  const [board, setBoard] = useRemembered("paper-board", "");
  const [players, setPlayers] = useRemembered("paper-players", [blank, blank]);
  const [outcome, setOutcome] = useState<{ settled: Settled; settings: Settings }>();
  const { run, isBusy, error } = useAction();

  const edit = (place: number, edited: Partial<typeof blank>): void =>
    setPlayers(players.map((player, i) => (i === place ? { ...player, ...edited } : player)));
  const settle = async (): Promise<void> => {
    setOutcome(undefined);
    const named = players.map(({ name, words }, i) => ({
      name: name.trim() || `Player ${i + 1}`,
      words,
    }));
    setOutcome({
      settings,
      settled: await call("paper", {
        board,
        settings,
        players: named.filter(({ words }) => words.trim()),
      }),
    });
  };
  const nextRound = (): void => {
    setBoard("");
    setPlayers(players.map(({ name }) => ({ name, words: "" })));
    setOutcome(undefined);
  };

  return (
    <Page title="Settle a paper game" kind="wide">
      <Form class="stack" onSubmit={() => run(settle)}>
        <div class="card paper-board">
          <label class="field">
            <span>The board, a row a line (Q is Qu)</span>
            <textarea
              {...literal}
              required
              rows={5}
              placeholder={"NEEA\nBART\nTIEN\nTREF"}
              value={board}
              onInput={(event) => setBoard(event.currentTarget.value)}
            />
          </label>
          <SettingsFields settings={settings} onChange={change} isForPaper />
        </div>
        <div class="paper-lists">
          {players.map(({ name, words }, place) => (
            <div class="card stack">
              <input
                aria-label={`Name of player ${place + 1}`}
                placeholder={`Player ${place + 1}`}
                maxLength={longest_name}
                value={name}
                onInput={(event) => edit(place, { name: event.currentTarget.value })}
              />
              <textarea
                {...literal}
                aria-label={`Words of player ${place + 1}`}
                placeholder="Their words, or nothing to just see the board's"
                rows={4}
                value={words}
                onInput={(event) => edit(place, { words: event.currentTarget.value })}
              />
            </div>
          ))}
        </div>
        <div class="buttons">
          <button class="primary">Show words and scores</button>
          <button
            type="button"
            disabled={players.length === most_players}
            onClick={() => setPlayers([...players, blank])}
          >
            Add a player
          </button>
          {outcome && (
            <button type="button" onClick={nextRound}>
              Clear for the next round
            </button>
          )}
        </div>
        <Problem message={error} />
        {isBusy && <Loading />}
      </Form>
      {outcome && <Outcome {...outcome} />}
    </Page>
  );
}
