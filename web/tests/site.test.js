// Drives the built site under a sub-path of a plain host, in the browser that BROWSER names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createServer } from "node:http";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { host } from "../serve.js";
import { HABITS, LANGUAGES, solution } from "./programs.js";

const name = process.env.BROWSER ?? "chromium";
const server = await host(`${import.meta.dirname}/../../build`, 0);
const SITE = `http://localhost:${server.address().port}/site/`;
const browser = await puppeteer.launch({
  browser: name === "chromium" ? "chrome" : "firefox",
  executablePath: execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).trim(),
  args: name === "chromium" ? ["--no-sandbox"] : [],
  defaultViewport: { width: 1280, height: 800 },
});
after(async () => {
  await browser.close();
  server.close();
});

const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const until = (page, selector, part) =>
  page.waitForFunction((place, words) => document.querySelector(place)?.textContent.includes(words), { timeout: 20000 }, selector, part);

async function open(context, fragment = "") {
  const page = await browser.newPage();
  context.after(async () => {
    await page.evaluate(() => localStorage.clear());
    await page.close();
  });
  await page.goto(SITE + fragment);
  await page.waitForSelector("#headline:not(:empty)");
  return page;
}

async function read(page, text) {
  await page.$eval("#text", (box, value) => (box.value = value), text);
  await page.click("#read");
}

async function write(page, language, source) {
  await page.click("#tab-test");
  await page.waitForSelector(".cm-content");
  await page.select("#language", language);
  await page.focus(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.$eval(".cm-content", (editor, text) => {
    const clipboardData = { getData: () => text };
    editor.dispatchEvent(Object.assign(new Event("paste", { cancelable: true }), { clipboardData }));
  }, source);
}

async function reportAfter(page, button) {
  await page.click(button);
  await page.waitForSelector("#report:not([hidden])", { timeout: 300000 });
  return textOf(page, "#report");
}

// Written by version 1, and never to be changed: people keep links.
const LINK = "#v1~fire~3x5~1/2~0~U1YGAje9AD09EEMZAA";

test("it opens on an answer, with under 1 MB from its own host", async (context) => {
  const page = await open(context);
  assert.match(await textOf(page, "#headline"), /^Out in \d+ minutes/);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name, decodedBodySize }) => [name, decodedBodySize]));
  assert.deepEqual(loaded.filter(([address]) => !address.startsWith(SITE)), []);
  const bytes = loaded.reduce((sum, [, size]) => sum + size, 0);
  assert.ok(bytes > 1e5 && bytes < 1e6, `${bytes} bytes`);
});

