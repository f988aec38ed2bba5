// What build.ts supplies.

/** Emscripten's loader for the compiled library. */
declare module "life-wasm" {
  export default function load(settings: object): Promise<unknown>;
}

/** The bundled text of worker.ts. */
declare const WORKER_SCRIPT: string;
