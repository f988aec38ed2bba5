// Small settings in the browser's storage. A browser may forbid that, and they are then forgotten.

type Storage = "localStorage" | "sessionStorage";

export function recall(storage: Storage, key: string): string | null {
  try {
    return window[storage].getItem(`lifeform ${key}`);
  } catch {
    return null;
  }
}

export function remember(storage: Storage, key: string, value: string): void {
  try {
    window[storage].setItem(`lifeform ${key}`, value);
  } catch {
    // Nothing depends on a setting being kept.
  }
}
