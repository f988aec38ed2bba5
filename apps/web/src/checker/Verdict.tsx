// The checker's verdict on one transcript, with its first wrong cell marked on pictures.
import type { JSX } from "preact";

import type { Checked, Fault } from "../library/api";
import { asSentence } from "../state/notices";

export function Badge({ verdict }: { verdict: Checked["verdict"] }): JSX.Element {
  return (
    <span class="badge" data-verdict={verdict}>
      {verdict}
    </span>
  );
}

interface BoardProps {
  caption: string;
  rows: string[];
  fault: Fault;
  /** How many cells beyond the wrong one the mark reaches. */
  reach?: number;
}

function MarkedBoard({ caption, rows, fault, reach = 0 }: BoardProps): JSX.Element {
  const cells = rows.map((row) => Array.from(row));
  const columns = cells[0] ?? [];
  const state = cells[fault.y]?.[fault.x] === "1" ? "alive" : "dead";
  const label = `${caption}: row ${fault.firstRow + fault.y}, column ${fault.firstColumn + fault.x} is ${state}`;
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <svg
        viewBox={`-1.3 -1 ${columns.length + 2.4} ${rows.length + 2.1}`}
        role="img"
        aria-label={label}
      >
        {columns.map((_, x) => (
          <text x={x + 0.5} y={-0.3} text-anchor="middle">
            {fault.firstColumn + x}
          </text>
        ))}
        {cells.map((row, y) => (
          <>
            <text x={-0.25} y={y + 0.7} text-anchor="end">
              {fault.firstRow + y}
            </text>
            {row.map((cell, x) => (
              <rect class={cell === "1" ? "alive" : "dead"} x={x} y={y} width={1} height={1} />
            ))}
          </>
        ))}
        <rect
          class="mark"
          x={fault.x - reach}
          y={fault.y - reach}
          width={1 + 2 * reach}
          height={1 + 2 * reach}
          rx={0.15}
        />
      </svg>
    </figure>
  );
}

export function Verdict({ checked }: { checked: Checked }): JSX.Element {
  const { fault } = checked;
  return (
    <div class="card sheet stack verdict">
      <h3 class="row">
        <Badge verdict={checked.verdict} /> {checked.name}
      </h3>
      <p>{asSentence(checked.summary)}</p>
      {fault && (
        <div class="boards">
          {fault.before && (
            <MarkedBoard caption="The board before" rows={fault.before} fault={fault} reach={1} />
          )}
          <MarkedBoard caption="What was printed" rows={fault.printed} fault={fault} />
          <MarkedBoard caption="What is right" rows={fault.right} fault={fault} />
        </div>
      )}
      {fault?.why && <p>{fault.why}</p>}
      {checked.cause && <p>{checked.cause}</p>}
      {checked.unchecked.length > 0 && (
        <p class="quiet">Not checked: {checked.unchecked.join("; ")}.</p>
      )}
      {checked.verdict !== "cannot tell" && (
        <details>
          <summary>Full report</summary>
          <pre class="wide" tabIndex={0}>
            {checked.report}
          </pre>
        </details>
      )}
    </div>
  );
}
