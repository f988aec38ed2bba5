import { spawnSync } from "node:child_process";

import { expect, test } from "./harness";

test("the engines' and formats' own tests pass as WebAssembly", () => {
  test.setTimeout(600_000);
  // Some of them walk trees that are deeper than Node's usual stack allows.
  const command = [
    "--stack-size=7000",
    "--import=tsx",
    `${import.meta.dirname}/run-library-tests.ts`,
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/PASSED +\] \d{3} tests/);
});
