// Drives the riposte command and a headless Chromium, named by RIPOSTE and CHROMIUM.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
/** @import { ChildProcessWithoutNullStreams } from "node:child_process" */
/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */

export const riposte = process.env.RIPOSTE ?? "riposte";

/** A folder with a copy of the skirmish, and a browser. Both go when the test ends. */
export class Desk {
  /** @param {TestContext} test */
  constructor(test) {
    this.test = test;
    this.folder = mkdtempSync(join(tmpdir(), "riposte-"));
    test.after(() => rmSync(this.folder, { recursive: true }));
    const source = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));
    cpSync(source("../cases/common/rules.xml"), join(this.folder, "rules.xml"));
    this.write("fight.xml", readFileSync(source("skirmish.xml"), "utf8").replace("../cases/common/", ""));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  /**
   * @param {string} name
   * @param {string} before
   * @param {string} after
   */
  edit(name, before, after) {
    const text = readFileSync(join(this.folder, name), "utf8");
    assert.ok(text.includes(before));
    this.write(name, text.replaceAll(before, after));
  }

  /**
   * Writes the page for a file, and gives its address.
   * @param {string} file
   */
  page(file) {
    execFileSync(riposte, ["run", file, "--html", "page.html"], { cwd: this.folder });
    return pathToFileURL(join(this.folder, "page.html")).href;
  }

  /** Starts `--watch` on the skirmish, and gives its address. */
  watch() {
    return this.addressOf(spawn(riposte, ["run", "fight.xml", "--watch"], { cwd: this.folder }));
  }

  /**
   * Serves a folder as `./dev play` does, and gives its address.
   * @param {string} folder from this file
   */
  async serve(folder) {
    const cwd = fileURLToPath(new URL(folder, import.meta.url));
    const server = spawn("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"], { cwd });
    return (await this.addressOf(server)).url;
  }

  /**
   * The address that a server prints first. The server goes when the test ends.
   * @param {ChildProcessWithoutNullStreams} server
   */
  async addressOf(server) {
    this.test.after(() => server.kill());
    server.stderr.resume();
    const [output] = await once(server.stdout, "data");
    const [url] = String(output).match(/http:\/\/127\.0\.0\.1:\d+\//) ?? assert.fail(String(output));
    return { url, server };
  }

  /**
   * The test fails if the page throws, or asks for anything that is not under its own address.
   * @param {string} url
   */
  async open(url, width = 1440, height = 900) {
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    /** @type {string[]} */
    const faults = [];
    this.test.after(async () => {
      await browser.close();
      assert.deepEqual(faults, []);
    });
    const page = await browser.newPage({ viewport: { width, height } });
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on(
      "request",
      (request) =>
        request
          .url()
          .replace(/^blob:/, "")
          .startsWith(url) || faults.push(request.url()),
    );
    await page.goto(url);
    return page;
  }
}

/**
 * The first block of a language in a page of the manual.
 * @param {string} name
 * @param {string} language
 */
export function documented(name, language) {
  const text = readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");
  return text.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

/** @param {Page} page */
export async function painted(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/**
 * @param {Page} page
 * @param {number} tick
 */
export async function scrub(page, tick) {
  await page.locator("#main").waitFor();
  await painted(page);
  await page.locator("#scrubber").fill(String(tick));
  await painted(page);
}

/**
 * Waits until an element has some text.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} text
 */
export async function shows(page, selector, text) {
  await page.locator(selector, { hasText: text }).first().waitFor();
}
