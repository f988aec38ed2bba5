// Taking a pattern out of the page: as a file, a picture, a link or text on the clipboard.
import { signal } from "@preact/signals";

import type { Bytes, Form, SavedFile } from "../library/api";
import { textToCopy } from "./layout";
import { tell } from "./notices";
import { edit, markSaved } from "./patterns";
import { life, setting } from "./player";
import { runTask, withProgress } from "./progress";

/** Browsers take longer addresses, but few mail and chat programs do. */
const longestLink = 32_000;
const largestSave = 2 ** 28;

/** The cells that were last copied in this tab. */
export const copied = signal("");

export function download(name: string, contents: Bytes | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function fileName(extension: string): string {
  const title = (setting.value?.title ?? "").replace(/(\.[a-z]\w*)?(\.gz)?$/i, "");
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["pattern"];
  return `${words.join("-").slice(0, 60)}.${extension}`;
}

/** Returns the present world as a file. A macrocell file holds any world. */
export async function presentFile(format: "rle" | "mc" = "mc"): Promise<SavedFile> {
  const file = await withProgress("Saving", () => life.save(format, largestSave));
  if (file) return file;
  throw new Error(
    `the file would be over 256 MiB${format === "rle" ? "; save it as macrocell" : ""}`,
  );
}

export async function save(format: "rle" | "mc"): Promise<void> {
  const { bytes, notes } = await presentFile(format);
  download(fileName(format), bytes);
  markSaved();
  tell(notes);
}

export async function exportPicture(format: "png" | "gif", form: Form): Promise<void> {
  const { bytes } = await presentFile();
  const picture = await runTask("Exporting", (library) =>
    library.exportPicture(bytes, { ...form, format }),
  );
  download(fileName(format), picture);
}

/** Puts text on the clipboard, or asks the user to if the browser will not. */
async function toClipboard(text: string, ...messages: string[]): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell(messages);
  } catch {
    textToCopy.value = text;
  }
}

/** Copies the selection as RLE, or the whole pattern if nothing is selected. */
export async function copy(cuts: boolean): Promise<void> {
  copied.value = await withProgress("Copying", () =>
    cuts ? edit(life.copy(true)) : life.copy(false),
  );
  await toClipboard(copied.value, "copied as RLE");
}

export async function copyLink(): Promise<void> {
  const tooLarge = "this pattern is too large for a link. Save it as a file, and send that";
  // The library itself refuses RLE for an astronomic number of cells.
  const file = await life.save("rle", longestLink).catch(() => null);
  const rle =
    file && encodeURIComponent(new TextDecoder().decode(file.bytes)).replaceAll("%24", "$");
  if (!rle || rle.length > longestLink) throw new Error(tooLarge);
  history.replaceState(null, "", `#rle=${rle}`);
  const caveat =
    location.protocol === "file:"
      ? ["this page is a file, so the link works only on this computer"]
      : [];
  await toClipboard(location.href, "the link is copied", ...caveat);
}
