// A number field with minus and plus buttons. Its value is text, so that an error message can quote a bad one.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useUi } from "../context.ts";
import { Button } from "./button.tsx";

type Props = {
  label: string;
  value: string;
  /** What an empty field means. */
  fallback: number;
  placeholder?: string;
  range: readonly [min: number, max: number, step: number];
  onChange(value: string): void;
  /** Reports typing only when the field is left, and then shows `value` again. */
  reportOnBlur?: boolean;
};

export function Stepper({ label, value, fallback, placeholder, range, onChange, reportOnBlur }: Props): JSX.Element {
  const { t } = useUi();
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (reportOnBlur && field.current) field.current.value = value;
  }, [value]);
  const [min, max, step] = range;
  const current = /^\d+$/.test(value) ? Number(value) : fallback;
  const stepBy = (by: number): void => onChange(String(Math.min(max, Math.max(min, current + by))));
  const report = (event: { currentTarget: HTMLInputElement }): void => onChange(event.currentTarget.value);
  function settle(event: { currentTarget: HTMLInputElement }): void {
    report(event);
    // If what was typed is taken, it comes back as the next `value`. If it is refused, it must not stay on show.
    event.currentTarget.value = value;
  }
  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <Button icon="minus" label={t("stepper.less", { what: label })} onClick={() => stepBy(-step)} />
      <input
        ref={field}
        id={id}
        inputMode="numeric"
        autocomplete="off"
        maxLength={12}
        placeholder={placeholder ?? String(fallback)}
        {...(reportOnBlur ? { defaultValue: value, onChange: settle } : { value, onInput: report })}
      />
      <Button icon="plus" label={t("stepper.more", { what: label })} onClick={() => stepBy(step)} />
    </div>
  );
}
