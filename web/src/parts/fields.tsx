import type { ComponentChildren, JSX } from "preact";
import { useServer } from "../context";

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: Value[];
  name: (value: Value) => string;
  onChange: (value: Value) => void;
  /** Unlike one that is disabled, it keeps the focus. */
  isResting?: boolean;
}

export function Choice<Value>({
  label,
  value,
  options,
  name,
  onChange,
  isResting,
}: ChoiceProps<Value>): JSX.Element {
  const all = options.includes(value) ? options : [value, ...options];
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-disabled={isResting}
        value={all.indexOf(value)}
        onChange={(event) => onChange(all[event.currentTarget.selectedIndex] ?? value)}
      >
        {all.map((option, place) => (
          <option value={place}>{name(option)}</option>
        ))}
      </select>
    </label>
  );
}

export function Switch(props: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface TextProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** For a name or a room code. */
export function TextField({ label, value, onChange }: TextProps): JSX.Element {
  const { longest_name } = useServer();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        required
        dir="auto"
        autoComplete="off"
        maxLength={longest_name}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** For text that a phone must not correct. */
export const literal = {
  autoComplete: "off",
  autoCorrect: "off",
  autoCapitalize: "none",
  spellcheck: false,
} as const;

export function Form(props: {
  class?: string;
  onSubmit: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return <form {...props} onSubmit={submit} />;
}
