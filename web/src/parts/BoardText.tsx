import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkedBoard, solvePath } from "../board/board_link";
import { gameFilledBy } from "../board/games";
import type { Given } from "../board/given";
import { useServer } from "../context";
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
  const { languages } = useServer();
  const givenIn = (pasted: string): Given | undefined => {
    const link = new URLSearchParams(pasted.trim().split("?").pop());
    if (link.has("board")) return linkedBoard(link, given, languages);
    const typing = { language: settings.language, isPasted: true };
    const found =
      gameFilledBy(pasted, game, { ...typing, hasQu }) ??
      gameFilledBy(pasted, game, { ...typing, hasQu: false });
    return (
      found && {
        ...found,
        settings: found.game === game ? settings : { ...settings, rules: found.game.rules },
      }
    );
  };
  const take = (pasted: string): void => {
    setText(pasted);
    const found = givenIn(pasted);
    const hadLetters = grid.flat().some(({ tile }) => /\p{L}/u.test(tile));
    if (found) onChange(found, hadLetters ? t("board-replaced") : undefined);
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
        {text.trim() !== "" && !givenIn(text) && <Problem message={t("not-a-board")} />}
        <ShareText label={t("board-link")} text={url} />
      </div>
    </details>
  );
}
