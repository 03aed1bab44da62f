import assert from "node:assert/strict";
import { test } from "node:test";
import { withAddress } from "../harness.js";
import {
  choose,
  chosen,
  copyLink,
  downloadBy,
  editorText,
  inRun,
  settled,
  stepShown,
  text,
  withPlayground,
  write,
} from "./playground.js";

const HEADER = `#pragma once
UCLASS()
class GAME_API AHero : public APawn {
  GENERATED_BODY()
  virtual void BeginPlay() override;
};
`;
const SOURCE = `void AHero::BeginPlay() {
  Super::BeginPlay();
  Cast<APlayerController>(GetController())->SetPause(true);
}
`;

test("pasted C++ is linted and run, a finding leads to its step with its line lit, and a link keeps all that", async () => {
  let [link, step] = ["", ""];
  await withPlayground("#lesson=2", async (page) => {
    await page.getByText("Show the run").click();
    await write(page, HEADER + SOURCE);
    assert.match(await chosen(page), /^Draft: AHero/);
    assert.match(await text(page, "#status"), /^Ran/);
    assert.match(await text(page, "#problems li"), /^Line 9.*null-reference/);
    assert.equal(await page.locator(".cm-line", { hasText: "GetController" }).locator(".cm-lintRange").count(), 1);
    assert.deepEqual(await page.locator("#tools button:visible").allInnerTexts(), ["Predict", "Make a scenario"]);

    await page.getByText("See it happen").click();
    await page.locator(".cause", { hasText: "GetController" }).waitFor();
    assert.equal(await page.getByLabel("Situation").inputValue(), "respawned");
    step = (await stepShown(page)) ?? "";
    link = await copyLink(page);
  });
  await withAddress(link, async (page) => {
    await settled(page);
    assert.equal(await stepShown(page), step);
    assert.equal((await downloadBy(page, "Save C++")).name, "AHero.cpp");
  });
});

test("every situation runs, and Make a scenario gives a draft that runs", () =>
  withPlayground("", async (page) => {
    await write(page, HEADER + SOURCE);
    const situations = await page.locator("#situation option:not([value=''])").allTextContents();
    assert.equal(situations.length, 6);
    for (const situation of situations) {
      await page.getByLabel("Situation").selectOption(situation);
      await settled(page);
      assert.match(await text(page, "#status"), /^Ran/, `${situation}: ${await text(page, "#problems")}`);
      assert.match((await inRun(page, "#events").textContent()) ?? "", /\w/);
    }
    await page.getByText("Make a scenario").click();
    await page.getByText("Back to the C++").waitFor();
    await settled(page);
    assert.match(await text(page, "#status"), /^Ran/, await text(page, "#problems"));
    assert.equal(await page.getByLabel("Situation").isVisible(), false);
    await page.locator("#notice").getByText("Back to the C++").click();
    assert.equal(await editorText(page), HEADER + SOURCE);
  }));

test("a source and its header become one text, and C++ that is not Unreal's says so", () =>
  withPlayground("", async (page) => {
    await page.locator("#file-chooser").setInputFiles([
      { name: "Hero.cpp", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${SOURCE}`, "utf16le") },
      { name: "Hero.h", mimeType: "text/plain", buffer: Buffer.from(HEADER.replaceAll("\n", "\r\n")) },
    ]);
    await page.locator("#notice", { hasText: "now one text" }).waitFor();
    await settled(page);
    assert.equal(await editorText(page), `// Hero.h\n${HEADER}\n// Hero.cpp\n${SOURCE}`);
    assert.match(await text(page, "#problems li"), /^Line 12.*null-reference/);

    await write(page, "#include <vector>\nint main() {}\n");
    assert.match(await text(page, "#refusal-cause"), /Unreal/);
    await write(page, "# void AHero::BeginPlay()\n#include <x>\nsteps: [gc]");
    assert.match(await text(page, "#status"), /^Ran/);
  }));

test("the list's example has findings, says what lint read and what the run assumed, and each finding can be seen", () =>
  withPlayground("", async (page) => {
    await choose(page, "cpp:");
    assert.match(await text(page, "#problems .note"), /Read 1 file/);
    assert.match(await text(page, "#problems .folded"), /Assumed/);
    for (const [code, line] of [
      ["null-reference", "SetPause"],
      ["dangling-reference", "Inventory"],
    ]) {
      const finding = page.locator("#problems li", { hasText: `${code}:` }).first();
      await finding.getByText(/^(See it happen|Step \d+)$/).click();
      await settled(page);
      await page.locator(".cause", { hasText: line }).waitFor();
    }
  }));

test("of edits that come faster than they can be run, only the last is linted", () =>
  withPlayground("", async (page) => {
    await write(page, HEADER + SOURCE);
    const commands = await page.locator(".cm-content").evaluateHandle((editor) => {
      /** @type {string[]} */
      const sent = [];
      const { postMessage } = Worker.prototype;
      /** @param {{args?: string[]}} message */
      Worker.prototype.postMessage = function (message) {
        sent.push(message.args?.[0] ?? "");
        postMessage.call(this, message);
      };
      for (let press = 0; press < 20; press++) editor.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      return sent;
    });
    await settled(page);
    assert.deepEqual(
      (await commands.jsonValue()).filter((command) => command === "lint"),
      ["lint"],
    );
    assert.match(await text(page, "#problems li"), /^Line 9.*null-reference/);
  }));
