import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface Props {
  icon: LucideIcon;
  label: string;
  shortcut?: string;
  /** This is set only for a button that stays on or off. */
  isPressed?: boolean;
  isDisabled?: boolean;
  class?: string;
  onClick: () => void;
}

/** A button that shows only an icon. Its label is its tooltip, and its name for screen readers. */
export function IconButton({ icon: Icon, label, shortcut, ...button }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`icon ${button.class ?? ""}`}
      aria-label={label}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-pressed={button.isPressed}
      disabled={button.isDisabled}
      onClick={button.onClick}
    >
      <Icon aria-hidden="true" />
    </button>
  );
}
