// Runs the C++ tests of tests/wasm/ in Node, with the JavaScript codecs that the page has.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

import { build } from "../locations";
import { codecs } from "../src/library/codecs";

const load = createRequire(import.meta.url)(
  fileURLToPath(new URL("web/wasm/bin/life_tests.js", build)),
);
// This build has no threads, and the tests that need them have that word in their names.
await load({ codecs, arguments: ["--gtest_brief", "--gtest_filter=-*Thread*"] });
