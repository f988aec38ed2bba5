// The page's tests. scripts/test-web builds what they need, and runs them.
import { defineConfig } from "@playwright/test";

import { chromiumPath } from "./locations";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../build/web/test-results",
  reporter: "list",
  forbidOnly: true,
  timeout: 120_000, // Only a hang takes this long.
  expect: { timeout: 30_000 },
  workers: "100%",
  use: { viewport: { width: 1280, height: 800 }, launchOptions: { executablePath: chromiumPath } },
});
