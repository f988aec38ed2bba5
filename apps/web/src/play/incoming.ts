// Patterns that the user brings to the page: chosen, dropped or pasted.
import { tool } from "../state/layout";
import { attempt } from "../state/notices";
import { openFile, openText } from "../state/patterns";
import { life } from "../state/player";
import { withProgress } from "../state/progress";
import { copied } from "../state/sharing";
import { chooseFiles } from "../widgets/files";
import { isForPattern } from "./keys";

export async function openOneFile([file, ...others]: File[]): Promise<void> {
  if (others.length > 0)
    throw new Error(
      "drop one pattern at a time. To check a class's files, go to the Checker first",
    );
  if (file) await openFile(file);
}

export function chooseFileToOpen(): void {
  chooseFiles("one", openOneFile);
}

export function openPastedText(text: string): Promise<unknown> {
  return openText(text, "the pasted text", "Pasted pattern");
}

/** Picks up pasted cells, which then follow the pointer until they are put down. */
export async function pasteAsClip(text: string): Promise<void> {
  await withProgress("Pasting", () => life.paste(text));
  document.getElementById("board")?.focus();
}

/** Text is added to the pattern if it was copied here or an editing tool is in hand. Else it opens. */
function receiveText(text: string): Promise<unknown> {
  const isOwn = text.replaceAll("\r", "") === copied.value;
  return isOwn || tool.value !== "move" ? pasteAsClip(text) : openPastedText(text);
}

export function listenForIncomingText(): void {
  addEventListener("paste", (event) => {
    const data = event.clipboardData;
    if (!data || !isForPattern(event)) return;
    event.preventDefault();
    attempt(
      data.files.length > 0
        ? openOneFile([...data.files])
        : receiveText(data.getData("text/plain")),
    );
  });
  const receiveDrag = (event: DragEvent) => {
    const data = event.dataTransfer;
    if (!data || data.types.includes("Files") || !isForPattern(event)) return;
    event.preventDefault();
    if (event.type === "drop") attempt(openPastedText(data.getData("text/plain")));
  };
  addEventListener("dragover", receiveDrag);
  addEventListener("drop", receiveDrag);
}
