import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Checked } from "../library/api";
import { attempt } from "../state/notices";
import { Dialog } from "../widgets/Dialog";
import { saveCsv, verdicts } from "./submissions";
import { Badge, Verdict } from "./Verdict";

/** A row for each file of a class. A file's name opens its verdict. */
export function ClassTable(): JSX.Element {
  const [opened, open] = useState<Checked | null>(null);
  const count = (verdict: Checked["verdict"]) =>
    verdicts.value.filter((checked) => checked.verdict === verdict).length;
  return (
    <div class="card sheet stack">
      <div class="row wraps spread">
        <h3>
          {count("correct")} correct, {count("wrong")} wrong, {count("cannot tell")} cannot tell
        </h3>
        <button class="primary" onClick={() => attempt(saveCsv())}>
          Save as CSV
        </button>
      </div>
      <table class="class">
        <thead>
          <tr>
            <th>File</th>
            <th>Verdict</th>
            <th>Why</th>
          </tr>
        </thead>
        <tbody>
          {verdicts.value.map((checked) => (
            <tr>
              <td>
                <button class="link" onClick={() => open(checked)}>
                  {checked.name}
                </button>
              </td>
              <td>
                <Badge verdict={checked.verdict} />
              </td>
              <td>{checked.summary}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {opened && (
        <Dialog title="Verdict" onClose={() => open(null)}>
          <Verdict checked={opened} />
        </Dialog>
      )}
    </div>
  );
}
