// The playground: which document is open, and what happens when it is edited, run or replaced.

import { content } from "actorlife-built";
import { byId, inputById } from "../../report/page/dom.js";
import { openLatest, readAddress, writeAddress } from "./address.js";
import { Assistant } from "./assistant.js";
import { readFindings } from "./cpp.js";
import { OpenDocument } from "./document.js";
import { isAtRisk, keepDraft } from "./drafts.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { ExerciseGuide } from "./exercise_guide.js";
import { showFlags } from "./flag_controls.js";
import { LessonGuide, settingsOf } from "./lesson_guide.js";
import { tell } from "./notice.js";
import { readOutcome, withFindings } from "./outcome.js";
import { fillPicker } from "./picker.js";
import { Prediction } from "./prediction.js";
import { showProblems } from "./problems.js";
import { Runner } from "./runner.js";
import { Tools } from "./tools.js";
import { addressOfStep, Viewer } from "./viewer.js";

/** @import {TraceEvent} from "../../report/page/trace.js" */
/** @import {Description} from "./document.js" */
/** @import {Outcome, Problem} from "./outcome.js" */

const { classList } = document.body;

export class Playground {
  /** What is on show. */
  doc = new OpenDocument({ text: "" });
  /** The document that the editor holds, which waits there while a log is on show. */
  source = this.doc;

  editor = new Editor(byId("editor"), new Assistant(content.schema, new Engine()), () => this.#onEdit());
  viewer = new Viewer(byId("page"), content.blankPage, (view, now) => this.#onStep(view, now));
  tools = new Tools(this);
  #guide = new LessonGuide(this);
  #exercises = new ExerciseGuide(this);
  #linter = new Engine();
  #prediction = new Prediction((step) => this.reveal(step));
  #runner = new Runner(() => this.editor.focus());
  /** @type {OpenDocument | undefined} The one whose run the viewer has. */
  #drawn;
  #running = Promise.resolve();
  #addressTimer = 0;
  #hashAtLastStep = "";

  get isPredicting() {
    return classList.contains("predicting");
  }

  /** Opens what the address names, or else the newest draft, or else the first sample. */
  followAddress() {
    try {
      const found = readAddress();
      if (found instanceof OpenDocument) this.open(found);
      else this.openLink(found);
    } catch (error) {
      this.open(openLatest());
      tell(error instanceof Error ? error.message : String(error));
    }
  }

  /** A lesson alone opens at its prediction, as its first command for its sample would run. @param {Description} link */
  openLink(link) {
    const doc = new OpenDocument(link);
    const isLesson = link.text === undefined && !link.sample && !link.exercise;
    const command = doc.lesson?.commands.find(([name, sample]) => name === "run" && sample === doc.sample?.name);
    if (isLesson && command) {
      const { flags, view } = settingsOf(command);
      doc.flags = [...new Set([...doc.flags, ...flags])];
      doc.view ||= view;
    }
    this.open(doc, isLesson && !link.view);
    if (doc.isUnchanged && !link.view) this.#exercises.showTask(true);
  }

  /** @param {OpenDocument} doc */
  open(doc, isPredicting = false) {
    this.doc = doc;
    if (doc.isSource && doc !== this.source) {
      this.source = doc;
      this.editor.open(doc.text, doc.language);
    }
    classList.toggle("predicting", isPredicting);
    classList.toggle("drawn", doc === this.#drawn);
    this.#prediction.clear();
    this.#exercises.showTask(false);
    tell();
    this.#remember();
    this.#run();
  }

  /** Opens a document that is to be kept from the start. @param {OpenDocument} doc */
  openAsDraft(doc) {
    keepDraft(doc);
    this.open(doc);
  }

  /** Runs the same text in another way. @param {Pick<Description, "flags" | "seed" | "view">} changes */
  vary(changes) {
    Object.assign(this.doc, changes);
    if (this.doc.draft) keepDraft(this.doc);
    this.#remember();
    this.#run();
  }

  /** Keeps the source as a draft. */
  keep() {
    const before = this.source.draft;
    keepDraft(this.source);
    const { id, writer } = this.source.draft ?? {};
    if (id !== before?.id || writer !== before?.writer) this.#remember();
    else this.#rememberSoon();
    this.showControls();
  }

  #onEdit() {
    this.source.text = this.editor.text;
    this.editor.setLanguage(this.source.language);
    this.keep();
    this.#run();
  }

  /** Makes every control say what the open document has. */
  showControls() {
    const { doc } = this;
    const { isSource, language } = doc;
    fillPicker(doc);
    this.#guide.follow(doc);
    this.#exercises.follow(doc);
    this.tools.follow(doc);
    showFlags(doc);
    if (document.activeElement !== byId("seed")) inputById("seed").value = doc.seed;
    classList.toggle("recording", !isSource);
    byId("recording-name").textContent = isSource
      ? ""
      : `${doc.fileName} is ${language.noun}, so it is shown and not run.`;
    byId("save-scenario").textContent = `Save ${this.source.language.noun}`;
    byId("back").textContent = `Back to the ${this.source.language.noun}`;
    for (const button of document.querySelectorAll("[data-needs-source]"))
      button.toggleAttribute("disabled", !isSource);
    byId("delete-draft").hidden = !doc.draft;
    byId("unkept").hidden = !doc.draft || !isAtRisk(doc.draft);
  }

  /** @type {(view: string, now: TraceEvent) => void} */
  #onStep(view, now) {
    if (this.#drawn !== this.doc) return;
    this.doc.view = view;
    this.editor.markCause(this.doc === this.source && !this.isPredicting ? this.doc.lineOf(now) : 0);
    this.#rememberSoon();
  }

  /** Browsers refuse a flood of changes to the history. */
  #rememberSoon() {
    this.#hashAtLastStep = location.hash;
    if (this.#addressTimer) return;
    this.#addressTimer = window.setTimeout(() => {
      this.#addressTimer = 0;
      if (location.hash === this.#hashAtLastStep) this.#remember();
    }, 250);
  }

  #remember() {
    writeAddress(this.source, this.isPredicting && this.doc === this.source);
  }

