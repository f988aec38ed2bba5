// The notice and the progress bar that appear over the page.
import { X } from "lucide-preact";
import type { JSX } from "preact";

import { notice } from "../state/notices";
import { activity, progress } from "../state/progress";
import { Dialog } from "./Dialog";
import { IconButton } from "./IconButton";

export function Notices(): JSX.Element {
  const shown = notice.value;
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <div class={shown.isProblem ? "card row problem" : "card row"}>
          <p role={shown.isProblem ? "alert" : "status"}>{shown.text}</p>
          {shown.action && (
            <button class="primary" onClick={shown.action.run}>
              {shown.action.label}
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => (notice.value = null)} />
        </div>
      )}
    </div>
  );
}

export function Activity(): JSX.Element | null {
  if (!activity.value) return null;
  const { label, stop } = activity.value;
  return (
    <Dialog title={`${label}…`} onClose={stop}>
      <div class="stack">
        {progress.value > 0 ? (
          <progress aria-label={label} value={progress.value} />
        ) : (
          <progress key="unknown" aria-label={label} />
        )}
        {stop && <button onClick={stop}>Stop</button>}
      </div>
    </Dialog>
  );
}
