import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, useAction } from "../net/api";
import type { HistoryFile as Exported } from "../net/protocol";
import { counted } from "../wording";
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

/** Returns how many games were new. */
async function load(file: File): Promise<number> {
  // As many as fit a request.
  const part = 100;
  const history = (await new Response(file).json().catch(() => null)) as Exported | null;
  if (!Array.isArray(history?.games))
    throw new Error("this is not a history that the game exported");
  let added = 0;
  for (let first = 0; first === 0 || first < history.games.length; first += part)
    added += (await call("import", { ...history, games: history.games.slice(first, first + part) }))
      .added;
  return added;
}

export function HistoryFile({ imported }: { imported: () => void }): JSX.Element {
  const { run, isBusy, error } = useAction();
  const [added, setAdded] = useState<number>();
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    setAdded(undefined);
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
      <summary>Move to another browser</summary>
      <div class="stack">
        <button type="button" onClick={() => run(save)}>
          Save my history as a file
        </button>
        <label class="field">
          <span>Add the games of such a file</span>
          <input type="file" accept=".json" onChange={(event) => take(event.currentTarget)} />
        </label>
        <p role="status">{added !== undefined && `${counted(added, "new game")} added.`}</p>
        <Problem message={error} />
        {isBusy && <Loading />}
      </div>
    </details>
  );
}
