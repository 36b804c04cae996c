// Drives the page in headless Chromium. SITE names its folder, and CHROMIUM the browser.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, afterEach, beforeEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const files = new Map(
  readdirSync(process.env.SITE).map((name) => [`/${name}`, readFileSync(`${process.env.SITE}/${name}`)]),
);
const server = createServer(({ url }, response) => {
  response.writeHead(files.has(url) ? 200 : 404, { "content-type": TYPES[extname(url)] ?? "application/octet-stream" });
  response.end(files.get(url));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const home = `http://127.0.0.1:${server.address().port}/index.html`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

let page, faults;

beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
});

afterEach(async () => {
  const isTooWide = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  await page.close();
  assert.deepEqual(faults, []);
  assert.ok(!isTooWide, "the page scrolls sideways on a phone");
});

after(async () => {
  await browser.close();
  server.close();
});

const open = (fields = {}) => page.goto(`${home}#${new URLSearchParams(fields)}`);
const shows = (text) => page.locator("#result").getByText(text).locator("visible=true").first().waitFor();
const press = (name) => page.getByRole("button", { name, exact: true }).click();

async function ask(question, rules) {
  if (rules) await page.getByText("A game of your own").click();
  if (rules) await page.fill("#rules", rules);
  await page.fill("#question", question);
  await page.keyboard.press("Enter");
}

async function saved(name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
  return readFileSync(await download.path(), "utf8");
}

test("it is under 500 KB compressed", () => {
  assert.ok([...files.values()].reduce((size, file) => size + gzipSync(file).length, 0) < 500e3);
});

test("it opens with an answer, and answers what is typed", async () => {
  await open();
  await shows("The first player wins.");
  await ask("solve cram --board 4x4");
  await shows("The second player wins.");
  await shows("half-turn");
  assert.match(await saved("Save the picture"), /^<svg .*<rect x/s);
  assert.match(await saved("Save the certificate"), /^solve certificate \d\nquestion: cram --board 4x4\nclaim: second/);
  await page.goBack();
  await shows("put two lone guests together");
});

test("it proves a law from typed rules, and its address holds them", async () => {
  await open();
  await ask("rules mine.rules 1..", "position n\nmove n - k for k in 1, 4");
  await shows("the second player wins exactly when n mod 5 is 0 or 2 (proved");
  await page.reload();
  await shows("n mod 5 is 0 or 2 (proved");
});

test("an error selects its line", async () => {
  await open();
  await ask("rules mine.rules 5", "# Misère\nposition n\nmove n - typo\nend if n == 0");
  await shows("unknown name 'typo'");
  const selected = await page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  assert.equal(selected, "move n - typo");
});

test("a long search shows progress, is stopped, and spoils nothing", async () => {
  await open({ question: "cuts --board 14x14 --value --timeout 0" });
  await page.getByText(/Working: \d+ s/).waitFor();
  await press("Stop");
  await page.getByText("Stopped.").waitFor();
  await ask("hackenbush LRR");
  await shows("1/4");
});

test("a game is played to its end, by clicks and by the keyboard", async () => {
  await open({ question: "piles 5 --take 1,2" });
  await press("Play first");
  await page.getByRole("button", { name: "take 1 from a pile of 5" }).click();
  await shows("I play 3.");
  await press("Undo");
  await page.getByRole("button", { name: "take 2 from a pile of 5" }).click();
  await page.getByRole("button", { name: /^0/ }).click();
  await shows("You win.");
  await open({ question: "piles 4 --take 1,2", play: "second" });
  await page.getByRole("button", { name: "take 1 from a pile of 3" }).and(page.locator(":focus")).waitFor();
  await page.keyboard.press("Enter");
  await shows("I win.");
});

test("the text of a link stays text", async () => {
  const markup = "</pre></textarea><img id=sly src=x onerror=alert(1)><script>alert(2)</script>";
  const rules = `position n\nmove n - 1 says "${markup}"`;
  for (const fields of [
    { question: `'${markup}'` },
    { question: `rules '${markup}' 3`, rules },
    { question: "rules a 3", rules: 'position n\nmove n - 1 says "<img id=sly src=x>"', play: "first" },
    { question: "rules a 3", rules: markup },
  ]) {
    await page.goto("about:blank");
    await open(fields);
    await shows("<img id=sly");
    assert.equal(await page.locator("#sly, #result script").count(), 0);
    assert.equal(await page.inputValue("#question"), fields.question);
  }
});

test("every example is answered", async () => {
  await open();
  await page.getByText("All the games").click();
  await page.locator("#games").getByText("amazons --shape").waitFor();
  for (const link of await page.locator("#examples a").all()) {
    await page.goto("about:blank").then(open);
    await link.click();
    await page.locator("#result[aria-busy=false]").locator(".why p, .moves button").first().waitFor();
    assert.equal(await page.locator(".error").count(), 0);
  }
});
