// Where the tests and the benchmarks find the page and the browser.
import { execSync } from "node:child_process";

export const build = new URL("../../build/", import.meta.url);
export const pageAddress = new URL("web/index.html", build).href;
export const chromiumPath =
  process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
