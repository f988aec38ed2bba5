// No drawing is lost: not by a reload, a closed tab, a second tab or a crash.
import { App, cellsOf, expect, linkTo, test } from "./harness";

/** Draws a line of this many cells, and waits until the browser has this many drawings. */
async function drawLine(app: App, cells: number, drawings: number) {
  await app.startDrawing();
  await app.drag([0, 0], [cells - 1, 0]);
  await expect(app.page.getByText(`Your drawings (${drawings})`)).toBeVisible();
}

test("a reload brings the drawing back, as it was before it ran", async ({ app, page }) => {
  await app.load();
  await drawLine(app, 5, 1);
  await app.goTo(30);
  await page.reload();
  await expect(page.getByText("Your drawing is back.")).toBeVisible();
  expect(cellsOf(await app.saved())).toBe("5o!");
});

test("a closed tab's drawing is in the next tab", async ({ app, page, context }) => {
  await app.load();
  await drawLine(app, 4, 1);
  await page.close();
  const next = new App(await context.newPage());
  await next.load();
  expect(cellsOf(await next.saved())).toBe("4o!");
});

test("two tabs keep a drawing each, even from the same start", async ({ app, context }) => {
  await app.load();
  await drawLine(app, 3, 1);
  const other = new App(await context.newPage());
  await other.load();
  await other.button("Draw").click();
  await other.drag([0, 5], [3, 5]);
  await expect(other.page.getByText("Your drawings (2)")).toBeVisible();
  for (const [tab, population] of [
    [app, "3"],
    [other, "7"],
  ] as const) {
    await tab.page.reload();
    await expect(tab.population).toHaveText(population);
  }
});

test("drawing on a later generation, or opening another pattern, keeps the first drawing", async ({
  app,
  page,
}) => {
  await app.load();
  await drawLine(app, 5, 1);
  await app.goTo(30);
  await app.drag([0, 9], [1, 9]);
  await app.openText("o!");
  await page.getByText("Your drawings (2)").click();
  await page.getByRole("button", { name: /generation 0$/ }).click();
  await expect(app.population).toHaveText("5");

  page.on("dialog", (question) => question.accept());
  await app.button("Delete Untitled").first().click();
  await expect(page.getByText("Your drawings (1)")).toBeVisible();
});

test("a link opens its own pattern, and offers what was drawn on it", async ({
  app,
  page,
  context,
}) => {
  await app.load(linkTo("2o$2o!"));
  await app.control("Pause").click();
  await app.button("Draw").click();
  await app.drag([5, 5], [7, 5]);
  await expect(page.getByText("Your drawings (1)")).toBeVisible();
  const other = new App(await context.newPage());
  await other.load(linkTo("2o$2o!"));
  await expect(other.population).toHaveText("4");
  await other.button("Bring it back").click();
  await expect(other.population).toHaveText("7");
});

test("where storage is refused, the page says so and asks before dropping a drawing", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("access is denied", "SecurityError");
    };
  });
  await app.load();
  await app.startDrawing();
  await app.drag([0, 0], [2, 0]);
  await expect(app.alert).toContainText("cannot keep your drawing");
  const question = page.waitForEvent("dialog").then((asked) => asked.dismiss());
  await app.menu("Random fill");
  await question;
  expect(cellsOf(await app.saved())).toBe("3o!");
});

test("after the worker crashes, the drawing is back and runs", async ({ app, page }) => {
  await app.load();
  await drawLine(app, 3, 1);
  await page.workers()[0].evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(app.alert).toContainText("too much for this browser");
  await app.goTo(1);
  expect(cellsOf(await app.saved())).toBe("o$o$o!");
});

test("a run that outgrows memory stops with a message, and the page lives", async ({
  app,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "deviceMemory", { value: 1 / 32 }),
  );
  await app.load();
  await app.openText("x = 3, y = 3, rule = B234/S\n3o$obo$2o!");
  await app.askFor("1e9");
  await expect(app.alert).toContainText("4 MiB");
  await app.button("Back to the start").click();
  await expect(app.population).toHaveText("7");
});
