// The pattern's name and comments, and what Identify says of it.
import { signal } from "@preact/signals";
import type { JSX } from "preact";

import { attempt } from "../state/notices";
import { current } from "../state/patterns";
import { setting } from "../state/player";
import { runTask } from "../state/progress";
import { presentFile } from "../state/sharing";

const identity = signal<{ patternId: string; subject: string; lines: string[] } | null>(null);

export async function identify(): Promise<void> {
  const patternId = current.value.id;
  const { bytes, generation } = await presentFile();
  const subject = `As it was at generation ${generation}, under ${setting.value?.ruleLabel ?? ""}:`;
  const lines = await runTask("Identifying", (library) => library.identify(bytes));
  identity.value = { patternId, subject, lines };
}

export function AboutPanel(): JSX.Element {
  const found = identity.value?.patternId === current.value.id ? identity.value : null;
  return (
    <div class="stack">
      <h2>{setting.value?.title}</h2>
      {setting.value?.comments.length ? (
        <p class="lines">{setting.value.comments.join("\n")}</p>
      ) : null}
      <button class="primary" onClick={() => attempt(identify())}>
        Identify
      </button>
      <div class="stack" aria-live="polite">
        <p class="quiet">
          {found?.subject ?? "Identify runs the pattern, and says what it is or becomes."}
        </p>
        {found && <pre id="identity">{found.lines.join("\n")}</pre>}
      </div>
    </div>
  );
}
