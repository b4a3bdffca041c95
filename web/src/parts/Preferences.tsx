import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { ChoosePageLanguage } from "../context";
import { isSoundOn, switchSound } from "../feel/signals";
import { page, pageLanguages, t } from "../texts/texts";
import { languageName } from "../wording";

export function SoundSwitch(): JSX.Element {
  const [isOn, setOn] = useState(isSoundOn);
  const change = (): void => {
    switchSound(!isOn);
    setOn(!isOn);
  };
  return (
    <button
      type="button"
      class="icon"
      role="switch"
      aria-checked={isOn}
      aria-label={t("sound")}
      title={t("sound")}
      onClick={change}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path
          d={`M3 9v6h4l5 4V5L7 9z${isOn ? "M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12" : "M16 9l6 6m0-6l-6 6"}`}
        />
      </svg>
    </button>
  );
}

export function Preferences(): JSX.Element {
  const choose = useContext(ChoosePageLanguage);
  return (
    <div class="preferences">
      <select
        aria-label={t("page-language")}
        value={page.language}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {pageLanguages.map((code) => (
          <option value={code} lang={code}>
            {languageName(code)}
          </option>
        ))}
      </select>
      <SoundSwitch />
    </div>
  );
}
