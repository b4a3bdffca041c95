// Each tab runs the rooms itself, and each step is one transaction on the records that all tabs
// share. The browser runs those one at a time. A tab that finds that another has written since
// reads everything again, so none ever acts on an old state.

import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { utf8 } from "../../../bindings/js/src/module";
import type { Engine, Outcome } from "./engine";
import { Trouble } from "./trouble";

const formatVersion = 1;
const revisionKey = "revision";

type Transaction = IDBPTransaction<unknown, ["records"], "readwrite">;

export class StoredRooms {
  private database?: Promise<IDBPDatabase>;
  /** Of the records that the engine has. Undefined if it has gone past those that are stored. */
  private revision?: string;

  /** False where the browser allows no storage at all, as in some frames. The engine's memory is then all. */
  readonly isStoring = this.open().then(
    () => true,
    (error: Error) => error.name === "VersionError",
  );

  constructor(private readonly engine: Engine) {}

  /** Resolves once what it changed is stored. Other steps go on while it waits for a file. */
  async run(request: object): Promise<Outcome> {
    const tried = new Set<string>();
    for (;;) {
      const outcome = await this.attempt(request, tried);
      const wanted = outcome.lacking.filter((name) => !tried.has(name));
      if (wanted.length === 0) return outcome;
      wanted.forEach((name) => tried.add(name));
      await Promise.all(wanted.map((name) => this.engine.supply(name)));
      // A stored room may have been waiting for these.
      this.revision = undefined;
    }
  }

  private async attempt(request: object, tried: Set<string>): Promise<Outcome> {
    if (!(await this.isStoring)) return this.engine.run(request);
    try {
      const transaction = (await this.open()).transaction("records", "readwrite");
      const [outcome] = await Promise.all([
        this.step(transaction, request, tried),
        transaction.done,
      ]);
      return outcome;
    } catch (error) {
      this.revision = undefined;
      this.close();
      if (!(error instanceof DOMException)) throw error;
      throw error.name === "VersionError"
        ? new Trouble("newer-storage")
        : new Trouble("not-stored", error.name);
    }
  }

  private async step(
    { store }: Transaction,
    request: object,
    tried: Set<string>,
  ): Promise<Outcome> {
    const stored = String((await store.get(revisionKey)) ?? "");
    const reloaded = stored === this.revision ? undefined : await this.reload(store);
    this.revision = undefined;
    const outcome = this.engine.run(request);
    if (outcome.lacking.some((name) => !tried.has(name))) return outcome;
    outcome.sent.unshift(...(reloaded?.sent ?? []));

    const changes = Object.entries({ ...reloaded?.changes, ...outcome.changes });
    // Not a count, or a tab whose write failed could take another's revision for its own.
    this.revision = changes.length > 0 ? String(Math.random()) : stored;
    if (changes.length > 0) changes.push([revisionKey, this.revision]);
    await Promise.all(
      changes.map(([key, text]) => (text === null ? store.delete(key) : store.put(text, key))),
    );
    return outcome;
  }

  private async reload(store: Transaction["store"]): Promise<Outcome> {
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const records = Object.fromEntries(keys.map((key, i) => [key as string, String(texts[i])]));
    return this.engine.run({ kind: "reload" }, utf8(JSON.stringify(records)));
  }

  private close(): void {
    this.database?.then((database) => database.close()).catch(() => undefined);
    this.database = undefined;
  }

  private async open(): Promise<IDBPDatabase> {
    return (this.database ??= openDB("boggle", formatVersion, {
      upgrade: (database) => void database.createObjectStore("records"),
      blocking: () => this.close(),
      terminated: () => this.close(),
    }));
  }
}
