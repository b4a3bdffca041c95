// What every screen may need: what the server offers, and what this browser remembers.

import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { call } from "./net/api";
import type { Hello, Rules, Settings } from "./net/protocol";
import { recall, remember, watch } from "./storage";
import { page } from "./texts/texts";

export const Server = createContext<Hello | undefined>(undefined);

export const ChoosePageLanguage = createContext<(code: string) => void>(() => undefined);

export function useServer(): Hello {
  const hello = useContext(Server);
  if (!hello) throw new Error("a screen was shown before the server answered");
  return hello;
}

/** The rooms' date, which goes on changing while a page is left open. */
export function useToday(): string {
  const hello = useServer();
  const [today, setToday] = useState(hello.today);
  useEffect(() => {
    const ask = (): void => {
      if (!document.hidden)
        call("hello", {}).then(
          (now) => setToday((hello.today = now.today)),
          () => undefined,
        );
    };
    ask();
    const timer = setInterval(ask, 30_000);
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, []);
  return today;
}

export function useRules(name: string): Rules | undefined {
  return useServer().rules.find((rules) => rules.name === name);
}

/** State that outlasts a reload and is the same in every tab, where the browser allows. */
export function useRemembered<Value>(key: string, first: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall(key, first));
  useLayoutEffect(() => {
    const follow = (shown: Value): Value => {
      const stored = recall(key, shown);
      return JSON.stringify(stored) === JSON.stringify(shown) ? shown : stored;
    };
    return watch(key, () => setValue(follow));
  }, [key]);
  const change = (next: Value): void => {
    setValue(next);
    remember(key, next);
  };
  return [value, change];
}

export function useSettings(key: string): [Settings, (change: Partial<Settings>) => void] {
  const { defaults, languages, rules } = useServer();
  const [chosen, setChosen] = useRemembered<Partial<Settings>>(key, {});
  const [times, setTimes] = useRemembered<Record<string, number>>(`${key}-times`, {});
  // The words follow the page, unless the owner has chosen a language.
  const language = defaults.language === "en" ? page.language : defaults.language;
  const settings = { ...defaults, language, ...chosen };
  if (!languages.includes(settings.language)) settings.language = defaults.language;
  // As in a room, rules that are chosen again bring back the time that they had.
  const change = (changed: Partial<Settings>): void => {
    const { rules: name = settings.rules } = changed;
    const all: Record<string, number> = { ...times, [settings.rules]: settings.seconds };
    const usual = rules.find((preset) => preset.name === name)?.seconds ?? settings.seconds;
    setTimes(all);
    setChosen({ ...chosen, seconds: all[name] ?? usual, ...changed });
  };
  return [settings, change];
}
