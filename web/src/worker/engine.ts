// rooms.wasm, and the files that it asks for. bindings/js/rooms_module.cpp is the other side.

import { type Exchange, gunzip, instantiate } from "../../../bindings/js/src/module";
import { fetchOnce } from "../offline/cache";
import { Trouble } from "./trouble";

export interface Outcome {
  answer?: string;
  sent: { line: number; text: string }[];
  /** Records to store; null for one to delete. */
  changes: Record<string, string | null>;
  /** Files that it needed, and did not have. */
  lacking: string[];
}

async function download(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return gunzip(await (await fetchOnce(DATA_FILES[name] ?? name)).arrayBuffer());
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class Engine {
  private readonly supplied = new Map<string, Promise<void>>();
  private isKeepingMeanings = false;

  private constructor(private readonly exchange: Exchange) {}

  static async start(): Promise<Engine> {
    if (!("DecompressionStream" in self)) throw new Trouble("old-browser");
    const bytes = await download("engine").catch(() => {
      throw new Trouble("engine-not-fetched");
    });
    const engine = new Engine(await instantiate(await WebAssembly.compile(bytes)));
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    engine.run({
      kind: "start",
      seed: Number((seed ?? 0n) >> 11n),
      files: Object.keys(DATA_FILES),
      credits: CREDITS,
    });
    return engine;
  }

  run(request: object, bytes?: Uint8Array): Outcome {
    return this.exchange<Outcome>({ ...request, now: Date.now(), today: today() }, bytes).json;
  }

  /** Never rejects: the rooms say what a file that is still lacking means for the player. */
  supply(name: string): Promise<void> {
    const supplying =
      this.supplied.get(name) ??
      download(name)
        .then((bytes) => {
          this.run({ kind: "file", name }, bytes);
          if (name.startsWith("meanings-")) void this.keepAllMeanings();
        })
        .catch(() => void this.supplied.delete(name));
    this.supplied.set(name, supplying);
    return supplying;
  }

  /** One meaning comes quickly, and then all work offline. */
  private async keepAllMeanings(): Promise<void> {
    if (this.isKeepingMeanings || !isSecureContext) return;
    this.isKeepingMeanings = true;
    try {
      for (const [name, file] of Object.entries(DATA_FILES))
        if (name.startsWith("meanings-")) await fetchOnce(file);
    } catch {
      this.isKeepingMeanings = false;
    }
  }
}
