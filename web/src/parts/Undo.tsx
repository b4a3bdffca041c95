import { createContext, type JSX } from "preact";
import { holdTaps } from "../taps";
import { t } from "../texts/texts";

/** What has just been done, and the way back. */
export interface Undoable {
  done: string;
  undo: () => void;
}

/** In a room: shows the way back for a while. */
export const OfferUndo = createContext<(last: Undoable) => void>(() => undefined);

/** A state from before something was destroyed. */
export interface Earlier<State> {
  done: string;
  state: State;
}

/**
 * The ways back after a change of `state`. One that destroys something says what it has `done`, and
 * adds to them. Any other change ends them.
 */
export function waysBack<State>(
  earlier: Earlier<State>[],
  state: State,
  next: State,
  done?: string,
): Earlier<State>[] {
  if (done !== undefined) holdTaps();
  if (JSON.stringify(next) === JSON.stringify(state)) return earlier;
  return done === undefined ? [] : [...earlier, { done, state }];
}

/** Goes back one step at a time. */
export function UndoSteps<State>(props: {
  earlier: Earlier<State>[];
  restore: (state: State, rest: Earlier<State>[]) => void;
}): JSX.Element {
  const { earlier, restore } = props;
  const last = earlier[earlier.length - 1];
  const undo = (): void => {
    holdTaps();
    if (last) restore(last.state, earlier.slice(0, -1));
  };
  return <Undo last={last && { done: last.done, undo }} />;
}

export function Undo({ last }: { last?: Undoable }): JSX.Element {
  return (
    <div class="undo" role="status">
      {last && (
        <>
          <bdi>{last.done}</bdi>
          <button type="button" onClick={last.undo}>
            {t("undo")}
          </button>
        </>
      )}
    </div>
  );
}
