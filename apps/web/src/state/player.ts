// The worker that plays the open pattern, and what it last said should be shown.
import { batch, signal } from "@preact/signals";

import type { Marks, Picture, Plot, Setting, Status } from "../library/api";
import { Connection } from "../library/connection";
import type { Update } from "../library/messages";
import { complain } from "./notices";
import { progress } from "./progress";

export const status = signal<Status | null>(null);
export const setting = signal<Setting | null>(null);
export const marks = signal<Marks | null>(null);
export const picture = signal<Picture | null>(null);
export const plot = signal<Plot | null>(null);
/** How often the worker has crashed. Whatever has set the worker up must do so again after each. */
export const crashes = signal(0);

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function show({ view, ...changed }: Update): void {
  // A view from before the latest call would undo a tick in a check box, or move a slider back.
  const isCurrent = view.status.isCurrent && connection.isIdle;
  const spare = changed.picture && (picture.value?.pixels ?? null);
  batch(() => {
    status.value = { ...view.status, isCurrent };
    if (isCurrent && !isSame(setting.value, view.setting)) setting.value = view.setting;
    if (!isSame(marks.value, view.marks)) marks.value = view.marks;
    if (changed.picture) picture.value = changed.picture;
    if (changed.plot) plot.value = changed.plot;
  });
  requestAnimationFrame(() => connection.acknowledgeUpdate(spare));
}

const connection: Connection = new Connection({
  onUpdate: show,
  onProblem: complain,
  onProgress: (done) => (progress.value = done),
  onCrash(reason) {
    crashes.value += 1;
    complain(`the run was too much for this browser (${reason}), so it is back at its start`);
  },
});

/** The library in the worker that plays. */
export const life = connection.library;
