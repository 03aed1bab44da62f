import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { beside } from "../harness.js";
import {
  choose,
  chosen,
  copyLink,
  downloadBy,
  drop,
  editorText,
  openTab,
  paste,
  settled,
  SITE,
  stepShown,
  text,
  withPlayground,
  write,
} from "./playground.js";

/** @import {Page} from "playwright-core" */

/** @param {Page} page */
const storedTexts = (page) =>
  page.evaluate(() =>
    Object.values(localStorage)
      .map((draft) => JSON.parse(draft).text)
      .sort(),
  );

/** @param {Page} page */
const reload = (page) => page.reload().then(() => settled(page));

test("a draft survives a reload, a sample and a link", async () => {
  let link = "";
  await withPlayground("", async (page) => {
    await write(page, "steps: [print: theirs]");
    link = await copyLink(page);
  });
  await withPlayground("#sample=spawn", async (page) => {
    const mine = "title: Mine\nsteps: [print: mine]";
    await paste(page, mine);
    await page.reload();
    assert.equal(await editorText(page), mine);
    await page.locator("#picker").selectOption("sample:load");
    await write(page, "steps: [print: another]");
    await page.goto(link);
    await page.locator(".cm-line", { hasText: "theirs" }).waitFor();
    await page.locator("#picker").selectOption({ label: await text(page, "#picker option:has-text('Draft: Mine')") });
    assert.equal(await editorText(page), mine);
    await page.getByText("Delete draft").click();
    await page.getByText("Undo").click();
    await page.goto("about:blank");
    await page.goto(SITE);
    assert.equal(await editorText(page), mine);
  });
});

const RELEASED_LINK = readFileSync(beside("../released/1.1/link.txt"), "utf8").trim();

test("a link of version 1 opens, and one that cannot says why", () =>
  withPlayground(RELEASED_LINK, async (page) => {
    assert.equal(await editorText(page), "steps: [print: kept for years é]");
    // A link holds the number of its step, and an event that 1.1 did not trace now has that number.
    assert.equal(await stepShown(page), "OnWorldInitializedActors(Untitled)");
    for (const [hash, cause] of [
      ["v=3&scenario=x", "format 3"],
      ["v=2&sample=tour&seed=x", "a whole number"],
      ["v=1&scenario=eJwrLkktKLZSiC4oyswrsVLI", "cut short"],
      ["sample=none", "no sample called 'none'"],
    ]) {
      await page.goto(`${SITE}#${hash}`);
      await page.locator("#notice", { hasText: cause }).waitFor();
    }
  }));

test("the drafts of release 1.1 open beside a damaged one, and stay one draft each when edited", () =>
  withPlayground("", async (page) => {
    /** @type {Record<string, string>} */
    const stored = JSON.parse(readFileSync(beside("../released/1.1/drafts.json"), "utf8"));
    const [lesson, own] = Object.values(stored).map((draft) => JSON.parse(draft));
    await page.evaluate((all) => Object.assign(localStorage, { "actorlife.draft.0": "{" }, all) && 0, stored);
    await page.goto("about:blank");
    await page.goto(SITE);
    await settled(page);
    assert.equal(await editorText(page), own.text);
    await choose(page, `draft:${lesson.id}`);
    assert.match(await text(page, "#lesson-question"), /^2\. /);
    assert.equal(String((await downloadBy(page, "Save scenario")).data), lesson.text);
    await write(page, `${lesson.text}# more`);
    await page.evaluate(() => localStorage.removeItem("actorlife.draft.0"));
    assert.deepEqual(await storedTexts(page), [`${lesson.text}# more`, own.text].sort());
  }));

test("a link of release 2.0 opens with its flags and seed, and so does a draft", () =>
  withPlayground(readFileSync(beside("../released/2.0/link.txt"), "utf8").trim(), async (page) => {
    assert.equal(await editorText(page), "steps: [tick: 12, print: kept é]");
    const clientsAndSeed = () => Promise.all(["#clients", "#seed"].map((id) => page.locator(id).inputValue()));
    assert.deepEqual(await clientsAndSeed(), ["2", "5"]);
    /** @type {Record<string, string>} */
    const stored = JSON.parse(readFileSync(beside("../released/2.0/drafts.json"), "utf8"));
    await page.evaluate((all) => Object.assign(localStorage, all) && 0, stored);
    await page.goto("about:blank");
    await page.goto(SITE);
    await settled(page);
    assert.equal(await editorText(page), JSON.parse(Object.values(stored)[0]).text);
    assert.deepEqual(await clientsAndSeed(), ["3", "7"]);
  }));

const [FIRST, IN_A, IN_B] = ["first", "a", "b"].map((word) => `steps: [print: ${word}]`);

