import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { useRules, useServer } from "../context";
import type { Handicap, Player, Room, Settings } from "../net/protocol";
import type { InRoom } from "../net/session";
import { t } from "../texts/texts";
import { describe, nameOf } from "../wording";
import { Choice } from "./fields";
import { OtherDevice } from "./OtherDevice";
import { SettingsFields } from "./SettingsFields";
import { OfferUndo } from "./Undo";

function describePlayer({ id, present, min_length, extra_points }: Player, room: Room): string {
  return [
    id === room.you && t("is-you"),
    id === room.host && t("is-host"),
    !present && t("is-away"),
    min_length > 0 && t("own-length", { count: min_length }),
    extra_points > 0 && t("extra-a-round", { count: extra_points }),
  ]
    .filter(Boolean)
    .join(", ");
}

function Handicaps({ room, session }: InRoom): JSX.Element {
  const { rules } = session.settingsOf(room);
  const { min_length: usualLength = 0, target = 0 } = useRules(rules) ?? {};
  const extras = [0, 2, 5, 10, 20].map((points) => (points * target) / 50);
  const fields = ({ id: seat, name, min_length, extra_points }: Player): JSX.Element => {
    const change = (changed: Partial<Handicap>): void =>
      session.send({ type: "handicap", seat, rules, ...changed });
    return (
      <fieldset key={seat} class="fields">
        <legend>
          <bdi>{name}</bdi>
        </legend>
        <Choice
          label={t("shortest-word")}
          value={min_length}
          options={[0, 2, 3, 4, 5, 6]}
          name={(letters) =>
            letters === 0
              ? t("usual-length", { count: usualLength })
              : t("letters", { count: letters })
          }
          onChange={(letters) => change({ min_length: letters })}
        />
        <Choice
          label={t("extra-points")}
          value={extra_points}
          options={extras}
          name={(points) => (points === 0 ? t("none") : `+${points}`)}
          onChange={(points) => change({ extra_points: points })}
        />
      </fieldset>
    );
  };
  return (
    <details>
      <summary>{t("handicaps")}</summary>
      {room.players.filter(({ computer }) => !computer).map(fields)}
    </details>
  );
}

/** Who is here and what they will play, with the host's controls. */
export function Roster({ room, session }: InRoom): JSX.Element {
  const { levels } = useServer();
  const settings = session.settingsOf(room);
  const offerUndo = useContext(OfferUndo);
  const remove = ({ id: seat, name }: Player): void => {
    session.send({ type: "remove", seat });
    offerUndo({
      done: t("is-removed", { name }),
      undo: () => session.send({ type: "bring-back", seat }),
    });
  };
  const goal = (target: number): string =>
    target === 0 ? t("no-target") : t("points", { count: target });
  const change = (changed: Partial<Settings>): void =>
    session.send({ type: "settings", settings: changed, rules: settings.rules });
  const usualTarget = useRules(settings.rules)?.target ?? 0;
  const targets = [0, 0.2, 0.5, 1, 2].map((share) => share * usualTarget);
  return (
    <section class="card stack" aria-label={t("roster")}>
      <h2>{t("players", { count: room.players.length })}</h2>
      <ul class="roster">
        {room.players.map((player) => (
          <li key={player.id} class={player.present ? "" : "away"}>
            <bdi>{player.name}</bdi>
            <small>{describePlayer(player, room)}</small>
            {session.isHost && (player.computer || player.id > room.you) && (
              <button
                type="button"
                aria-label={t("remove", { name: player.name })}
                onClick={() => remove(player)}
              >
                ×
              </button>
            )}
          </li>
        ))}
      </ul>
      <OtherDevice code={room.code} />
      {session.isHost && <Handicaps room={room} session={session} />}
      {session.isHost ? (
        <SettingsFields settings={settings} onChange={change}>
          <Choice
            label={t("play-to")}
            value={settings.target}
            options={targets}
            name={goal}
            onChange={(target) => change({ target })}
          />
          <Choice
            label={t("add-computer")}
            isResting={session.hasJustSent("computer")}
            value=""
            options={["", ...levels]}
            name={(level) => nameOf(level) || t("choose")}
            onChange={(level) => level && session.send({ type: "computer", level })}
          />
        </SettingsFields>
      ) : (
        <p class="quiet">
          {describe(settings)} · {goal(settings.target)}
        </p>
      )}
    </section>
  );
}
