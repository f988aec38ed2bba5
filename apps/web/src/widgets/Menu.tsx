import { ChevronDown } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

export interface MenuItem {
  label: string;
  run: () => void;
}

/** A button that reveals groups of commands. Esc, or a click or the focus elsewhere, hides them. */
export function Menu({ label, groups }: { label: string; groups: MenuItem[][] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const close = () => {
    setOpen(false);
    opener.current?.focus();
  };
  useEffect(() => {
    const closeFromOutside = ({ target }: Event) => {
      if (!opener.current?.parentElement?.contains(target as Node)) setOpen(false);
    };
    const listening = new AbortController();
    for (const kind of ["pointerdown", "focusin"])
      addEventListener(kind, closeFromOutside, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <div
      class="menu"
      onKeyDown={({ key }) => {
        if (key === "Escape") close();
      }}
    >
      <button ref={opener} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {label} <ChevronDown aria-hidden="true" />
      </button>
      <div class="card" hidden={!isOpen}>
        {groups.map((items) => (
          <div>
            {items.map((item) => (
              <button
                onClick={() => {
                  close();
                  item.run();
                }}
              >
                {item.label}
              </button>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
