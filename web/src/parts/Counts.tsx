import type { JSX } from "preact";
import type { Room } from "../net/protocol";
import { t } from "../texts/texts";

/** How many words the others have. */
export function Counts({ room }: { room: Room }): JSX.Element | null {
  const others = room.players.filter(
    ({ id }) => id !== room.you && room.counts?.[id] !== undefined,
  );
  return others.length === 0 ? null : (
    <ul class="chips counts" aria-label={t("others-words")}>
      {others.map(({ id, name, present }) => (
        <li key={id} class={present ? "" : "away"}>
          <bdi>{name}</bdi> <b>{room.counts?.[id]}</b>
        </li>
      ))}
    </ul>
  );
}
