// Slow work: the progress that the page shows for it, and the second worker, which can be stopped.
import { signal } from "@preact/signals";

import { Connection, type RemoteLibrary } from "../library/connection";
import { complain } from "./notices";

/** Work that ends sooner than this many milliseconds shows no progress bar. */
const patience = 300;

export const activity = signal<{ label: string; stop?: () => void } | null>(null);
/** How much of the activity is done, from 0 to 1. It is 0 if that is not known. */
export const progress = signal(0);

/** Runs some work, and shows its progress if it takes long. */
export async function withProgress<Result>(
  label: string,
  work: () => Promise<Result>,
  stop?: () => void,
): Promise<Result> {
  const shown = { label, stop };
  progress.value = 0;
  const timer = setTimeout(() => (activity.value = shown), patience);
  try {
    return await work();
  } finally {
    clearTimeout(timer);
    if (activity.value === shown) activity.value = null;
  }
}

const tasks = new Connection({
  onProgress: (done) => (progress.value = done),
  onCrash: (reason) => complain(`that was too much for this browser (${reason})`),
});

/** Runs some work in the second worker, so that the pattern plays on and the user can stop it. */
export function runTask<Result>(
  label: string,
  work: (library: RemoteLibrary) => Promise<Result>,
): Promise<Result> {
  return withProgress(
    label,
    () => work(tasks.library),
    () => tasks.stop(),
  );
}
