// Runs the C++ tests of tests/wasm/ in Node, with the JavaScript codecs that the page has.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

import { build } from "../locations";
import { codecs } from "../src/library/codecs";
import { expect, test } from "./harness";

test("the engines' and formats' own tests pass as WebAssembly", async () => {
  test.setTimeout(600_000);
  const load = createRequire(import.meta.url)(
    fileURLToPath(new URL("web/wasm/bin/life_tests.js", build)),
  );
  const output: string[] = [];
  // WebAssembly has no threads here, and the tests that need them have that word in their names.
  await load({
    codecs,
    arguments: ["--gtest_brief", "--gtest_filter=-*Thread*"],
    print: (line: string) => output.push(line),
  });
  expect(output.join("\n")).not.toContain("FAILED");
  expect(output.at(-1)).toMatch(/PASSED +\] \d{3} tests/);
});
