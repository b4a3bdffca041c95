// The boards that a player may have in front of them.

import { t } from "../texts/texts";
import { type Grid, gridOf, typedInto, type Typing } from "./grid";
import { hole } from "./path";

export interface Game {
  id: string;
  name: string;
  rules: string;
  shape: string;
}

const square = (side: number): string => Array<string>(side).fill("_".repeat(side)).join("/");
const wordHunt = (id: string, name: () => string, shape: string): Game => ({
  id: `word-hunt${id}`,
  get name() {
    return `Word Hunt ${name()}`;
  },
  rules: "word-hunt",
  shape,
});

const boggle: Game = { id: "boggle", name: "Boggle 4×4", rules: "classic", shape: square(4) };

export const games: Game[] = [
  boggle,
  { id: "big", name: "Big Boggle 5×5", rules: "big", shape: square(5) },
  { id: "super", name: "Super Big 6×6", rules: "super", shape: square(6) },
  wordHunt("", () => "4×4", square(4)),
  wordHunt("-5", () => "5×5", square(5)),
  wordHunt("-donut", () => t("donut"), ".___./_____/__.__/_____/.___."),
  wordHunt("-cross", () => t("cross"), "__.__/_____/.___./_____/__.__"),
  { id: "ruzzle", name: "Ruzzle", rules: "ruzzle", shape: square(4) },
];

export function gameWith(id: string | null): Game {
  return games.find((game) => game.id === id) ?? boggle;
}

/** The game's shape, with the letters of `before` where they fit. */
export function gridFor({ shape }: Game, before: Grid = []): Grid {
  return gridOf(shape, "en").map((row, r) =>
    row.map((place, c) => {
      const old = before[r]?.[c];
      return old && place.tile !== hole && old.tile !== hole ? old : place;
    }),
  );
}

/** The game that a pasted board fills, with that board. The present game and its kin come first. */
export function gameFilledBy(
  text: string,
  present: Game,
  typing: Typing,
): { game: Game; grid: Grid } | undefined {
  return [present, ...games.filter(({ rules }) => rules === present.rules), ...games]
    .map((game) => ({ game, ...typedInto(gridFor(game), [0, 0], text, typing) }))
    .find(({ grid, problem }) => !problem && grid.flat().every(({ tile }) => tile !== ""));
}
