// What is on show. Every control reads or changes the one open document, and a draft or a link is a description of it.

import { content } from "actorlife-built";
import { CPP_FILE, SCENARIO_FILE } from "./command.js";
import { isCpp, listClasses } from "./cpp.js";
import { spellFlags, spellSeed } from "./flags.js";
import { listLevelFiles, readSections } from "./syntax.js";

/** @import {TraceEvent} from "../../report/page/trace.js" */
/** @import {Files} from "./command.js" */
/** @import {Outcome} from "./outcome.js" */

/**
 * As much of a document as a link or a draft holds.
 * @typedef {object} Description
 * @property {string} [text] Without it, that of the sample or the exercise.
 * @property {string} [sample] The sample to open or, beside `text`, the one that it was made from.
 * @property {number} [lesson]
 * @property {number} [exercise]
 * @property {string} [fileName] That of the file which it came from.
 * @property {string[]} [ownFiles] The names of the levels that were dropped on it, which it does not hold.
 * @property {string[]} [flags] Some of FLAGS.
 * @property {string} [seed] Digits, since a seed may be too large for a number.
 * @property {string} [view] The stepping page's part of the address: the step, the selection and the filters.
 */

/**
 * @typedef {object} Language
 * @property {string} noun
 * @property {string} command
 * @property {string[]} flags The names of those that apply.
 * @property {string} [file] What the command knows the editor's text as. A recording has none, and is only shown.
 * @property {boolean} [lints]
 */

/** @type {Record<"scenario" | "cpp" | "log" | "trace", Language>} */
export const LANGUAGES = {
  scenario: { noun: "scenario", command: "run", flags: ["pie", "clients", "dedicated"], file: SCENARIO_FILE },
  cpp: { noun: "C++", command: "run", flags: ["situation", "class", "call"], file: CPP_FILE, lints: true },
  log: { noun: "an Unreal log", command: "log", flags: [] },
  trace: { noun: "a saved trace", command: "run", flags: [] },
};

const MOST_EVENTS = "300000";
// With less of a sample's lines than this, a text is no longer a change to that sample. So too for an exercise.
const LEAST_SHARE_OF_SAMPLE = 0.25;

