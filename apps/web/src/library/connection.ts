// The page's end of a worker. Each function of the library becomes one that returns a promise.
import type { Library } from "./api";
import type { Answer, FromWorker, ToWorker, Update } from "./messages";

export type RemoteLibrary = {
  [Name in keyof Library]: (
    ...given: Parameters<Library[Name]>
  ) => Promise<ReturnType<Library[Name]>>;
};

/** The error of a call that was not answered, because its worker was stopped. */
export class Stopped extends Error {}

export interface Listeners {
  onProgress: (done: number) => void;
  /** The worker has failed, and the next call will start a new one. */
  onCrash: (reason: string) => void;
  /** A worker ticks its player only if it has these two listeners. */
  onUpdate?: (update: Update) => void;
  onProblem?: (problem: string) => void;
}

/** Compiles the library, which the page holds gzipped and in base 64. */
async function compileLibrary(): Promise<WebAssembly.Module> {
  const characters = atob(document.getElementById("library")?.textContent ?? "");
  const packed = new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** Returns an eighth of the device's memory. Where that is not told, a touch screen means less. */
function memoryLimit(): number {
  const usual = matchMedia("(pointer: coarse)").matches ? 2 : 8;
  return (((navigator as { deviceMemory?: number }).deviceMemory ?? usual) * 2 ** 30) / 8;
}

export const compiled = compileLibrary();
const workerAddress = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** A worker that starts with the first call. */
export class Connection {
  readonly library = new Proxy({} as RemoteLibrary, {
    get:
      (_, name: keyof Library) =>
      (...given: unknown[]) =>
        this.call(name, given),
  });

  private worker: Promise<Worker> | null = null;
  private unanswered: ((answer: Answer | Stopped) => void)[] = [];

  constructor(private readonly listeners: Listeners) {}

  /** Whether every call has been answered. */
  get isIdle(): boolean {
    return this.unanswered.length === 0;
  }

  /** Tells the worker that an update is on the screen, and gives back the pixels that it replaced. */
  acknowledgeUpdate(spare: ArrayBuffer | null): void {
    this.send({ kind: "shown", spare }, spare ? [spare] : []);
  }

  /** Ends the worker, whatever it is doing. Calls that it has not answered throw Stopped. */
  stop(): void {
    void this.worker?.then((worker) => {
      worker.onmessage = null;
      worker.terminate();
    });
    this.worker = null;
    for (const settle of this.unanswered.splice(0)) settle(new Stopped());
  }

  private async call(name: keyof Library, given: unknown[]): Promise<unknown> {
    const answer = await new Promise<Answer | Stopped>((settle) => {
      this.unanswered.push(settle);
      this.send({ kind: "call", name, given });
    });
    if (answer instanceof Stopped) throw answer;
    if (answer.problem !== undefined) throw new Error(answer.problem);
    return answer.value;
  }

  private send(message: ToWorker, transfer: Transferable[] = []): void {
    this.worker ??= this.start();
    void this.worker.then((worker) => worker.postMessage(message, transfer));
  }

  private async start(): Promise<Worker> {
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    const plays = this.listeners.onUpdate !== undefined;
    const start: ToWorker = {
      kind: "start",
      module: await compiled,
      memoryLimit: memoryLimit(),
      plays,
    };
    worker.postMessage(start);
    return worker;
  }

  private receive(message: FromWorker): void {
    if (message.kind === "answer") this.unanswered.shift()?.(message.answer);
    else if (message.kind === "update") this.listeners.onUpdate?.(message.update);
    else if (message.kind === "problem") this.listeners.onProblem?.(message.problem);
    else if (message.kind === "progress") this.listeners.onProgress(message.done);
    else {
      this.stop();
      this.listeners.onCrash(message.reason);
    }
  }
}
