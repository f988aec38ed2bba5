import type { JSX } from "preact";

import { shortcuts } from "./keys";

/** The rule of Life, and how to work the page. */
export function Help(): JSX.Element {
  return (
    <div class="stack" tabIndex={0}>
      <p>
        Each cell is alive or dead, and looks at its eight neighbours. A live cell survives with two
        or three live neighbours, and a dead cell is born with exactly three. All cells change at
        once, which is one generation.
      </p>
      <p>
        Drag to move or to draw, and use the wheel or two fingers to zoom. The right button erases,
        and Shift selects. Drop or paste a pattern to open it. Your drawings stay in this browser,
        under Patterns, and nothing is sent anywhere.
      </p>
      <table class="keys">
        <tbody>
          {shortcuts.map(([purpose, keys]) => (
            <tr>
              <th scope="row">{purpose}</th>
              <td>
                {Object.keys(keys).map((key) => (
                  <kbd>{key}</kbd>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
