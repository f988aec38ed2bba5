// Playwright cannot drive Debian's Firefox. So a page on a plain local server holds Lifeform in a
// frame, and reports what that shows.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname } from "node:path";

import { pageAddress } from "../locations";
import { expect, scratch, test } from "./harness";

const watcher = `<iframe src="/life#rle=bo$2bo$3o!" width="800" height="500"></iframe><script>
  const shown = (id) => frames[0].document.getElementById(id)?.textContent;
  setInterval(() => shown("generation") > 20 && fetch("/population/" + shown("population")), 200);
</script>`;

test("a glider runs in Firefox, from a server with no special headers", async () => {
  const requests = new Set<string | undefined>();
  const server = createServer(({ url }, response) => {
    requests.add(url);
    response.setHeader("Content-Type", "text/html");
    response.end(url === "/life" ? readFileSync(new URL(pageAddress)) : watcher);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  // With no name service, Firefox makes none of its own requests to Mozilla.
  const profile = dirname(scratch("profile/user.js", 'user_pref("network.dns.disabled", true);'));
  const firefox = spawn(
    "firefox-esr",
    ["--headless", "--no-remote", "--profile", profile, `http://127.0.0.1:${port}/`],
    {
      stdio: "ignore",
      env: { ...process.env, HOME: profile },
    },
  );
  try {
    await expect.poll(() => [...requests], { timeout: 90_000 }).toContain("/population/5");
  } finally {
    firefox.kill();
    await once(firefox, "exit");
    server.close();
    server.closeAllConnections();
  }
});
