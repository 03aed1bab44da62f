import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { actorlife, beside, HOSTILE_NAMES, save, saveHostileTrace, saveTrace, withPage } from "./harness.js";
import { currentCall, dataOf, pageOf, select, stepTo, text, texts } from "./stepping.js";

const COLLECTION = beside("scenarios/collection.yaml");

test("a collection marks, nulls and sweeps", () =>
  withPage(pageOf(COLLECTION), async (page) => {
    await stepTo(page, "Hall.Print(ready)");
    assert.deepEqual(await texts(page, "#heap .root .name"), ["Hall"]);
    assert.ok((await texts(page, "#heap .edge.strong")).includes("T.s → E"));
    assert.deepEqual(await texts(page, "#heap .edge.weak"), ["T.w → E"]);
    assert.deepEqual(await texts(page, "#heap .edge.raw"), ["T.r → E"]);
    await select(page, "Kept");
    assert.match(await text(page, "#why"), /^Alive through Hall \(root: .*\.Actors\[T\] → T \.log → Kept$/);
    await select(page, "Lost");
    assert.match(await text(page, "#why"), /^No path from a root/);
    await select(page, "E");
    assert.match(await text(page, "#inspector dl"), /health1/);
    const before = await text(page, "#heap");

    await page.keyboard.press("c");
    assert.equal(await currentCall(page), "CollectGarbage(requested)");
    assert.match(await text(page, "#why"), /PendingKill/);
    assert.equal(await text(page, "#flow .here"), "PendingKill");
    assert.deepEqual(await texts(page, "#heap .card.marked"), []);

    await stepTo(page, "Kept.Reach(log)");
    assert.deepEqual(await texts(page, "#heap .edge.followed"), ["T.log → Kept"]);
    assert.deepEqual((await texts(page, "#heap .card.marked .name")).slice(-2), ["✓ T", "✓ Kept"]);
    await stepTo(page, "Lost.BeginDestroy");
    assert.deepEqual(await texts(page, "#heap .edge.cleared"), ["T.s → E"]);
    assert.deepEqual(await texts(page, "#heap .card.unreachable .name"), ["E", "Lost"]);
    await stepTo(page, "Lost.Destructor");
    assert.deepEqual(await texts(page, "#heap .card.swept .name"), ["E", "Lost"]);

    await page.locator("#diagnostics button").click();
    assert.equal(await currentCall(page), "Hall.Diagnostic(null-reference)");
    assert.deepEqual((await texts(page, "#heap .card .name")).slice(2), ["T", "Kept"]);
    assert.deepEqual(await texts(page, "#heap .reference"), ["log: Kept", "r: dangling", "s: null", "w: null"]);

    await stepTo(page, "Hall.Print(ready)", "ArrowLeft");
    assert.equal(await text(page, "#heap"), before);
  }));

test("a pooled actor's lives share a lane", () =>
  withPage(pageOf(beside("scenarios/pool.yaml")), async (page) => {
    assert.equal(await page.locator(".lane").count(), 2);
    await stepTo(page, "First.OnActorSpawned");
    assert.equal(await text(page, ".pool .counts"), "1 active, 1 idle");
    await stepTo(page, "First.Destroyed");
    assert.match(await text(page, "#inspector dl"), /damage99/);
    await stepTo(page, "First.Recycle");
    assert.equal(await text(page, ".pool .counts"), "0 active, 2 idle");
    assert.equal(await text(page, ".lane.selected .state"), "back to its pool");
    assert.equal(await text(page, "#flow .here"), "Recycle");
    assert.match(await text(page, "#explanation"), /^extension · P1A pooled actor goes back/);

    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts(page, ".lane .state"), ["idle in a pool", "idle in a pool"]);

    await stepTo(page, "Second.Trail.BeginPlay");
    assert.deepEqual(await texts(page, "#stack li"), [
      "SpawnActor(Bullet)",
      "Second.BeginPlay",
      "Second.Trail.BeginPlay",
    ]);
    assert.equal(await text(page, ".lane.selected button"), "Second");
    assert.deepEqual(await texts(page, ".lane.selected .life"), ["First", "Second"]);
    assert.match(await text(page, "#inspector dl"), /damage10/);
    const path = await texts(page, "#flow .box.lit");
    assert.ok(path.includes("Reuse") && path.includes("OnConstruction") && !path.includes("Constructor"));

    await stepTo(page, "Third.BeginPlay");
    assert.equal(await text(page, ".pool .counts"), "2 active, 0 idle");
    assert.equal(await page.locator(".exhausted").count(), 1);
  }));

