// The page's entry point.
import { render } from "preact";

import { App } from "./App";
import { compiled } from "./library/connection";
import { applyLook } from "./state/look";
import { attempt } from "./state/notices";
import { guardPattern } from "./state/patterns";
import { openFirstPattern } from "./state/start";

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
applyLook();
guardPattern();
render(<App />, root);
attempt(openFirstPattern());

compiled.catch((error: unknown) => {
  render(
    <p class="page" role="alert">
      Lifeform cannot start. It needs Chrome or Edge 110, Firefox 115, Safari 16.4, or a later one,
      with WebAssembly switched on. ({String(error)})
    </p>,
    root,
  );
});
