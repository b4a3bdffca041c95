import type { Settings } from "./net/protocol";
import { hasText, page, t } from "./texts/texts";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listed(names: string[]): string {
  return new Intl.ListFormat(page.locale).format(names);
}

/** Those that are there, in a row. */
export function facts(...all: (string | false | undefined)[]): string {
  const isolated = (fact: unknown): unknown =>
    page.direction === "rtl" ? `\u2068${String(fact)}\u2069` : fact;
  return all.filter(Boolean).map(isolated).join(" · ");
}

export function shown({ word, spelled }: { word: string; spelled?: string }): string {
  return spelled ?? word;
}

export function timeName(seconds: number): string {
  if (seconds === 0) return t("no-timer");
  return seconds % 60 === 0
    ? t("minutes", { count: seconds / 60 })
    : t("seconds", { count: seconds });
}

/** For a set of rules, a level or a density. */
export function nameOf(code: string): string {
  return hasText(`name-${code}`) ? t(`name-${code}`) : code;
}

/** In that language itself. */
export function languageName(code: string): string {
  if (!/^[a-z]{2}$/.test(code)) return code;
  return capitalised(new Intl.DisplayNames([code, "en"], { type: "language" }).of(code) ?? code);
}

export function describeRules({ rules, language }: Pick<Settings, "rules" | "language">): string {
  return facts(nameOf(rules), languageName(language));
}

export function describe(
  { size, rules, seconds, language, density }: Settings,
  { rows, cols } = { rows: size, cols: size },
): string {
  return facts(
    `${rows}×${cols}`,
    nameOf(rules),
    timeName(seconds),
    languageName(language),
    density !== "normal" && nameOf(density),
  );
}

export function dayName(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString(page.locale, {
    month: "short",
    day: "numeric",
  });
}

export function dayBefore(day: string): string {
  return new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);
}

export function puzzleName(day: string, title?: string): string {
  return facts(title || t("puzzle"), day && dayName(day));
}