test("keys, the slider, play and links all step", () =>
  withPage(pageOf(COLLECTION), async (page) => {
    assert.equal(await currentCall(page), "LoadMap(Hall)");
    await page.keyboard.press("Shift+ArrowRight");
    await page.getByText("Frame »").click();
    assert.match(await text(page, "#position"), /frame 2 · 0\.033 s/);
    await page.keyboard.press("Shift+ArrowLeft");
    assert.match(await text(page, "#position"), /frame 1 /);
    await page.locator("#slider").fill("4");
    await page.keyboard.press("ArrowRight");
    assert.match(await text(page, "#position"), /^Step 6 of/);
    await page.waitForURL(/#step=6$/);

    await page.goto(page.url().replace("=6", "=20"));
    await page.reload();
    assert.match(await text(page, "#position"), /^Step 20 of/);
    await page.keyboard.press("Space");
    await page.waitForFunction(() => /^Step 2[2-9]/.test(document.getElementById("position")?.textContent ?? ""));
    await page.keyboard.press("Space");
    assert.equal(await text(page, "#play"), "Play");

    await page.locator("#heap .card", { hasText: "Turret" }).focus();
    await page.keyboard.press("Enter");
    await page.keyboard.press("End");
    assert.equal(await text(page, "#inspector-title"), "T");
  }));

test("filters narrow the steps, the lanes and the heap", () =>
  withPage(pageOf(COLLECTION), async (page) => {
    await stepTo(page, "Hall.Print(ready)");
    await page.getByLabel("Ticks").uncheck();
    await page.keyboard.press("ArrowRight");
    assert.equal(await currentCall(page), "DestroyActor(E)");
    await page.keyboard.press("/");
    await page.keyboard.type("k*pt, lost");
    assert.deepEqual(await texts(page, ".lane button"), ["Kept", "Lost"]);
    assert.deepEqual(new Set(await texts(page, "#events .lifecycle .object")), new Set(["Kept", "Lost"]));
    await page.keyboard.press("Enter");
    await page.keyboard.press("c");
    assert.deepEqual((await texts(page, "#heap .card .name")).slice(2), ["Kept", "Lost"]);
  }));

test("the theme follows the system until it is changed, and then outlasts a reload", () =>
  withPage(
    pageOf(COLLECTION),
    async (page) => {
      const red = () => page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));
      assert.ok((await red()) < 50);
      await page.keyboard.press("t");
      assert.ok((await red()) > 200);
      await page.reload();
      assert.ok((await red()) > 200);
    },
    { colorScheme: "dark" },
  ));