test("a stroke changes the answer, is undone, and is kept in the link", async (context) => {
  const page = await open(context);
  await read(page, "3 5\n#####\n#J...\n#####\n");
  await until(page, "#headline", "Out in 4");
  await page.click("#map");
  await until(page, "#headline", "No way out");
  await page.click("#undo");
  await until(page, "#headline", "Out in 4");
  await page.focus("#map");
  for (const key of [...Array(5).fill("ArrowUp"), ...Array(5).fill("ArrowLeft"), "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await until(page, "#headline", "Out in 2");
  await read(page, "3 5\n#####\n#J?..\n#####\n");
  assert.match(await textOf(page, "#text-fault"), /^Line 3, column 3: .*'\?'/);
  await page.click("#problem-maze");
  await page.click("#problem-fire");
  await page.waitForFunction(() => location.hash.startsWith("#v1~fire~3x5~"));
  assert.match(await textOf(await open(context, await page.evaluate(() => location.hash)), "#headline"), /^Out in 2/);
});

test("another judge's input is read in its own format", async (context) => {
  const page = await open(context);
  await read(page, "1\n4 3\n####\n#*@.\n####\n");
  await until(page, "#headline", "Out in 2");
  assert.equal(await page.$eval("#format", (box) => box.value), "fire2");
});

test("another case keeps the table, and another input does not", async (context) => {
  const page = await open(context);
  const table = () => page.$eval("#layer", (box) => box.value);
  const input = "2\n4 3\n####\n#*@.\n####\n4 3\n####\n#@..\n####\n";
  await read(page, input);
  await page.select("#layer", "1");
  await page.select("#case", "1");
  await until(page, "#headline", "Out in 3");
  assert.equal(await table(), "1");
  await read(page, input);
  assert.equal(await table(), "0");
});

test("a link of version 1 opens whole, and a damaged one says so", async (context) => {
  const page = await open(context, LINK);
  await until(page, "#headline", "Out in 3");
  assert.equal(await page.$eval("#speed", (box) => box.value), "1/2");
  await until(await open(context, LINK.slice(0, -4)), "#status", "damaged");
});

test("every problem has an example and a lesson, in Korean too", async (context) => {
  const page = await open(context);
  await page.click("#tongue");
  await read(page, "3 5\n#####\n#J?..\n#####\n");
  assert.match(await textOf(page, "#text-fault"), /^3.*알 수 없는 문자 '\?'/);
  for (const button of await page.$$("[id^=problem-]")) {
    await button.click();
    await page.click("#learn");
    await page.click("#lesson-next");
    assert.match(await textOf(page, "#lesson p"), /^2\/\d.*[가-힣]/);
    assert.match(await textOf(page, "#headline"), /[가-힣]/);
  }
});

for (const language of LANGUAGES) {
  test(`${language}: wrong, right and hanging programs, and contest habits`, async (context) => {
    const page = await open(context);
    await write(page, language, solution(language, { tie: "<=" }));
    assert.match(await reportAfter(page, "#run-test"), /^WRONG ANSWER[^]*Likely mistake \(F04\)/);
    assert.match(await reportAfter(page, "#run-map"), /^WRONG ANSWER/);
    await write(page, language, solution(language));
    assert.match(await reportAfter(page, "#run-test"), /^No fault found/);
    await write(page, language, solution(language, { hangs: 1 }));
    assert.match(await reportAfter(page, "#run-test"), /^TOO SLOW/);
    for (const source of HABITS[language]) {
      await write(page, language, source);
      assert.match(await reportAfter(page, "#run-map"), /Got:\n100000/, source);
    }
  });
}

test("Stop ends a run, and the code survives a reload without running", async (context) => {
  const page = await open(context);
  await write(page, "javascript", "for (;;);");
  await page.click("#run-test");
  await page.click("#stop");
  await until(page, "#report", "Stopped");
  await page.reload();
  await page.waitForSelector("#tab-test");
  await page.click("#tab-test");
  await until(page, ".cm-content", "for (;;);");
  assert.ok(await page.$("#stop[hidden]"));
});

test("a program reaches no server and no page, and its output stays text", async (context) => {
  const requests = [];
  const other = createServer(({ url }, response) => response.end(String(requests.push(url)))).on("upgrade", ({ url }, socket) => socket.destroy(void requests.push(url)));
  await new Promise((done) => other.listen(0, "127.0.0.1", done));
  context.after(() => other.close());
  const address = `127.0.0.1:${other.address().port}`;
  const page = await open(context);
  await write(page, "javascript", `const real = (() => {}).constructor("return this")(), url = "http://${address}/";
    for (const reach of [() => real.fetch(url, { mode: "no-cors" }), () => import(url), () => real.importScripts(url), () => new real.WebSocket("ws://${address}"),
      () => new real.EventSource(url), () => { const call = new real.XMLHttpRequest(); call.open("GET", url, false); call.send(); }]) {
      try { Promise.resolve(reach()).catch(() => {}); } catch {}
    }
    console.log("<img id=injected src=" + url + ">", real.origin, typeof real.document);`);
  assert.match(await reportAfter(page, "#run-map"), /<img id=injected \S+ null undefined/);
  await fetch(`http://${address}/control`);
  assert.deepEqual([requests, await page.$("#injected")], [["/control"], null]);
});
