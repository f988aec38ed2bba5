// A worker holds one copy of the compiled library, and answers the page's calls to it. The worker
// that plays also ticks the player between messages, and sends the page what to show.
import load from "life-wasm";

import type { Library } from "./api";
import { codecs } from "./codecs";
import type { Answer, FromWorker, ToWorker } from "./messages";

/** The player works for this long before the worker looks for messages again. */
const tickSeconds = 0.008;
/** The plot and the progress bar change at most this often, in milliseconds. */
const slowInterval = 100;
/** The next update is made while the last waits for the screen, but no more than that. */
const mostUnshown = 2;

type Exports = Record<keyof Library, (...given: unknown[]) => Answer>;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

/** Ticks the player whenever it has work, and sends updates no faster than they are shown. */
class Driver {
  private isStale = false;
  private isPlotStale = false;
  /** Whether the user has done something since the last update. */
  private isAnswerOwed = false;
  /** Whether the player used all of its last tick, and had more to do. */
  private isBusy = false;
  private updatesUnshown = 0;
  /** The pixels of pictures that the page no longer shows, for new pictures to use again. */
  private readonly spares: ArrayBuffer[] = [];
  private plottedAt = 0;
  private timer = 0;
  // A message to oneself comes at once, where a timer would wait at least 4 ms.
  private readonly soon = new MessageChannel();
  private isTickPosted = false;

  constructor(private readonly exports: Exports) {
    this.soon.port1.onmessage = () => this.tick();
  }

  /** A draft of a large pattern is slow to make, so the edit that calls for it is shown first. */
  beforeDraft(): void {
    if (this.isAnswerOwed) this.sendUpdate();
  }

  onCall(): void {
    this.isStale = this.isAnswerOwed = true;
    this.tickSoon();
  }

  onShown(spare: ArrayBuffer | null): void {
    if (spare) this.spares.push(spare);
    this.updatesUnshown -= 1;
    this.tickSoon();
  }

  private tickSoon(): void {
    if (!this.isTickPosted) this.soon.port2.postMessage(null);
    this.isTickPosted = true;
  }

  private tick(): void {
    this.isTickPosted = false;
    self.clearTimeout(this.timer);
    // A stroke or a pause shows before the player has handled it, which a busy one may be slow to do.
    if (this.isBusy && this.isAnswerOwed && this.updatesUnshown < mostUnshown) this.sendUpdate();
    const ticked = this.call("tick", tickSeconds);
    if (!ticked) return;
    this.isBusy = ticked.wait === 0;
    const due = ticked.wait === null ? null : performance.now() + 1000 * ticked.wait;
    for (const problem of ticked.problems) send({ kind: "problem", problem });
    if (ticked.isNewFrame) this.isStale = this.isPlotStale = true;
    if (this.isStale && this.updatesUnshown < mostUnshown) this.sendUpdate();

    if (due === null) return;
    const wait = due - performance.now();
    if (wait < 1) this.tickSoon();
    else this.timer = self.setTimeout(() => this.tick(), wait);
  }

  private sendUpdate(): void {
    this.isStale = this.isAnswerOwed = false;
    const view = this.call("view");
    if (!view) return;
    const isPlotDue = !view.status.isMoving || performance.now() > this.plottedAt + slowInterval;
    const plot = this.isPlotStale && isPlotDue ? this.call("plot") : null;
    if (plot) {
      this.isPlotStale = false;
      this.plottedAt = performance.now();
    }
    const picture = this.call("picture", this.spares.at(-1) ?? null);
    if (picture) this.spares.pop();
    this.updatesUnshown += 1;
    send({ kind: "update", update: { view, picture, plot } }, picture ? [picture.pixels] : []);
  }

  /** Calls the library. If that fails, it tells the page, and gives null. */
  private call<Name extends keyof Library>(
    name: Name,
    ...given: Parameters<Library[Name]>
  ): ReturnType<Library[Name]> | null {
    const { value, problem } = this.exports[name](...given);
    if (problem === undefined) return value as ReturnType<Library[Name]>;
    send({ kind: "problem", problem });
    return null;
  }
}

async function loadLibrary(module: WebAssembly.Module, memoryLimit: number): Promise<Exports> {
  let reportedAt = 0;
  const exports = await load({
    codecs,
    memoryLimit,
    onProgress(done: number) {
      if (performance.now() < reportedAt + slowInterval) return;
      reportedAt = performance.now();
      send({ kind: "progress", done });
    },
    instantiateWasm(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) {
      use(new WebAssembly.Instance(module, imports));
    },
  });
  return exports as Exports;
}

function serve(exports: Exports, driver: Driver | null, message: ToWorker): void {
  if (message.kind === "shown") driver?.onShown(message.spare);
  if (message.kind !== "call") return;
  if (message.name === "draft") driver?.beforeDraft();
  send({ kind: "answer", answer: exports[message.name](...message.given) });
  driver?.onCall();
}

// C++ errors come back as answers. So anything that is thrown here has left the library broken.
self.onerror = (message) => {
  send({ kind: "crash", reason: typeof message === "string" ? message : message.type });
  self.close();
  return true;
};
self.onunhandledrejection = ({ reason }) => self.reportError(reason);

self.onmessage = async ({ data: start }: MessageEvent<ToWorker>) => {
  if (start.kind !== "start") return;
  const early: ToWorker[] = [];
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => early.push(data);
  const exports = await loadLibrary(start.module, start.memoryLimit);
  const driver = start.plays ? new Driver(exports) : null;
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => serve(exports, driver, data);
  for (const message of early) serve(exports, driver, message);
};
