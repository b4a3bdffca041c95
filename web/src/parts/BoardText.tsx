import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { solvePath } from "../board/board_link";
import { gameFilledBy } from "../board/games";
import type { Given } from "../board/given";
import { t } from "../texts/texts";
import { literal } from "./fields";
import { Problem } from "./Page";
import { ShareText, useShareable } from "./Share";

/** A box that can be seen, since a phone offers to paste only into one. */
export function BoardText(props: {
  given: Given;
  hasQu: boolean;
  onChange: (given: Given, done?: string) => void;
}): JSX.Element {
  const { given, hasQu, onChange } = props;
  const { game, grid, settings } = given;
  const [text, setText] = useState("");
  const { url } = useShareable(solvePath(game, grid, settings));
  const boardIn = (pasted: string): ReturnType<typeof gameFilledBy> =>
    gameFilledBy(new URLSearchParams(pasted.split("?").pop()).get("board") ?? pasted, game, {
      language: settings.language,
      hasQu,
      isPasted: true,
    });
  const take = (pasted: string): void => {
    setText(pasted);
    const found = boardIn(pasted);
    if (!found) return;
    const rules = found.game === game ? settings.rules : found.game.rules;
    const hadLetters = grid.flat().some(({ tile }) => /\p{L}/u.test(tile));
    onChange(
      { game: found.game, grid: found.grid, settings: { ...settings, rules } },
      hadLetters ? t("board-replaced") : undefined,
    );
  };
  return (
    <details>
      <summary>{t("paste-or-share")}</summary>
      <div class="stack">
        <label class="field">
          <span>{t("paste-here")}</span>
          <textarea
            {...literal}
            dir="auto"
            rows={2}
            value={text}
            onInput={(event) => take(event.currentTarget.value)}
          />
        </label>
        {text.trim() !== "" && !boardIn(text) && <Problem message={t("not-a-board")} />}
        <ShareText label={t("board-link")} text={url} />
      </div>
    </details>
  );
}
