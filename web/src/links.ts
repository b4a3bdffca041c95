// Links to a board. They need no server of their own: all is in the address.

import { hashOf } from "./hash";
import type { Settings } from "./net/protocol";
import { t } from "./texts/texts";

/** The score to beat. */
export interface Challenge {
  from: string;
  score: number;
}

export interface BoardLink {
  board: string;
  settings: Partial<Settings>;
  challenge?: Challenge;
  /** A link with no check can only be suspected. */
  state: "whole" | "suspect" | "damaged";
}

const names = ["board", "language", "rules", "seconds", "rarity", "offensive", "from", "score"];

/** Of our own fields, since other sites add theirs. */
function checkOf(fields: URLSearchParams): string {
  return hashOf(JSON.stringify(names.map((name) => fields.get(name)))).toString(36);
}

export function replayPath(board: string, settings: Settings, challenge?: Challenge): string {
  const { language, rules, seconds, rarity = 35, allow_offensive } = settings;
  const fields = new URLSearchParams({
    ...(challenge && { from: challenge.from, score: String(challenge.score) }),
    ...{ board, language, rules, seconds: String(seconds), rarity: String(rarity) },
    ...(allow_offensive && { offensive: "1" }),
  });
  // The check comes first, so that a link which is cut short still has it.
  return `/replay?check=${checkOf(fields)}&${fields.toString()}`;
}

/** `usualTimes` are those that the page offers. */
export function readLink(fields: URLSearchParams, usualTimes: number[]): BoardLink {
  const number = (name: string): number | undefined =>
    fields.has(name) ? Number(fields.get(name)) : undefined;
  const board = fields.get("board") ?? "";
  const [seconds, score] = [number("seconds"), number("score")];
  const looksWhole =
    fields.has("language") && fields.has("rules") && usualTimes.includes(seconds ?? NaN);
  const isSound = board !== "" && (!fields.has("check") || fields.get("check") === checkOf(fields));
  return {
    board,
    settings: {
      language: fields.get("language") ?? undefined,
      rules: fields.get("rules") ?? undefined,
      seconds,
      rarity: number("rarity"),
      allow_offensive: fields.has("offensive"),
    },
    challenge:
      score === undefined ? undefined : { from: fields.get("from") || t("a-friend"), score },
    state: !isSound ? "damaged" : fields.has("check") || looksWhole ? "whole" : "suspect",
  };
}
