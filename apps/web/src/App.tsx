// The whole page. All sections stay in it while hidden, so that none forgets what it holds.
import type { JSX } from "preact";

import { Checker } from "./checker/Checker";
import { Classroom } from "./classroom/Classroom";
import { Header } from "./Header";
import { Dialogs } from "./play/Dialogs";
import { Play } from "./play/Play";
import { isCompact, section } from "./state/layout";
import { Activity, Notices } from "./widgets/Notices";

export function App(): JSX.Element {
  return (
    <div class={isCompact.value ? "app compact" : "app"}>
      <Header />
      <main>
        <section aria-label="Play" hidden={section.value !== "Play"}>
          <Play />
        </section>
        <section aria-label="Classroom" class="scrolls" hidden={section.value !== "Classroom"}>
          <Classroom />
        </section>
        <section aria-label="Checker" class="scrolls" hidden={section.value !== "Checker"}>
          <Checker />
        </section>
        <Notices />
      </main>
      <Dialogs />
      <Activity />
    </div>
  );
}
