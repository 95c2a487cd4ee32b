// Reads the site of the samples as a player would. scripts/check-site writes it and runs this.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const folder = process.env.ARCSMITH_SITE;
const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
const server = createServer(async (request, response) => {
  const path = new URL(request.url, "http://localhost").pathname;
  const bytes = path.startsWith("/some/folder/") && await readFile(join(folder, path.slice(12))).catch(() => null);
  response.writeHead(bytes ? 200 : 404, { "content-type": types[extname(path)] ?? "image/png" }).end(bytes || "");
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await chromium.launch({
  executablePath: process.env.ARCSMITH_BROWSER,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => Promise.all([browser.close(), server.close()]));

const onDisk = `${pathToFileURL(folder)}/`;
const onHost = `http://127.0.0.1:${server.address().port}/some/folder/`;
const desktop = { viewport: { width: 1280, height: 800 }, colorScheme: "light" };
const phone = { viewport: { width: 360, height: 740 }, colorScheme: "dark", isMobile: true, hasTouch: true };

// Fails on any error of a script, any missing file, and any request that leaves the site.
async function visit(top, options, read) {
  // Animations cost much time without a graphics card.
  const context = await browser.newContext({ reducedMotion: "reduce", ...options, baseURL: top });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith(top) || troubles.push(request.url()));
  await read(page);
  await context.close();
  assert.deepEqual(troubles, []);
}

async function assertReadable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${page.url()}: ${id}: ${nodes[0].html}`), []);
  assert.ok(await page.evaluate("document.documentElement.scrollWidth") <= page.viewportSize().width, page.url());
}

const section = (page, name) => page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });
const rarityOf = (page, item) => section(page, "Drops").getByRole("row", { name: item }).locator("td").last().textContent();

for (const [name, top, options] of [["on a desktop, from the disk", onDisk, desktop], ["on a phone, from a host", onHost, phone]]) {
  test(`from a search to a drop, its item and its map, ${name}`, () => visit(top, options, async (page) => {
    await page.goto("index.html");
    await page.keyboard.press("/");
    await page.keyboard.type("bogl");
    await page.getByRole("option").first().locator("img").waitFor();
    await assertReadable(page);
    await page.keyboard.press("Enter");
    await page.waitForURL("**/monster/bogling.html");

    const difficulty = section(page, "Drops").getByLabel("On a map of difficulty");
    await difficulty.selectOption("1");
    assert.equal(await rarityOf(page, "eye"), "1 in 4");
    assert.equal(await rarityOf(page, "moonstone"), "from difficulty 3");
    await difficulty.selectOption("3");
    assert.match(await rarityOf(page, "moonstone"), /^1 in \d/);
    await assertReadable(page);

    await section(page, "Drops").getByRole("link", { name: "eye" }).click();
    await page.waitForURL("**/item/bogling_eye.html");
    await assertReadable(page);
    await section(page, "Where to get it").getByRole("link", { name: "The Fen" }).first().click();
    // A blank canvas packs to a few kilobytes.
    const isDrawn = async () => (await page.locator("canvas").screenshot()).length > 15_000;
    assert.ok(await isDrawn() || await isDrawn() || await isDrawn());
    await assertReadable(page);
  }));
}

test("a map is read by keyboard and by mouse", () => visit(onDisk, { ...desktop, reducedMotion: "no-preference" }, async (page) => {
  await page.goto("map/emberfen-inn.html");
  await section(page, "Ways in").getByRole("link", { name: "Emberfen" }).click();
  await page.locator(".under").getByRole("link", { name: "to The Heron and Eel" }).waitFor();
  await page.locator("canvas").press("+");
  await page.locator("canvas").press("Enter");
  await page.waitForURL("**/emberfen-inn.html?at=*");
  await page.goBack();
  await page.locator("canvas").hover();
  await page.locator(".under").getByText("cobbles").waitFor();
  await page.goto("world.html");
  await page.locator("canvas").click();
  await page.locator(".under").getByRole("link", { name: "Map: " }).click();
  await page.waitForURL("**/map/*");
}));

test("an index sorts and filters, and a search forgives a slip", () => visit(onDisk, desktop, async (page) => {
  await page.goto("monster.html");
  const names = () => page.locator("tbody td:first-child").allTextContents();
  await page.getByRole("button", { name: "Level", exact: true }).dblclick();
  assert.equal((await names())[0], "fen wyrm");
  await page.getByPlaceholder("Filter").fill("WISP");
  assert.deepEqual(await names(), ["marsh wisp"]);
  await page.getByRole("button", { name: "light and dark" }).click();
  await assertReadable(page);
  for (const [typed, found] of [["emberfen", "Emberfen and its marsh"], ["peataxe", "peat axe"]]) {
    await page.getByRole("combobox").fill(typed);
    await page.locator("#hits > :nth-child(-n+2)", { hasText: found }).first().waitFor();
  }
  await page.getByRole("combobox").fill("moonstine");
  await page.getByRole("option").first().click();
  await page.waitForURL("**/item/moonstone.html");
}));

test("the odds and a picture of each map show without scripts", () =>
  visit(onDisk, { ...phone, javaScriptEnabled: false }, async (page) => {
    await page.goto("monster/bogling.html");
    assert.equal(await rarityOf(page, "eye"), "1 in 4");
    await section(page, "Where it lives").getByRole("link").first().click();
    await page.getByAltText("The map from above").waitFor();
  }));
