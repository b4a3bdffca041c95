// The page's words, from Fluent catalogues. All but the English one are model-translated.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Phrase } from "../net/protocol";
import de from "./de.ftl";
import en from "./en.ftl";
import es from "./es.ftl";
import fr from "./fr.ftl";
import he from "./he.ftl";

const catalogues: Record<string, string> = { en, de, fr, es, he };
const rightToLeft = ["he"];
export const pageLanguages = Object.keys(catalogues);

function bundleFor(code: string, locale = code): FluentBundle {
  const made = new FluentBundle(locale, { useIsolating: rightToLeft.includes(code) });
  made.addResource(new FluentResource(catalogues[code] ?? en));
  return made;
}

let bundle = bundleFor("en");
export const page = { language: "en", locale: "en", direction: "ltr" };

/** Takes the chosen language, or else the first of the browser's that has a catalogue. */
export function setPageLanguage(chosen: string | undefined, browsers: readonly string[]): void {
  const codeOf = (tag: string): string => tag.split("-")[0]?.replace("iw", "he") ?? "";
  const code = [chosen ?? "", ...browsers.map(codeOf)].find((one) => one in catalogues) ?? "en";
  page.language = code;
  // The browser's region decides how dates and numbers look.
  page.locale = browsers.find((tag) => codeOf(tag) === code && /^\w+-[A-Z]{2}$/.test(tag)) ?? code;
  page.direction = rightToLeft.includes(code) ? "rtl" : "ltr";
  bundle = bundleFor(code, page.locale);
}

export function hasText(id: string): boolean {
  return bundle.hasMessage(id);
}

export function t(id: string, values: Record<string, string | number> = {}): string {
  const text = bundle.getMessage(id)?.value;
  const faults: Error[] = text ? [] : [new Error(`the catalogue lacks ${id}`)];
  const filled = text ? bundle.formatPattern(text, values, faults) : id;
  faults.forEach((fault) => reportError(fault));
  return filled;
}

/** What the rooms said, in the page's language. Their own wording is the English one. */
export function translated(english: string, [id, a = "", b = "", c = ""]: Phrase = []): string {
  if (hasText(`why-${id}`)) return t(`why-${id}`, { a, b, c });
  return t("why-other", { english });
}
