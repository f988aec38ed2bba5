// The card that says why a cell lives or dies.
import { signal, useSignalEffect } from "@preact/signals";
import { ArrowRight, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import type { CellFate } from "../library/api";
import { current, editsMade } from "../state/patterns";
import { life, status } from "../state/player";
import { IconButton } from "../widgets/IconButton";

export const explanation = signal<CellFate | null>(null);
/** Whether the user has found this card, and so needs no hint about it. */
export const hasExplained = signal(false);

/** Explains the cell at the cursor or the pointer. */
export async function explainCell(): Promise<void> {
  explanation.value = await life.explain();
  hasExplained.value ||= explanation.value !== null;
}

function classOf(state: number | null): string {
  if (state === null) return "cell ignored";
  return ["cell", "cell alive"][state] ?? "cell dying";
}

export function Explanation(): JSX.Element {
  // An explanation holds only for the cells and the rule that it was made for.
  useEffect(() => {
    for (const change of [current, editsMade]) change.subscribe(() => (explanation.value = null));
  }, []);
  useSignalEffect(() => {
    if (status.value?.isCurrent && status.value.exactGeneration !== explanation.peek()?.generation)
      explanation.value = null;
  });
  const fate = explanation.value;
  return (
    <div aria-live="polite">
      {fate && (
        <div class="card explanation">
          <h2>{fate.place}</h2>
          <div class="row" aria-hidden="true">
            <div class="square">
              {fate.square.map((state) => (
                <span class={classOf(state)} />
              ))}
            </div>
            <ArrowRight />
            <span class={`${classOf(fate.next)} centre`} />
          </div>
          <p>{fate.sentences.join(" ")}</p>
          <IconButton
            icon={X}
            label="Close the explanation"
            class="corner"
            onClick={() => (explanation.value = null)}
          />
        </div>
      )}
    </div>
  );
}
