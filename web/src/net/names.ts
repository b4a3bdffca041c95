import { t } from "../texts/texts";
import { nameOf } from "../wording";
import type { Room } from "./protocol";

/** The rooms give English names to computers and to someone who plays alone. It can be repeated in another language. */
export function translateNames({ solo, players, results }: Room): void {
  for (const one of [...players, ...(results?.lists ?? [])])
    if (one.level)
      one.name = t("bot", { level: nameOf(one.level) }) + (/ \d+$/.exec(one.name)?.[0] ?? "");
    else if (solo) one.name = t("you");
}
