// The address of the Solve page, which holds its board.

import type { Settings } from "../net/protocol";
import { type Game, gameWith, gridFor } from "./games";
import type { Given } from "./given";
import { type Grid, gridOf, textOf } from "./grid";

/** It starts with the size and ends in a slash, so that neither a cut nor a last hole gets lost. */
export function solvePath(game: Game, grid: Grid, { language, rules }: Settings): string {
  const fields = new URLSearchParams({
    size: `${grid.length}x${grid[0]?.length}`,
    game: game.id,
    language,
  });
  if (rules !== game.rules) fields.set("rules", rules);
  fields.set("board", `${textOf(grid)}/`);
  return `/solve?${fields.toString().replace(/%2F|%3A/g, decodeURIComponent)}`;
}

/** Of a link that was cut short, the places that it lacks are empty, and the last one always is. */
function linkedGrid(
  query: URLSearchParams,
  game: Game,
  language: string,
): { grid: Grid; isCut: boolean } {
  const text = query.get("board") ?? "";
  const given = gridOf(text, language);
  const shape = gridFor(game);
  const usual = query.has("game") && given.length > 0 ? [shape.length, shape.length] : [0, 0];
  const [rows = 0, cols = 0] =
    /^([1-8])x([1-8])$/
      .exec(query.get("size") ?? "")
      ?.slice(1)
      .map(Number) ?? usual;
  const isEnded =
    text.endsWith("/") ||
    (!query.has("size") && gridOf(text.split("/").pop() ?? "", language).flat().length >= cols);
  if (rows === 0 || (given.length >= rows && isEnded))
    return { grid: given.length > 0 ? given : shape, isCut: false };
  const grid = Array.from({ length: rows }, (_, r) =>
    Array.from({ length: cols }, (_, c) => given[r]?.[c] ?? { tile: "" }),
  );
  grid[rows - 1]?.fill({ tile: "" }, -1);
  return { grid, isCut: true };
}

/** What the link does not say is taken from `last`. */
export function linkedBoard(
  query: URLSearchParams,
  last: Omit<Given, "grid">,
  languages: string[],
): Given & { isCut: boolean } {
  const isNew = query.has("board") || query.has("game");
  const game = isNew ? gameWith(query.get("game")) : last.game;
  const language =
    languages.find((code) => code === query.get("language")) ?? last.settings.language;
  const rules = query.get("rules") ?? (isNew ? game.rules : last.settings.rules);
  return {
    game,
    ...linkedGrid(query, game, language),
    settings: { ...last.settings, language, rules },
  };
}
