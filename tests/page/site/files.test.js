import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { beside } from "../harness.js";
import {
  choose,
  chosen,
  downloadBy,
  drop,
  editorText,
  inRun,
  settled,
  stepShown,
  text,
  withPlayground,
  write,
} from "./playground.js";
import { checkSavedSample, listSamples, unzipSync } from "./saved_files.js";

/** @import {Page} from "playwright-core" */

const COURTYARD = readFileSync(beside("../../samples/scenarios/courtyard.t3d"), "utf8");
const LOG = readFileSync(beside("../unreal_log/logs/violations-for-the-page.log"));

/** @type {(page: Page, name: string, data: string | Buffer) => Promise<void>} */
async function dropAndRun(page, name, data) {
  await drop(page, name, Buffer.from(data));
  await page.locator("#notice", { hasText: `${name} stays` }).waitFor();
  await settled(page);
}

test("a dropped level runs, and a dropped log is read", () =>
  withPlayground("", async (page) => {
    await drop(page, "My Yard.t3d", Buffer.from(`\ufeff${COURTYARD}`, "utf16le"));
    await page.locator("#notice", { hasText: "My Yard.t3d stays on your machine" }).waitFor();
    await settled(page);
    assert.equal(await stepShown(page), "LoadMap(My_Yard)");

    await drop(page, "-Game.log", LOG);
    await inRun(page, "#diagnostics").getByText("violation, line 3").waitFor();
    await page.getByText("Back to the scenario").click();
    await settled(page);
    assert.equal(await stepShown(page), "LoadMap(My_Yard)");

    await drop(page, "Hero.uasset", Buffer.from("x"));
    await page.locator("#notice", { hasText: "Hero.uasset is not a level" }).waitFor();
  }));

test("every sample's saved files give the sample's run in the command", () =>
  withPlayground("", async (page) => {
    for (const sample of listSamples()) {
      await choose(page, `sample:${sample}`);
      checkSavedSample(sample, await downloadBy(page, "Save scenario"));
    }
  }));

test("a level is matched by its whole name, belongs to its draft, and is asked for after a reload", () =>
  withPlayground("#sample=editor-vs-packaged", async (page) => {
    const own = COURTYARD.replaceAll('"Gate"', '"Portcullis"');
    const hasOwn = async () => ((await inRun(page, "body").textContent()) ?? "").includes("Portcullis");
    await dropAndRun(page, "yard.t3d", own);
    assert.match(await editorText(page), /^title: "yard.t3d"/);

    await choose(page, "sample:editor-vs-packaged");
    await dropAndRun(page, "courtyard.t3d", own);
    assert.equal(await hasOwn(), true);
    const draft = await page.locator("#picker").inputValue();
    await choose(page, "lesson:5");
    assert.equal(await hasOwn(), false);
    await choose(page, draft);
    assert.equal(await hasOwn(), true);

    await page.reload();
    await settled(page);
    assert.match(await text(page, "#problems"), /^Drop courtyard.t3d here/);
    await dropAndRun(page, "courtyard.t3d", own);
    assert.deepEqual([await hasOwn(), await page.locator("#picker").inputValue()], [true, draft]);

    await write(page, "levels: {Hall: {file: maps/hall.t3d}}\nsteps: [open: Hall]");
    await dropAndRun(page, "hall.t3d", own);
    const saved = unzipSync((await downloadBy(page, "Save scenario")).data);
    assert.deepEqual(Object.keys(saved), ["scenario.yaml", "maps/hall.t3d"]);
  }));

test("while a log is on show, no control is about the scenario, and the way back stays", () =>
  withPlayground("#sample=spawn", async (page) => {
    await dropAndRun(page, "Game.log", LOG);
    await page.getByLabel("Close this message").click();
    assert.equal(await chosen(page), "Game.log");
    assert.deepEqual(await page.locator("button:visible:enabled").allInnerTexts(), [
      "‹",
      "›",
      "New",
      "Open file",
      "Save page",
      "Theme",
      "Back to the scenario",
    ]);
    assert.equal((await downloadBy(page, "Save page")).name, "Game.html");
    await page.getByText("Back to the scenario").click();
    await settled(page);
    assert.match(await chosen(page), /^spawn/);
  }));

test("on a phone, a log's error is in view, and the scenario's run is not", () =>
  withPlayground(
    "",
    async (page) => {
      await dropAndRun(page, "Empty.log", "nothing to read\n");
      assert.equal(await page.locator("#refusal-cause", { hasText: /\w/ }).isVisible(), true);
      assert.equal(await page.locator("#page").isVisible(), false);
    },
    { viewport: { width: 390, height: 740 } },
  ));

test("a level joins a scenario that names it by any path, and is not archived outside its folder", () =>
  withPlayground("", async (page) => {
    for (const path of ["/maps/hall.t3d", "../maps/hall.t3d", "C:\\Maps\\hall.t3d"]) {
      const scenario = `levels: {Hall: '${path}'}\nsteps: [open: Hall]`;
      await write(page, scenario);
      await dropAndRun(page, "hall.t3d", COURTYARD);
      assert.match(await text(page, "#status"), /^Ran/, await text(page, "#problems"));
      assert.equal(String((await downloadBy(page, "Save scenario")).data), scenario);
      assert.ok((await text(page, "#notice")).includes(`It also needs ${path.replaceAll("\\", "/")}.`));
    }
  }));

test("C++ that comes with a scenario and its level becomes a draft beside them", () =>
  withPlayground("", async (page) => {
    const files = {
      "Hero.h": "UCLASS()\nclass AHero : public APawn {};",
      "hall.t3d": COURTYARD,
      "hall.yaml": "levels: {Hall: hall.t3d}\nsteps: [open: Hall]",
    };
    await page
      .locator("#file-chooser")
      .setInputFiles(
        Object.entries(files).map(([name, data]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(data) })),
      );
    await page.locator("#notice", { hasText: "hall.t3d stays" }).waitFor();
    await settled(page);
    assert.equal(await stepShown(page), "LoadMap(Hall)");
    assert.match(await text(page, "#picker"), /Draft: Hero\.h/);
  }));
