// The short messages that appear over the page.
import { signal } from "@preact/signals";

import { Stopped } from "../library/connection";

export interface Notice {
  text: string;
  isProblem?: boolean;
  action?: { label: string; run: () => void };
}

/** The notice on show. A new one replaces it. */
export const notice = signal<Notice | null>(null);

/** Makes one of the library's messages, which have no capital or full stop, into a sentence. */
export function asSentence(message: string): string {
  const startsWithWord = /^[a-z]+,? /.test(message); // A file's name must keep its case.
  const text = startsWithWord ? message.charAt(0).toUpperCase() + message.slice(1) : message;
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

export function messageOf(error: unknown): string {
  return asSentence(error instanceof Error ? error.message : String(error));
}

/** Shows some messages. Unless there is an action to offer, they go away after time to read them. */
export function tell(messages: string[], action?: Notice["action"]): void {
  if (messages.length === 0) return;
  const shown = { text: messages.map(asSentence).join(" "), action };
  notice.value = shown;
  if (action) return;
  setTimeout(
    () => {
      if (notice.value === shown) notice.value = null;
    },
    3000 + 60 * shown.text.length,
  );
}

/** Shows an error until the user dismisses it. Work that was stopped is no error. */
export function complain(error: unknown): void {
  if (!(error instanceof Stopped)) notice.value = { text: messageOf(error), isProblem: true };
}

/** Lets some work go on in the background, and shows its error if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch(complain);
}
