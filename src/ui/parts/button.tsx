// The game's buttons: ivory tiles, one red call to action, and quiet glass for the rest.
import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

type Props = {
  onClick?: () => void;
  look?: "primary" | "tile" | "glass";
  icon?: IconName | JSX.Element;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Takes the focus when its page opens. */
  preselected?: boolean;
  pressed?: boolean;
  /** The id of the form that it submits, where it stands outside that. */
  form?: string;
  children?: ComponentChildren;
};

/** Without `onClick` it submits its form. */
export function Button({
  onClick,
  look = "glass",
  icon,
  label,
  preselected,
  pressed,
  form,
  children,
}: Props): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look} ${children ? "" : "bare"}`}
      form={form}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      data-preselected={preselected || undefined}
      onClick={onClick && ((): void => onClick())}
    >
      {typeof icon === "string" ? <Icon name={icon} /> : icon}
      {children}
    </button>
  );
}
