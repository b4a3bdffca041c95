import type { JSX } from "preact";
import type { PastGame, Totals } from "../net/protocol";
import { page, t } from "../texts/texts";

const mostCharted = 30;

/** The share of a board's common words that was found, since that compares across sizes and rules. */
function Chart({ games }: { games: PastGame[] }): JSX.Element | null {
  const shares = games
    .filter(({ puzzle, replay, common_words }) => !puzzle && !replay && common_words > 0)
    .slice(0, mostCharted)
    .map(({ common_found, common_words }) => common_found / common_words)
    .reverse();
  if (shares.length < 2) return null;
  const percent = (share = 0): string => share.toLocaleString(page.locale, { style: "percent" });
  const top = Math.max(Math.ceil(Math.max(...shares) * 10), 1) / 10;
  const x = (place: number): number => 44 + (place * 248) / (shares.length - 1);
  const y = (share: number): number => 110 - (share / top) * 100;
  const caption = t("chart", { count: shares.length });
  return (
    <figure class="card chart">
      <figcaption>{caption}</figcaption>
      <svg
        viewBox="0 0 300 118"
        role="img"
        aria-label={`${caption}: ${shares.map(percent).join(", ")}`}
      >
        {[0, top / 2, top].map((share) => (
          <>
            <path d={`M40 ${y(share)}H296`} />
            <text x={36} y={y(share) + 4}>
              {percent(share)}
            </text>
          </>
        ))}
        <polyline points={shares.map((share, place) => `${x(place)},${y(share)}`).join(" ")} />
        {shares.map((share, place) => (
          <circle cx={x(place)} cy={y(share)} r={3} />
        ))}
      </svg>
    </figure>
  );
}

export function Progress(props: {
  games: PastGame[];
  totals: Totals;
  streak: number;
}): JSX.Element {
  const { games, totals, streak } = props;
  const figures: [string, number | string][] = [
    [t("total-games"), totals.games],
    [t("total-words"), totals.words],
    [t("longest-word"), totals.longest_word],
    [t("total-puzzles"), totals.puzzles],
    [t("present-streak"), streak],
    [t("longest-streak"), totals.longest_streak],
  ];
  return (
    <>
      <dl class="figures">
        {figures
          .filter(([, figure]) => figure)
          .map(([name, figure]) => (
            <div class="card">
              <dt>{name}</dt>
              <dd>{figure.toLocaleString(page.locale)}</dd>
            </div>
          ))}
      </dl>
      <Chart games={games} />
    </>
  );
}