/** @param {string} text */
export const titleOf = (text) => /^title:[ \t]*["']?(.+?)["']?[ \t]*$/m.exec(text)?.[1].slice(0, 80);

/** @param {Description} description */
export const nameOf = ({ text = "", fileName }) => titleOf(text) ?? fileName ?? listClasses(text).at(0) ?? "Untitled";

/** @type {(text: string, original: string) => boolean} */
function resembles(text, original) {
  const linesOf = (/** @type {string} */ whole) => whole.split("\n").map((line) => line.trim());
  const present = new Set(linesOf(text));
  const lines = linesOf(original).filter(Boolean);
  return lines.filter((line) => present.has(line)).length >= LEAST_SHARE_OF_SAMPLE * lines.length;
}

export class OpenDocument {
  /** @type {Map<string, Uint8Array | undefined>} Its own files. After a reload only their names are known. */
  files;
  /** @type {Outcome | undefined} That of the text, files, flags and seed as they are now. Nothing while it runs. */
  run;
  /** @type {import("./drafts.js").Draft | undefined} As this tab last saw it. A sample or a link has none until it is edited. */
  draft;

  #text;
  #sample;
  #lesson;
  #exercise;
  #resemblesOrigin = false;

  /**
   * Throws an Error whose message is for the user.
   * @param {Description} description
   * @param {Language} [recording] Left out for a source, whose text tells its language.
   */
  constructor(description, recording) {
    const { text, sample, lesson, exercise, fileName, ownFiles = [], flags = [], seed = "", view = "" } = description;
    this.#lesson = content.lessons.find(({ number }) => number === lesson);
    this.#sample = content.samples.find(({ name }) => name === (sample ?? this.#lesson?.sample));
    if (text === undefined && lesson && !this.#lesson)
      throw new Error(`There is no lesson ${lesson}. The list above has them all.`);
    this.#exercise = content.exercises.find(({ number }) => number === exercise);
    if (text === undefined && exercise && !this.#exercise)
      throw new Error(`There is no exercise ${exercise}. The list above has them all.`);
    if (text === undefined && !this.#origin)
      throw new Error(`There is no sample called '${sample}'. The list above has them all.`);

    this.language = recording ?? LANGUAGES.scenario;
    this.fileName = fileName;
    this.flags = flags;
    this.#text = "";
    this.text = text ?? this.#origin?.text ?? "";
    this.files = new Map(ownFiles.map((name) => [name, undefined]));
    this.seed = seed;
    this.view = view;
  }

  get text() {
    return this.#text;
  }

  set text(text) {
    this.#text = text;
    this.#resemblesOrigin = this.#origin !== undefined && resembles(text, this.#origin.text);
    if (this.isSource) this.language = isCpp(text, this.fileName) ? LANGUAGES.cpp : LANGUAGES.scenario;
    this.flags = this.flags.filter((flag) => {
      const [name, value = ""] = flag.split("=");
      const namesWhatIsGone =
        ["class", "call"].includes(name) && !value.split(",").every((word) => text.includes(word));
      return this.language.flags.includes(name) && !namesWhatIsGone;
    });
  }

  get isSource() {
    return this.language.file !== undefined;
  }

  get #origin() {
    return this.#sample ?? this.#exercise;
  }

  /** The sample that this is, or is a change to. Emptying the text parts with it, and Undo brings it back. */
  get sample() {
    return this.#resemblesOrigin ? this.#sample : undefined;
  }

  get lesson() {
    return this.#resemblesOrigin ? this.#lesson : undefined;
  }

  /** An answer that was pasted or dropped is known by its title. */
  get exercise() {
    if (this.#exercise && this.#resemblesOrigin) return this.#exercise;
    const title = titleOf(this.text);
    return content.exercises.find((exercise) => title?.startsWith(exercise.title));
  }

  /** Whether it is a sample or an exercise as that comes. */
  get isUnchanged() {
    return this.text === this.#origin?.text && this.files.size === 0;
  }

  /** Whether its `expect` is the sample's, and so describes the run before the user's change. */
  get hasOutdatedExpectations() {
    const { sample, text } = this;
    if (!sample || text === sample.text) return false;
    return readSections(text).get("expect") === readSections(sample.text).get("expect");
  }

  /** What to call the files that are saved from it, without an ending. */
  get stem() {
    const title = titleOf(this.text);
    if (this.fileName) return this.fileName.replace(/\.\w+$/, "");
    if (this.language.lints) return listClasses(this.text).at(0) ?? "game";
    if (this.exercise) return this.exercise.folder;
    if (this.sample && title === titleOf(this.sample.text)) return this.sample.name;
    return (title?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scenario"]).join("-");
  }

  /** @returns {Description & {text: string}} */
  describe() {
    const { text, sample, lesson, exercise, fileName, flags, seed, view } = this;
    const ownFiles = [...this.files.keys()];
    const origin = { sample: sample?.name, lesson: lesson?.number, exercise: exercise?.number };
    return { text, ...origin, fileName, ownFiles, flags, seed, view };
  }

  /** The command's working folder. A sample's level is there unless the document has its own of that name. */
  get folder() {
    const all = new Map(
      /** @type {[string, Files[string] | undefined][]} */ ([...Object.entries(content.levels), ...this.files]),
    );
    if (this.language.file) all.set(this.language.file, this.text);
    return /** @type {Files} */ (Object.fromEntries([...all].filter(([, data]) => data !== undefined)));
  }

  /** The level files that the text names, each with its data if that is here. */
  listLevels() {
    const { folder } = this;
    return listLevelFiles(this.text).map((name) => {
      // The command reads a backslash as a slash.
      const path = name.replace(/\\+/g, "/").replace(/^\.\//, "");
      return { name: path, data: Object.hasOwn(folder, path) ? folder[path] : undefined };
    });
  }

  /** The line of the text that caused an event, or zero. @param {TraceEvent} event */
  lineOf({ origin, sourceLine }) {
    if (this.language.lints) return origin ? sourceLine : 0;
    // In a scenario that was made from C++, an event has its place in that, which a comment names.
    return origin ? this.text.split("\n").findIndex((line) => line.endsWith(origin)) + 1 : sourceLine;
  }

  /** The command that runs it. */
  spellCommand(seed = this.seed) {
    const { command, file } = this.language;
    if (!file) return [command, `./${this.fileName}`];
    return [command, file, "--max-events", MOST_EVENTS, ...spellFlags(this.flags), ...spellSeed(seed)];
  }
}
