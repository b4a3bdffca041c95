import type { Settings } from "./net/protocol";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listed(names: string[]): string {
  return names.length < 2
    ? names.join("")
    : `${names.slice(0, -1).join(", ")} and ${names.slice(-1).join("")}`;
}

export function timeName(seconds: number): string {
  if (seconds === 0) return "No timer";
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** For a set of rules, a level or a density. */
export function nameOf(code: string): string {
  return code.split("-").map(capitalised).join(" ");
}

/** In that language itself. */
export function languageName(code: string): string {
  if (!/^[a-z]{2}$/.test(code)) return code;
  return capitalised(new Intl.DisplayNames([code, "en"], { type: "language" }).of(code) ?? code);
}

export function describeRules({ rules, language }: Pick<Settings, "rules" | "language">): string {
  return `${nameOf(rules)} · ${languageName(language)}`;
}

export function describe(
  { size, rules, seconds, language, density }: Settings,
  { rows, cols } = { rows: size, cols: size },
): string {
  return [
    `${rows}×${cols}`,
    nameOf(rules),
    timeName(seconds),
    languageName(language),
    density !== "normal" && nameOf(density),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function dayName(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString("en", { month: "short", day: "numeric" });
}

export function puzzleName(day: string, title?: string): string {
  return day ? `${title || "Puzzle"} · ${dayName(day)}` : title || "Puzzle";
}