test("a step shows the rule of its path, and where that is implemented", () =>
  withPage(pageOf("level-transition", "--only", "*.EndPlay"), async (page) => {
    await stepTo(page, "Radio.EndPlay(LevelTransition)");
    assert.match(await text(page, "#explanation"), /^documented · E3/);
    assert.match(await text(page, "#source"), /^The world ends: TakeDown in lifecycle\/src\/rules\//);
  }));

test("every hook is explained, and takes its colour and its state from its stage", () => {
  const { types } = dataOf(pageOf("spawn"));
  const hooks = types.filter(({ stage }) => stage);
  assert.ok(hooks.length > 30);
  const events = hooks.map(({ name }, place) => ({ event: name, object: `Door${place}`, id: place + 1 }));
  return withPage(pageOf(saveTrace([...events, { event: "Print", object: "Last", detail: "end" }])), async (page) => {
    for (const [place, { name, stage, explanation }] of hooks.entries()) {
      await stepTo(page, `Door${place}.${name}`);
      assert.ok((await text(page, "#explanation")).includes(explanation), name);
      const row = page.locator(`#events [aria-current] [data-stage="${stage}"]`);
      assert.notEqual(await row.evaluate((span) => getComputedStyle(span).getPropertyValue("--stage")), "", name);
      if (stage === "play") assert.match(await text(page, "#inspector p"), /playing/, name);
      if (stage === "ending") assert.match(await text(page, "#inspector p"), /not in play|PendingKill/, name);
    }
  });
});

test("hostile names stay text", () =>
  withPage(pageOf(saveHostileTrace()), async (page) => {
    assert.deepEqual(await texts(page, ".lane button"), HOSTILE_NAMES);
    for (const name of HOSTILE_NAMES) {
      await stepTo(page, `${name}.Diagnostic(check-failed)`);
      assert.equal(await text(page, "#explanation"), `extension${name}`);
      assert.deepEqual(await texts(page, "#inspector dl > *"), [name, name]);
    }
    assert.equal(await page.locator("img, script").count(), 2);
  }));

test("a dot in an actor's label is no part of its component's name", () => {
  const level = readFileSync(beside("../../samples/scenarios/courtyard.t3d"), "utf8");
  return withPage(pageOf(save("dots.t3d", level.replace('Label="Plate"', 'Label="Plate.001"'))), async (page) => {
    await stepTo(page, "Plate.001.Trigger.BeginPlay");
    await page.locator("#heap .part.current").click();
    assert.equal(await text(page, "#heap .part.current"), "▪ Trigger");
    assert.equal(await text(page, "#inspector-title"), "Plate.001.Trigger");
  });
});

test("a trace saved without state leaves the heap out", () =>
  withPage(pageOf(save("saved.jsonl", actorlife("run", COLLECTION, "--format", "jsonl"))), async (page) => {
    await stepTo(page, "E.Destructor");
    assert.equal(await page.locator("#heap").isVisible(), false);
    assert.equal(await text(page, ".lane.selected .state"), "freed");
  }));

test("a large run draws only so much, and says how to filter", () => {
  const events = Array.from({ length: 500 }, (_, id) => [
    { object: `A${id}`, id: id + 1, event: "Constructor" },
    { object: `A${id}`, id: id + 1, event: "SetStatus", detail: "live" },
  ]);
  return withPage(pageOf(saveTrace(events.flat())), async (page) => {
    await page.keyboard.press("End");
    assert.equal(await page.locator(".lane").count(), 200);
    assert.match(await text(page, "#lanes .note"), /200 of 500 .*--only/);
    assert.match(await text(page, "#heap-note"), /of 500 .*--only/);
    assert.equal(await text(page, "#heap .selected .name"), "A499");
    assert.equal(await text(page, ".lane.selected button"), "A499");
  });
});

test("warnings and choices are listed, and a choice is not a step", async () => {
  const scenario = `
classes: {Bomb: {hooks: {BeginPlay: [timer: {after: 0, do: [print: never]}, timer: {after: 0.01, do: [print: a]}, timer: {after: 0.01, do: [print: b]}]}}}
steps: [spawn: {class: Bomb, name: B}, tick: 1]`;
  await withPage(pageOf(save("warns.yaml", scenario)), async (page) => {
    assert.match(await text(page, "#diagnostics li"), /zero-timer warning, B, frame 0/);
    await page.keyboard.press("d");
    assert.equal(await currentCall(page), "B.Warning(zero-timer)");
    assert.match(await text(page, "#choices li"), /T5 Timers that are due at the same time/);
    await stepTo(page, "B.Print(a)");
    assert.doesNotMatch(await text(page, "#events li"), /Choice/);
  });
});
