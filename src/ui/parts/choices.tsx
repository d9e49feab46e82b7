// A group of real radio buttons, styled as tabs or pictures.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

type Props<T> = {
  legend: string;
  class?: string;
  options: readonly T[];
  value: T;
  show(option: T): ComponentChildren;
  /** Names an option that is shown as a picture. */
  name?(option: T): string;
  onChoose(option: T): void;
};

export function Choices<T>({ legend, options, value, show, name, onChoose, ...rest }: Props<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class={`choices ${rest.class ?? ""}`}>
      <legend>{legend}</legend>
      <div>
        {options.map((option, index) => (
          <label key={index} class={option === value ? "chosen" : undefined} title={name?.(option)}>
            <input
              type="radio"
              name={group}
              aria-label={name?.(option)}
              checked={option === value}
              onClick={() => onChoose(option)}
            />
            <i class="focus-ring" />
            {show(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
