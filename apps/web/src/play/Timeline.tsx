// The plot of the population, with a slider over it that goes to any generation of the run so far.
import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { attempt } from "../state/notices";
import { life, plot, status } from "../state/player";

/** The slider has a position for each generation, up to this many. */
const mostPositions = 2000;

function PopulationPlot(): JSX.Element | null {
  if (!plot.value) return null;
  const { times, heights, highest, first, last } = plot.value;
  const points = times.map(
    (time, index) => `${time.toFixed(4)},${(1 - (heights[index] ?? 0)).toFixed(3)}`,
  );
  const curve = points.length > 1 ? `M${points.join(" ")}` : "M0,1";
  return (
    <>
      <small>
        <span>Population, up to {highest}</span>{" "}
        <span>
          {first} to {last}
        </span>
      </small>
      <svg viewBox="0 -0.1 1 1.1" preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d={`${curve} V1 H0 Z`} />
        <path class="curve" d={curve} />
      </svg>
    </>
  );
}

export function Timeline(): JSX.Element {
  const slider = useRef<HTMLInputElement>(null);
  useSignalEffect(() => {
    if (!status.value?.isCurrent || !slider.current) return;
    const positions = Math.max(Math.min(status.value.length, mostPositions), 1);
    slider.current.max = String(positions);
    slider.current.valueAsNumber = Math.round(status.value.share * positions);
    slider.current.ariaValueText = `Generation ${status.value.generation}`;
  });
  return (
    <div class="timeline">
      <PopulationPlot />
      <input
        ref={slider}
        type="range"
        aria-label="Time"
        onInput={({ currentTarget }) =>
          attempt(life.goToPart(currentTarget.valueAsNumber, Number(currentTarget.max)))
        }
      />
    </div>
  );
}
