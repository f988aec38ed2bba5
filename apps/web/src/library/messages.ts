// The messages between the page and its workers.
import type { Library, Picture, Plot, View } from "./api";

/** What a C++ export gives: its value, or a message for the user. */
export interface Answer {
  value?: unknown;
  problem?: string;
}

/** What the page should show now. A part that has not changed is null. */
export interface Update {
  view: View;
  picture: Picture | null;
  plot: Plot | null;
}

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module; memoryLimit: number; plays: boolean }
  | { kind: "call"; name: keyof Library; given: unknown[] }
  /** An update is on the screen, so the worker may send another. */
  | { kind: "shown"; spare: ArrayBuffer | null };

export type FromWorker =
  /** Calls are answered in the order in which they were made. */
  | { kind: "answer"; answer: Answer }
  | { kind: "update"; update: Update }
  /** A request or a step failed, after its call had been answered. */
  | { kind: "problem"; problem: string }
  | { kind: "progress"; done: number }
  /** The library cannot go on, as after a stack overflow. */
  | { kind: "crash"; reason: string };
