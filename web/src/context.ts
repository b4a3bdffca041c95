// What every screen may need: what the server offers, and what this browser remembers.

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Hello, Rules, Settings } from "./net/protocol";
import { recall, remember } from "./storage";

export const Server = createContext<Hello | undefined>(undefined);

export function useServer(): Hello {
  const hello = useContext(Server);
  if (!hello) throw new Error("a screen was shown before the server answered");
  return hello;
}

export function useRules(name: string): Rules | undefined {
  return useServer().rules.find((rules) => rules.name === name);
}

/** State that outlasts a reload, where the browser allows. */
export function useRemembered<Value>(key: string, first: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall(key, first));
  const change = (next: Value): void => {
    setValue(next);
    remember(key, next);
  };
  return [value, change];
}

export function useSettings(key: string): [Settings, (change: Partial<Settings>) => void] {
  const { defaults, languages } = useServer();
  const [chosen, setChosen] = useRemembered<Partial<Settings>>(key, {});
  const settings = { ...defaults, ...chosen };
  if (!languages.includes(settings.language)) settings.language = defaults.language;
  return [settings, (change) => setChosen({ ...chosen, ...change })];
}
