import type { JSX } from "preact";
import type { Answer } from "../net/protocol";
import { shown } from "../wording";

interface Props {
  answers: Answer[];
  chosen?: string;
  choose: (word: string) => void;
}

export function Words({ answers, chosen, choose }: Props): JSX.Element {
  return (
    <ul class="chips">
      {answers.map(({ word, spelled, points, common }) => (
        <li key={word} class={common ? "" : "obscure"}>
          <button type="button" aria-pressed={word === chosen} onClick={() => choose(word)}>
            <bdi>{shown({ word, spelled })}</bdi> <span>{points}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