test("two tabs that edit one draft both keep their text", () =>
  withPlayground("", async (a) => {
    await write(a, FIRST);
    const b = await openTab(a, SITE);
    assert.equal(await editorText(b), FIRST);
    await write(b, IN_B);
    await a.locator("#notice", { hasText: "Another tab" }).waitFor();
    assert.deepEqual(await storedTexts(a), [IN_B, FIRST]);
    await write(a, IN_A);
    await Promise.all([a, b].map(reload));
    assert.deepEqual([await editorText(a), await editorText(b), await storedTexts(a)], [IN_A, IN_B, [IN_A, IN_B]]);
  }));

test("a tab that was away while another changed its draft gets its own text back", () =>
  withPlayground("", async (a) => {
    await write(a, IN_A);
    await a.goto("about:blank");
    await write(await openTab(a, SITE), IN_B);
    await a.goBack();
    await settled(a);
    assert.deepEqual([await editorText(a), await storedTexts(a)], [IN_A, [IN_A, IN_B]]);
  }));

test("a copied link that is edited in a second tab leaves the draft alone", () =>
  withPlayground("", async (a) => {
    await write(a, IN_A);
    const b = await openTab(a, await copyLink(a));
    await a.goto("about:blank");
    await write(b, IN_B);
    assert.deepEqual(await storedTexts(b), [IN_A, IN_B]);
  }));

test("a draft that the browser cannot keep says so, stays in the list, and stops a reload", () =>
  withPlayground("", async (page) => {
    const large = `title: Large\nsteps: [gc]\n${`# ${"x".repeat(997)}\n`.repeat(5400)}`;
    await write(page, large);
    assert.match(await page.locator("#unkept").innerText(), /Save it before you reload/);
    await page.getByText("Copy link").click();
    await page.locator("#notice", { hasText: "too long for a link" }).waitFor();
    const label = await chosen(page);
    await choose(page, "sample:tour");
    assert.equal(await page.locator("#unkept").isVisible(), false);
    await choose(page, { label });
    assert.ok(String((await downloadBy(page, "Save scenario")).data) === large);

    const stopsReload = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    assert.equal(await stopsReload(), true);
    await write(page, large.slice(0, 4_500_000)); // Too long for a link, but not to keep.
    assert.equal(await stopsReload(), false);
    await reload(page);
    assert.equal((await downloadBy(page, "Save scenario")).data.length, 4_500_000);
  }));

test("New starts from nothing, and a draft goes by its title or its file", () =>
  withPlayground("#lesson=2", async (page) => {
    await write(page, "");
    assert.match(await chosen(page), /^Draft: Untitled/);
    assert.equal(await page.locator("#lesson").isVisible(), false);
    assert.doesNotMatch(await copyLink(page), /sample|lesson/);
    await page.locator(".cm-content").press("ControlOrMeta+z");
    assert.equal(await page.locator("#lesson").isVisible(), true);

    await page.getByRole("button", { name: "New" }).click();
    await settled(page);
    assert.match(await text(page, "#status"), /^Ran/);
    assert.equal(await page.locator("#lesson").isVisible(), false);
    await write(page, "title: My door\nsteps: [gc]");
    assert.match(await chosen(page), /^Draft: My door/);
    assert.equal((await downloadBy(page, "Save scenario")).name, "my-door.yaml");

    await drop(page, "Gate 2.yaml", Buffer.from("steps: [gc]\r\n"));
    await page.locator("#picker", { hasText: "Gate 2.yaml" }).waitFor();
    await reload(page);
    assert.match(await chosen(page), /^Draft: Gate 2\.yaml/);
    assert.equal((await downloadBy(page, "Save scenario")).name, "Gate 2.yaml");
  }));

test("from the user's own text, the arrows lead to the two ends of the list", () =>
  withPlayground("", async (page) => {
    const last = await page.locator("#picker option").last().getAttribute("value");
    for (const [arrow, choice] of [
      ["#previous", last],
      ["#next", "lesson:1"],
    ]) {
      await page.locator("#new").click();
      await page.locator(String(arrow)).click();
      assert.equal(await page.locator("#picker").inputValue(), choice);
    }
  }));

test("a tab parts with a draft that another has deleted, or has written in a newer format", () =>
  withPlayground("", async (a) => {
    await write(a, FIRST);
    const b = await openTab(a, SITE);
    await b.getByText("Delete draft").click();
    await a.getByText("Delete draft").waitFor({ state: "hidden" });
    assert.deepEqual([await chosen(a), await editorText(a)], ["Untitled", FIRST]);

    await write(a, `${FIRST} # again`);
    await b.locator("#picker", { hasText: "Draft" }).waitFor();
    await b.evaluate(
      (newer) => localStorage.setItem(localStorage.key(0) ?? "", newer),
      JSON.stringify({ format: 3, text: IN_B }),
    );
    await a.getByText("Delete draft").waitFor({ state: "hidden" });
    await write(a, IN_A);
    assert.deepEqual(await storedTexts(a), [IN_A, IN_B]);
  }));
