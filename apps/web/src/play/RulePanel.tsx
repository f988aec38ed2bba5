// The rule, as text, by name and as check boxes; and the grid's size and edges.
import type { JSX } from "preact";

import type { Counts, Setting } from "../library/api";
import { showsLines } from "../state/look";
import { attempt } from "../state/notices";
import { changeSetting } from "../state/patterns";
import { life, setting } from "../state/player";
import { Choice, edgeChoices, Field, Form } from "../widgets/Form";
import { useAnswer } from "../widgets/useAnswer";

const neighbourCounts = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const countRows = [
  { kind: "birth", title: "Born" },
  { kind: "survival", title: "Survives" },
] as const;

function CountBoxes({ shown }: { shown: Setting }): JSX.Element {
  const { counts } = shown;
  if (!counts)
    return (
      <p class="quiet">Check boxes can show only a rule that just counts the eight neighbours.</p>
    );
  const flip = (kind: keyof Counts, count: number) => {
    const flipped = { ...counts, [kind]: counts[kind] ^ (1 << count) };
    setting.value = { ...shown, counts: flipped }; // A quick second click must build on this one.
    attempt(changeSetting(life.setCounts(flipped.birth, flipped.survival)));
  };
  return (
    <table class="count-boxes">
      <thead>
        <tr>
          <th>Neighbours</th>
          {neighbourCounts.map((count) => (
            <th>{count}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {countRows.map(({ kind, title }) => (
          <tr>
            <th scope="row">{title}</th>
            {neighbourCounts.map((count) => (
              <td>
                <input
                  type="checkbox"
                  aria-label={`${title} with ${count}`}
                  checked={((counts[kind] >> count) & 1) === 1}
                  onChange={() => flip(kind, count)}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function NamedRules({ rule }: { rule: string }): JSX.Element {
  const rules = useAnswer(life.namedRules) ?? [];
  return (
    <label class="field">
      Well-known rules
      <select
        value={rules.some((named) => named.rule === rule) ? rule : ""}
        onChange={(event) => attempt(changeSetting(life.setRule(event.currentTarget.value)))}
      >
        <option value="" disabled>
          Unnamed
        </option>
        {rules.map((named) => (
          <option value={named.rule}>{named.title}</option>
        ))}
      </select>
    </label>
  );
}

/** A size means nothing on the plane, so typing one chooses dead edges. */
function chooseFiniteEdges({ target }: Event): void {
  const edges = (target as HTMLInputElement).form?.querySelector("select");
  if (edges?.value === "infinite") edges.value = "dead";
}

function GridForm({ shown }: { shown: Setting }): JSX.Element {
  return (
    <Form onSubmit={(answers) => changeSetting(life.setGrid(answers))}>
      <p class="quiet">The pattern is on {shown.grid}.</p>
      <Choice
        name="edges"
        label="Edges"
        initial={shown.edges ?? "infinite"}
        choices={{ infinite: "None (infinite plane)", ...edgeChoices }}
      />
      <div class="fields" onInput={chooseFiniteEdges}>
        <Field name="columns" label="Columns" initial={String(shown.columns || 60)} />
        <Field name="rows" label="Rows" initial={String(shown.rows || 45)} />
        <button>Set grid</button>
      </div>
    </Form>
  );
}

export function RulePanel(): JSX.Element | null {
  const shown = setting.value;
  if (!shown) return null;
  return (
    <div class="stack">
      <Form onSubmit={({ rule }) => changeSetting(life.setRule(rule ?? ""))}>
        <div class="fields">
          <Field name="rule" label="Rule" initial={shown.rule} example="B36/S23" />
          <button>Set rule</button>
        </div>
      </Form>
      <NamedRules rule={shown.rule} />
      <CountBoxes shown={shown} />
      <h2>Grid</h2>
      <GridForm shown={shown} />
      <label class="row">
        <input
          type="checkbox"
          checked={showsLines.value}
          onChange={() => (showsLines.value = !showsLines.value)}
        />{" "}
        Lines between cells
      </label>
    </div>
  );
}