  #run() {
    const { doc } = this;
    doc.run = undefined;
    document.body.dataset.state = "running";
    this.showControls();
    const work = Promise.all([this.#runner.run(doc.spellCommand(), doc.folder), this.viewer.ready]);
    const running = work.then(async ([reply]) => {
      if (!reply || this.#running !== running) return;
      // Linting each key's text would fall ever further behind the typing.
      const findings = await this.#lint(doc);
      if (this.#running === running) this.#show(doc, withFindings(readOutcome(reply, doc), findings));
    });
    this.#running = running;
  }

  /** @param {OpenDocument} doc */
  async #lint({ language: { lints, file = "" }, folder }) {
    return lints ? readFindings(await this.#linter.run(["lint", file, "--format", "json"], folder)) : [];
  }

  /** Runs the class and the situation that one of lint's findings names, and goes to its step. @param {Problem} finding */
  async #seeItHappen({ shownBy = [], code, line }) {
    this.vary({ flags: shownBy, view: "" });
    const { problems, shown } = await this.settled();
    const raised = problems.filter((problem) => problem.code === code && problem.step !== undefined);
    const atItsLine = shown?.trace.steps.find(({ sourceLine }) => sourceLine === line);
    this.reveal((raised.find((problem) => problem.line === line) ?? raised.at(0) ?? atItsLine)?.step);
  }

  /** Waits until the open document has its run. */
  async settled() {
    while (!this.doc.run) await this.#running;
    return this.doc.run;
  }

  /** @type {(doc: OpenDocument, outcome: Outcome) => void} */
  #show(doc, outcome) {
    doc.run = outcome;
    if (outcome.shown) {
      this.#drawn = doc;
      this.viewer.show(outcome.shown.data, doc.view);
    }
    classList.toggle("drawn", doc === this.#drawn);
    classList.toggle("refused", !outcome.shown);
    if (doc === this.source) this.editor.underline(outcome.problems);
    showProblems(outcome, doc.language, {
      toLine: (problem) => this.editor.goTo(problem),
      toStep: (step) => this.reveal(step),
      toRun: (finding) => this.#seeItHappen(finding),
    });
    if (this.isPredicting) this.#prediction.ask(doc);
    this.#guide.lookForChange(doc);
    this.#exercises.check(doc);
    document.body.dataset.state = outcome.state;
  }

  /** Runs the text in another way, and goes to its first failure. @param {Pick<Description, "flags" | "seed">} changes */
  async showFailure(changes) {
    this.vary(changes);
    const { problems } = await this.settled();
    const failures = problems.filter(({ severity }) => severity === "error" || severity === "outdated");
    this.reveal(failures.find(({ step }) => step !== undefined)?.step);
  }

  predict() {
    classList.add("predicting");
    this.#exercises.showTask(false);
    this.editor.markCause(0);
    this.#prediction.ask(this.doc);
  }

  /** @param {number} [step] By default, the one on show. */
  goTo(step) {
    const { run, view } = this.doc;
    if (run?.shown) this.viewer.follow(step === undefined ? view : addressOfStep(run.shown.data, view, step));
  }

  /** Shows the run, where a prediction, an exercise or a small window hid it. @param {number} [step] */
  reveal(step) {
    classList.remove("predicting");
    this.#exercises.showTask(false);
    if (byId("side-run").offsetParent) byId("side-run").click();
    this.goTo(step);
    this.viewer.focus();
  }
}
