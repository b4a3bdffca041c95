import type { ComponentChildren, JSX } from "preact";
import { useServer } from "../context";
import type { Settings } from "../net/protocol";
import { t } from "../texts/texts";
import { languageName, nameOf, timeName } from "../wording";
import { Choice, Switch } from "./fields";

interface Props {
  settings: Settings;
  onChange: (change: Partial<Settings>) => void;
  /** Only what bears on a board that is given. */
  isForPaper?: boolean;
  children?: ComponentChildren;
}

const rarities = [20, 35, 50];

export function useUsualTimes(): number[] {
  const times = new Set([30, 60, 120, 300, ...useServer().rules.map(({ seconds }) => seconds)]);
  return [...[...times].sort((a, b) => a - b), 0];
}

export function SettingsFields({ settings, onChange, isForPaper, children }: Props): JSX.Element {
  const { languages, rules, sizes, densities } = useServer();
  const preset = (name: string) => rules.find((entry) => entry.name === name);
  const times = useUsualTimes();
  const changeRules = (name: string): void => {
    const hasUsualTime = settings.seconds === preset(settings.rules)?.seconds;
    onChange(hasUsualTime ? { rules: name } : { rules: name, seconds: settings.seconds });
  };
  return (
    <div class="fields">
      {!isForPaper && (
        <>
          <Choice
            label={t("size")}
            value={settings.size}
            options={sizes}
            name={(size) => `${size}×${size}`}
            onChange={(size) => onChange({ size })}
          />
          <Choice
            label={t("time")}
            value={settings.seconds}
            options={times}
            name={timeName}
            onChange={(seconds) => onChange({ seconds })}
          />
          <Choice
            label={t("density")}
            value={settings.density}
            options={densities}
            name={nameOf}
            onChange={(density) => onChange({ density })}
          />
        </>
      )}
      <Choice
        label={t("rules")}
        value={settings.rules}
        options={rules.map(({ name }) => name)}
        name={(name) => `${nameOf(name)} (${preset(name)?.min_length}+)`}
        onChange={changeRules}
      />
      <Choice
        label={t("language")}
        value={settings.language}
        options={languages}
        name={languageName}
        onChange={(language) => onChange({ language })}
      />
      <Choice
        label={t("common-words")}
        value={settings.rarity}
        options={rarities}
        name={(rarity) => t("rarity", { rarity })}
        onChange={(rarity) => onChange({ rarity })}
      />
      {children}
      <Switch
        label={t("allow-offensive")}
        isOn={settings.allow_offensive}
        onChange={(allow_offensive) => onChange({ allow_offensive })}
      />
    </div>
  );
}
