import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type Landing } from "../board/Board";
import { fold, spell, trace } from "../board/path";
import { useRules } from "../context";
import { signals } from "../feel/signals";
import { hashOf } from "../hash";
import type { Cell, Hand, Room, Tiles } from "../net/protocol";
import type { InRoom } from "../net/session";
import { recall } from "../storage";
import { t } from "../texts/texts";
import { Form, literal } from "./fields";

/** From 1 to 4, whatever the scale of the rules' points. The `target` is that of the rules. */
export function worthOf(points: number, target: number): number {
  return Math.min(1 + Math.round(Math.log2(Math.max((points * 50) / target, 1))), 4);
}

/** Against other people, it tells only of the player's own words. */
function useStateOfWord(room: Room, hand: Hand, word: string): string | undefined {
  const isChallenge = useMemo(() => recall(`challenge-${room.code}`, false), [room.code]);
  if (hand.words.some((entry) => entry.word === word)) return "found";
  if (!hand.word_hashes || isChallenge || word === "") return undefined;
  return hand.word_hashes.includes(hashOf(word)) ? "new" : "none";
}

/** The board and the text box, which always show the same word. */
export function WordEntry({
  room,
  session,
  hand,
  tiles,
}: InRoom & { hand: Hand; tiles: Tiles }): JSX.Element {
  const none = { text: "", path: [] as Cell[], isWhole: true, isTyped: true };
  const [{ text, path, isWhole, isTyped }, setWord] = useState(none);
  const { letter_values: letterValues, target = 1 } = useRules(room.settings.rules) ?? {};
  const input = useRef<HTMLInputElement>(null);
  const state = useStateOfWord(room, hand, fold(text, hand.folds));

  useEffect(() => {
    // On a phone the keyboard would cover the board.
    if (navigator.maxTouchPoints === 0) input.current?.focus();
    const takeKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") setWord(none);
      const isForText = /^\p{L}$/u.test(event.key) || event.key === "Backspace";
      if (isForText && !event.ctrlKey && !event.metaKey) input.current?.focus();
    };
    addEventListener("keydown", takeKey);
    return () => removeEventListener("keydown", takeKey);
  }, []);

  const { feedback } = session;
  const answered = useRef(feedback);
  const lastTouched = useRef<Cell[]>([]);
  const [landing, setLanding] = useState<Landing>();
  useEffect(() => {
    if (!feedback || feedback === answered.current) return;
    const { word, points } = feedback;
    if (points === undefined) return signals.refused();
    const worth = worthOf(points, target);
    const isTouched = spell(tiles, lastTouched.current) === word;
    setLanding({ path: isTouched ? lastTouched.current : trace(tiles, word).path, worth });
    signals.found(worth);
  }, [feedback]);

  const send = (word: string, touched?: Cell[]): void => {
    lastTouched.current = touched ?? [];
    if (word.trim() !== "")
      session.send({ type: "word", word: word.trim(), path: hand.bonuses ? touched : undefined });
    setWord(none);
    // Keys can come faster than redraws.
    if (input.current) input.current.value = "";
  };
  const type = (typed: string): void => {
    if (typed.endsWith(" ")) send(typed);
    else setWord({ text: typed, isTyped: true, ...trace(tiles, fold(typed, hand.folds)) });
  };
  const player = {
    choose: (chosen: Cell[]) =>
      setWord({ text: spell(tiles, chosen), path: chosen, isWhole: true, isTyped: false }),
    send: (chosen: Cell[]) => send(spell(tiles, chosen), chosen),
  };
  return (
    <>
      <Form
        class="entry"
        onSubmit={() => send(input.current?.value ?? "", isTyped ? undefined : path)}
      >
        <div class="word" data-state={state}>
          <input
            {...literal}
            ref={input}
            aria-label={t("word")}
            dir={text ? "auto" : undefined}
            lang={room.settings.language}
            aria-invalid={!isWhole}
            placeholder={t("type-tap-drag")}
            enterKeyHint="send"
            maxLength={64}
            value={text}
            onInput={(event) => type(event.currentTarget.value)}
          />
          {state && <small>{t("word-state", { state })}</small>}
        </div>
        <button type="button" aria-label={t("clear")} onClick={() => setWord(none)}>
          ×
        </button>
        <button class="primary">{t("enter")}</button>
      </Form>
      <Board
        tiles={tiles}
        bonuses={hand.bonuses}
        letterValues={letterValues}
        path={path}
        state={state}
        landing={landing}
        faded={room.puzzle?.used_up}
        marked={hand.hints.map(({ cell }) => cell)}
        player={player}
      />
    </>
  );
}
