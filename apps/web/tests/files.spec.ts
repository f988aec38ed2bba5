// Patterns coming in and going out: files, the clipboard, links, pictures and `life web`.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { decode as decodePng } from "fast-png";
import { GifReader } from "omggif";

import { pageAddress } from "../locations";
import { App, cellsOf, expect, life, linkTo, scratch, test } from "./harness";

const hostile = `</template></script><img src=x onerror="document.title='broken'"> &amp; <!-- {{script}}`;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("every format that life writes opens, gzipped or not", async ({ app, page }) => {
  await app.load();
  const start = scratch("start.rle", "x = 7, y = 3\nbo$3bo$2o2b3o!");
  for (const name of ["a.rle.gz", "b.mc", "c.cells", "d.lif", "e.pairs", "f.bits", "g.mc.gz"]) {
    life(["convert", start, scratch(name), "--grid", "20x20"]);
    await app.openFile(scratch(name));
    await expect(page).toHaveTitle(new RegExp(`^${name}`));
    expect(cellsOf(await app.saved())).toBe("bo$3bo$2o2b3o!");
  }
});

test("a dropped file of Golly's opens with the population that life gives", async ({ app }) => {
  await app.load();
  const file = "/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz";
  await app.drop(file);
  await expect(app.population).toHaveAttribute(
    "data-exact",
    String(JSON.parse(life(`run ${file} -g 0 --json`)).population),
  );
});

test("pasted text opens", async ({ app, page }) => {
  await app.load();
  await page.evaluate(() => navigator.clipboard.writeText("xq4_153"));
  await page.keyboard.press("Control+v");
  await expect(app.population).toHaveText("5");
});

test("a bad file or link gets the library's message, and the pattern stays", async ({
  app,
  page,
}) => {
  await app.load();
  await app.openText("3o!");
  const packed = gzipSync(life("convert gosper-gun -"));
  for (const [contents, message] of [
    ["x = 3, y = 3\nbo$2b?$3o!", "bad.rle:2:6"],
    [packed.subarray(0, 60), "cut off"],
    [Buffer.concat([packed.subarray(0, -8), Buffer.alloc(8)]), "corrupt"],
    ["x = 1, y = 1, rule = Wires\nA!", "drop the file 'Wires.rule'"],
    ["x = 0, y = 0, rule = B03/S23:T900000,900000\no!", "GiB"],
  ] as const) {
    await app.openFile(scratch("bad.rle", contents));
    await expect(app.alert).toContainText(message);
  }
  await page.goto(linkTo("x = 1, y = 1\n2b?!"));
  await expect(app.alert).toContainText("link:2:3");
  expect(cellsOf(await app.saved())).toBe("3o!");
});

test("a copied link opens the same world in another tab", async ({ app, page, context }) => {
  await app.load();
  await app.openText("#N Größe + 100%\nx = 3, y = 3, rule = B36/S23:T20+1,10\nbo$2bo$3o!");
  await app.goTo(7);
  await app.button("Copy link").click();
  await expect(page.getByRole("status")).toContainText("link is copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  const saved = await app.saved();

  const other = new App(await context.newPage());
  await other.load(page.url());
  await other.button("Back to the start").click();
  await expect(other.generation).toHaveText("7");
  expect(await other.saved()).toBe(saved);
});

test("a pattern that is too large for a link is told so", async ({ app, page }) => {
  await app.load();
  await app.goTo(10n ** 20n);
  await app.button("Copy link").click();
  await expect(app.alert).toContainText("too large for a link");
  expect(page.url()).toBe(pageAddress);
});

function pixelsOfPng(bytes: Buffer) {
  const { width, data, palette = [] } = decodePng(bytes);
  return { width, colours: Array.from(data, (index) => palette[index].join()).join(" ") };
}

function framesOfGif(bytes: Buffer) {
  const gif = new GifReader(bytes);
  const pixels = new Uint8Array(4 * gif.width * gif.height);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    return `${gif.loopCount()} ${gif.frameInfo(frame).delay} ${Buffer.from(pixels).toString("base64")}`;
  });
}

test("pictures have the pixels that life render draws", async ({ app }) => {
  await app.load();
  await app.openText(life("convert lwss -"));
  for (const [item, name, decode] of [
    ["Export a PNG picture…", "a.png", pixelsOfPng],
    ["Export a GIF animation…", "a.gif", framesOfGif],
  ] as const) {
    await app.menu(item);
    await app.field("Frames").fill("4");
    await app.field("Colour births and deaths").check();
    const exported = await app.download(() => app.button("Export").click());
    life(["render", "lwss", "--frames", "4", "--changes", "-o", scratch(name)]);
    expect(decode(exported)).toEqual(decode(readFileSync(scratch(name))));
  }
});

test("a page from life web holds the whole world, and its text stays text", async ({
  app,
  page,
}) => {
  const rle = `#N ${hostile}\n#C ${hostile}\n#CXRLE Pos=-4,2 Gen=12\nx = 2, y = 2, rule = B36/S23\n2o$2o!`;
  life(["web", scratch("mine.rle", rle), "-o", scratch("mine.html")]);
  await app.load(pathToFileURL(scratch("mine.html")).href);
  await app.button("Back to the start").click();
  await app.button("About").click();
  await expect(page.getByRole("heading", { name: hostile })).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
  await expect(app.generation).toHaveText("12");
  expect(await app.saved()).toBe(life("convert - -", rle));
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`it is compact in another page's frame ${sandbox}`, async ({ app, page }) => {
    const course = scratch(
      "course.html",
      `<iframe ${sandbox} width="560" height="360" src="${linkTo("3o!")}"></iframe>`,
    );
    await app.page.goto(pathToFileURL(course).href);
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("#generation")).toHaveText(/[1-9]/);
    await expect(frame.locator("#population")).toHaveText("3");
    await expect(frame.getByRole("banner")).toBeHidden();
    await frame.getByRole("button", { name: "Show all controls" }).click();
    await expect(frame.getByRole("banner")).toBeVisible();
  });
}
