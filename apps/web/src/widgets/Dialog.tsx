import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { IconButton } from "./IconButton";

interface Props {
  title: string;
  /** If this is unset, the user cannot close the dialog. */
  onClose?: () => void;
  children: ComponentChildren;
}

/** A modal dialog, which is open for as long as it is in the page. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.scrollTo(0, 0); // Focusing a long text scrolls the title away.
    return () => dialog?.close(); // Closing gives the focus back to what had it.
  }, []);
  const cancel = (event: Event) => {
    event.preventDefault();
    onClose?.();
  };
  return (
    <dialog ref={element} class="card" aria-labelledby={titleId} onCancel={cancel}>
      <h2 id={titleId}>{title}</h2>
      {children}
      {onClose && <IconButton icon={X} label="Close" class="corner" onClick={onClose} />}
    </dialog>
  );
}
