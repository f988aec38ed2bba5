// The card that says why a cell lives or dies.
import { signal, useSignalEffect } from "@preact/signals";
import { ArrowRight, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import type { CellFate } from "../library/api";
import { current, editsMade } from "../state/patterns";
import { life, setting, status } from "../state/player";
import { IconButton } from "../widgets/IconButton";

export const explanation = signal<CellFate | null>(null);
/** Whether the user has found this card, and so needs no hint about it. */
export const hasExplained = signal(false);

/** Explains the cell at the cursor or the pointer. */
export async function explainCell(): Promise<void> {
  explanation.value = await life.explain();
  hasExplained.value ||= explanation.value !== null;
}

/** One cell of the card. In a rule with more than two states, it has its state's colour. */
function Cell({ state, isNext }: { state: number | null; isNext?: boolean }): JSX.Element {
  const states = setting.value?.states ?? [];
  const kind = state === null ? "ignored" : state === 1 ? "alive" : "";
  const background = states.length > 2 ? states[state ?? 0]?.colour : undefined;
  return <span class={`cell ${kind} ${isNext ? "centre" : ""}`} style={{ background }} />;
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
                <Cell state={state} />
              ))}
            </div>
            <ArrowRight />
            <Cell state={fate.next} isNext />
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
