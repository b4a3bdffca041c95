import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, useAction } from "../net/api";
import type { HistoryFile as Exported } from "../net/protocol";
import { askToKeep } from "../storage";
import { t } from "../texts/texts";
import { Loading, Problem } from "./Page";

async function save(): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(await call("export", {}))], { type: "application/json" }),
  );
  link.download = "boggle-history.json";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** How many of the games from `first` on fit one request. At least one, if there is one. */
function partSize(games: unknown[], first: number): number {
  let [end, bytes] = [first, 0];
  while (end < games.length && bytes < 56_000)
    bytes += new TextEncoder().encode(JSON.stringify(games[end++])).length + 1;
  return end - first;
}

/** Returns how many games were new. None is added before the last part is in. */
async function load(file: File): Promise<number> {
  const history = (await new Response(file).json().catch(() => null)) as Exported | null;
  if (!Array.isArray(history?.games)) throw new Error(t("why-not-a-history"));
  for (let first = 0; ;) {
    const games = history.games.slice(first, first + partSize(history.games, first));
    const more = first + games.length < history.games.length;
    const { added } = await call("import", { ...history, games, first, more });
    if (!more) return added;
    first += games.length;
  }
}

export function HistoryFile({ imported }: { imported: () => void }): JSX.Element {
  const { run, isBusy, error } = useAction();
  const [added, setAdded] = useState<number>();
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    setAdded(undefined);
    if (IS_SITE) askToKeep();
    if (file)
      run(async () =>
        setAdded(
          await load(file).finally(() => {
            input.value = "";
            imported();
          }),
        ),
      );
  };
  return (
    <details>
      <summary>{t("move-history")}</summary>
      <div class="stack">
        <button type="button" onClick={() => run(save)}>
          {t("save-history")}
        </button>
        <label class="field">
          <span>{t("load-history")}</span>
          <input type="file" accept=".json" onChange={(event) => take(event.currentTarget)} />
        </label>
        <p role="status">{added !== undefined && t("games-added", { count: added })}</p>
        <Problem message={error} />
        {isBusy && <Loading />}
      </div>
    </details>
  );
}
