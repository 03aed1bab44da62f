// Connects the buttons, the keys and the address to the playground.

import { followTheme, toggleTheme } from "../../report/page/theme.js";
import { content } from "actorlife-built";
import { byId, inputById } from "../../report/page/dom.js";
import { OpenDocument } from "./document.js";
import { deleteDraft, isAtRisk, isTaken, openDraft, readDraft } from "./drafts.js";
import { acceptFiles } from "./files.js";
import { followFlagControls } from "./flag_controls.js";
import { isSeed } from "./link.js";
import { linkButton, tell } from "./notice.js";
import { takeFiles } from "./opening.js";
import { originOf, outdatePicker } from "./picker.js";
import { Playground } from "./playground.js";
import { copyLink, savePage, saveSource } from "./sharing.js";

const playground = new Playground();

/** @param {string} choice One of the picker's values. */
function choose(choice) {
  const [kind, name] = choice.split(":");
  const draft = kind === "draft" && readDraft(name);
  if (kind === "lesson") playground.openLink({ lesson: Number(name) });
  else if (kind === "exercise") playground.openLink({ exercise: Number(name) });
  else if (kind === "sample") playground.openLink({ sample: name });
  else if (kind === "cpp") playground.open(new OpenDocument({ text: content.cppExample }));
  else if (draft) playground.open(openDraft(draft));
}

/** To the neighbour of what is open, among the lessons, the exercises and the samples. @param {1 | -1} direction */
function chooseNext(direction) {
  const choices = [
    ...content.lessons.map(({ number }) => `lesson:${number}`),
    ...content.exercises.map(({ number }) => `exercise:${number}`),
    ...content.samples.map(({ name }) => `sample:${name}`),
  ];
  const place = choices.indexOf(originOf(playground.doc));
  // The user's own text stands between the last and the first.
  const from = place < 0 && direction < 0 ? 0 : place;
  choose(choices.at((from + direction) % choices.length) ?? "");
}

/** @param {string} side */
function showSide(side) {
  document.body.dataset.side = side;
  for (const name of ["scenario", "run"]) byId(`side-${name}`).setAttribute("aria-pressed", String(name === side));
  byId("hide-editor").textContent = side === "run" ? "Show editor" : "Hide editor";
}

function deleteOpenDraft() {
  const { doc } = playground;
  if (!doc.draft) return;
  deleteDraft(doc.draft);
  doc.draft = undefined;
  const { sample = content.samples[0].name, lesson, exercise } = doc.describe();
  playground.open(new OpenDocument(exercise ? { exercise } : { sample, lesson }));
  tell(
    "The draft is deleted. ",
    linkButton("Undo", () => playground.openAsDraft(doc)),
  );
}

function changeSeed() {
  const box = inputById("seed");
  const seed = box.value.trim();
  box.setCustomValidity(
    seed === "" || isSeed(seed) ? "" : "A seed is a whole number. Leave it empty for the default order.",
  );
  if (box.reportValidity()) playground.vary({ seed });
}

/** Keeps this tab's text, when another tab has begun to change the same draft. */
function followOtherTab() {
  const { source } = playground;
  outdatePicker();
  // It was deleted, or is now in a newer playground's format, which an edit here must not write over.
  if (source.draft && !readDraft(source.draft.id)) source.draft = undefined;
  if (!isTaken(source)) return playground.showControls();
  playground.keep();
  tell("Another tab has changed this draft, so the text here is now a draft of its own. The list has both.");
}

/** @type {Record<string, () => unknown>} */
const buttons = {
  previous: () => chooseNext(-1),
  next: () => chooseNext(1),
  new: () => {
    playground.open(new OpenDocument({ text: content.blankScenario }));
    showSide("scenario");
    playground.editor.focus();
  },
  back: () => playground.open(playground.source),
  "copy-link": () => copyLink(playground.doc, playground.isPredicting),
  "delete-draft": deleteOpenDraft,
  "save-scenario": () => saveSource(playground.doc),
  "save-page": () => playground.settled().then(() => savePage(playground.doc)),
  "predict-button": () => playground.predict(),
  "hide-editor": () => showSide(document.body.dataset.side === "run" ? "scenario" : "run"),
  "side-scenario": () => showSide("scenario"),
  "side-run": () => showSide("run"),
  "more-button": () =>
    byId("more-button").setAttribute("aria-expanded", String(document.body.classList.toggle("more"))),
  "notice-close": () => tell(),
  theme: () => {
    toggleTheme();
    playground.viewer.followTheme();
  },
};
for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
byId("picker").addEventListener("change", () => choose(inputById("picker").value));
followFlagControls((flags) => playground.vary({ flags }));
byId("seed").addEventListener("input", changeSeed);
byId("seed").addEventListener("blur", () => (inputById("seed").value = playground.doc.seed));
window.addEventListener("storage", followOtherTab);
window.addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
window.addEventListener("hashchange", () => playground.followAddress());

// A presenter's keys step from anywhere that has no use for them.
document.addEventListener("keydown", (event) => {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  if (
    ctrlKey ||
    metaKey ||
    altKey ||
    !(target instanceof Element) ||
    target.closest(".cm-editor, dialog, #link, #outcome select, #seed")
  )
    return;
  if (!/^(Page(Up|Down)|Arrow(Left|Right))$/.test(key) || playground.isPredicting) return;
  if (playground.viewer.forwardKey(event)) event.preventDefault();
});

const acceptDropsOn = acceptFiles((files) => takeFiles(playground, files));
acceptDropsOn(window);
playground.viewer.ready.then(() => acceptDropsOn(window.frames[0]));

followTheme(() => playground.viewer.followTheme());
playground.followAddress();
