// Drives pages written by the command, from disk, in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "wayout-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const wayout = (...words) => execFileSync(process.env.WAYOUT, words, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });

/** Returns the page and the command's JSON. The test fails if the page logs or fetches anything. */
async function open(context, problem, text, { name = "map.txt", words = [], ...options } = {}) {
  writeFileSync(join(folder, name), text);
  const results = wayout(problem, name, ...words, "--json", "--picture", "out.html").trim().split("\n").map((line) => JSON.parse(line));
  const page = await browser.newPage(options);
  const noise = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || noise.push(request.url()));
  context.after(() => assert.deepEqual(noise, []));
  await page.goto(pathToFileURL(join(folder, "out.html")).href);
  await page.locator("#headline:not(:empty)").waitFor();
  return { page, results };
}

/** Points at a cell of a map that fills the view, and returns what the page says of it. */
async function hover(page, [rows, columns], [row, column]) {
  const box = await page.locator("#map").boundingBox();
  const scale = Math.min((box.width - 52) / columns, (box.height - 52) / rows, 80);
  await page.mouse.move(box.x + box.width / 2 + (column + 0.5 - columns / 2) * scale, box.y + box.height / 2 + (row + 0.5 - rows / 2) * scale);
  await drawing(page);
  return page.textContent("#hover");
}

async function drawing(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return page.evaluate(() => document.getElementById("map").toDataURL());
}

const FIRE = wayout("gen", "fire", "--size", "12x20");

test("the last cell is coloured though its time was rounded up", async (context) => {
  const { page } = await open(context, "route", "1,1,1,1\n".repeat(4), { name: "map.csv", words: ["--start", "0,0", "--goal", "3,3"] });
  await page.keyboard.press("End");
  await drawing(page);
  const colour = await page.$eval("#map", (map) => [...map.getContext("2d").getImageData(map.width / 2 + 150, map.height / 2 + 150, 1, 1).data]);
  assert.ok(colour[3] === 255 && colour[0] - colour[2] > 40, `${colour}`);
});

test("hovering agrees with the JSON", async (context) => {
  const { page, results } = await open(context, "fire", FIRE);
  const { values } = JSON.parse(wayout("field", "fire", "map.txt", "--json"));
  assert.equal(await page.textContent("#headline"), `Out in ${results[0].answer} minutes`);
  for (const [minute, [row, column]] of results[0].route.entries()) {
    const lines = (await hover(page, [12, 20], [row, column])).split("\n");
    assert.ok(lines[0].startsWith(`${row},${column}: floor`));
    assert.deepEqual(lines.slice(1), [`Minute it burns: ${values[row][column]}`, `Steps from the start: ${minute}`, `On the route at minute ${minute}`]);
  }
});

test("buttons, keys and the slider move through time", async (context) => {
  const { page } = await open(context, "fire", FIRE);
  const minute = async () => Number((await page.textContent("#clock")).split(" ")[1]);
  await page.keyboard.press("Home");
  const first = await drawing(page);
  await page.click("#forward");
  await page.keyboard.press("Shift+ArrowRight");
  await page.click("#back");
  assert.equal(await minute(), 10);
  assert.notEqual(await drawing(page), first);
  await page.locator("#time").fill("0");
  assert.equal(await drawing(page), first);
  await page.click("#play");
  await page.waitForFunction(() => document.getElementById("time").value >= 2);
  await page.keyboard.press("Space");
  const paused = await minute();
  await page.waitForTimeout(600);
  assert.deepEqual([await minute(), await page.textContent("#play")], [paused, "Play"]);
});

test("panning and zooming move the map, and Fit brings it back", async (context) => {
  const { page } = await open(context, "fire", FIRE);
  const fitted = await drawing(page);
  const cell = await hover(page, [12, 20], [3, 3]);
  await page.mouse.down();
  await hover(page, [12, 20], [5, 9]);
  await page.mouse.up();
  assert.equal(await hover(page, [12, 20], [5, 9]), cell);
  await page.click("#fit");
  assert.equal(await drawing(page), fitted);
  await page.keyboard.press("+");
  assert.notEqual(await hover(page, [12, 20], [3, 3]), cell);
});

test("Jailbreak has three tables, their sum, and a choice of cases", async (context) => {
  const { page, results } = await open(context, "jailbreak", "2\n2 2\n$$\n**\n3 7\n**#****\n*$#$*.*\n*******\n");
  await page.selectOption("#case", { index: 1 });
  await page.getByRole("heading", { name: "Open 2 doors" }).waitFor();
  const drawings = new Set();
  for (let table = 0; table < 4; ++table) {
    await page.keyboard.press("t");
    drawings.add(await drawing(page));
  }
  assert.equal(drawings.size, 4);
  for (const door of results[1].doors) assert.match(await hover(page, [3, 7], door), /opened/);
  assert.match(await hover(page, [3, 7], [1, 2]), new RegExp(`where they meet[^]*counted once: ${results[1].answer}$`));
  assert.match(await hover(page, [3, 7], [1, 5]), /outside: never/);
});

test("the keyboard alone reads a cell, and the cut-off cell is named in either tongue", async (context) => {
  const { page } = await open(context, "fire", "###\n#J.\n##F\n");
  await page.focus("#map");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await drawing(page);
  assert.match(await page.textContent("#hover"), /^1,2: [^]*cut off/i);
  await page.focus("#tongue");
  await page.keyboard.press("Space");
  assert.match(await page.textContent("#notes"), /1,2[^]*[가-힣]/);
});

test("a file name stays text", async (context) => {
  const name = "<!--<script><img src=x onerror=alert(1)>&amp;\u2028.txt";
  const { page } = await open(context, "fire", "J", { name });
  assert.ok((await page.textContent("#source")).startsWith(name));
});

test("a large maze fits a phone, dark or light", async (context) => {
  const maze = wayout("gen", "fire", "--family", "maze", "--size", "1000x1000");
  const { page, results } = await open(context, "fire", maze, { viewport: { width: 360, height: 640 }, colorScheme: "dark" });
  assert.match(await page.textContent("#clock"), new RegExp(`^Minute ${results[0].answer} `));
  assert.equal(await page.evaluate(() => document.body.scrollWidth), 360);
  assert.ok((await page.locator("#time").boundingBox()).width > 300);
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await paper(), "rgb(20, 23, 29)");
  await page.click("#theme");
  assert.equal(await paper(), "rgb(255, 255, 255)");
});
