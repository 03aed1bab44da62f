// Gathers what the playground shows from where the command and the manual have it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { PAGE_FILE } from "./src/command.js";
import { findPhrase } from "./src/lesson_check.js";

/** @import {Token} from "marked" */
/** @import {Files, Reply} from "./src/command.js" */

/** @typedef {{name: string, topic: string, text: string}} Sample */
/** @typedef {{tag?: string, text: string}[]} Paragraph */

/**
 * @typedef {object} Lesson
 * @property {number} number
 * @property {string} question
 * @property {string[][]} commands The arguments of each.
 * @property {string} sample That of the last command, which the change is for.
 * @property {{before: string, after: string}} change
 * @property {string} lookFor What the last command shows once the change is made.
 * @property {"output" | "failure"} evidence Where it shows that: in its output, or in an expectation that fails.
 * @property {Paragraph[]} before What may be read before the prediction.
 * @property {Paragraph[]} notice
 * @property {Paragraph[]} attempt
 * @property {Paragraph[]} after
 */

/**
 * @typedef {object} Exercise Its key is in the command, and its answer is nowhere in the playground.
 * @property {number} number
 * @property {string} folder
 * @property {string} title
 * @property {string} task
 * @property {string} text
 * @property {{text: string, isLog: boolean}} [evidence] The game's C++ or log that it starts from.
 */

/**
 * @typedef {object} Content
 * @property {Sample[]} samples
 * @property {Record<string, string>} levels The samples' level files.
 * @property {Lesson[]} lessons
 * @property {Exercise[]} exercises
 * @property {string[]} situations Those in which C++ can be run.
 * @property {import("./src/assistant.js").Schema} schema
 * @property {string} blankPage
 * @property {string} blankScenario
 * @property {string} cppExample
 */

/** A link keeps only its text, since the files that it names are not with the playground. @type {(token: Token) => Paragraph} */
function flatten(token) {
  if (token.type === "codespan") return [{ tag: "code", text: token.text }];
  if (token.type === "strong") return [{ tag: "b", text: token.text }];
  if ("tokens" in token && token.tokens) return token.tokens.flatMap(flatten);
  return [{ text: "text" in token ? token.text : token.raw }];
}

/** @param {string} section One lesson of docs/lessons.md, from its number on. @returns {Lesson} */
function readLesson(section) {
  const [heading, number, question] = /^(\d+)\. (.*)/.exec(section) ?? [""];
  const tokens = marked.lexer(section.slice(heading.length));
  /** @param {string} language */
  const linesOf = (language) =>
    tokens.flatMap((token) => (token.type === "code" && token.lang === language ? String(token.text).split("\n") : []));
  /** @param {string} sign */
  const side = (sign) =>
    linesOf("diff")
      .filter((line) => line[0] === sign || line[0] === " ")
      .map((line) => line.slice(1))
      .join("\n");
  const commands = linesOf("sh").map((line) =>
    (line.replace(/\s#.*/, "").match(/'[^']*'|\S+/g) ?? []).slice(1).map((word) => word.replaceAll("'", "")),
  );
  const lookFor = /Look\s+for\s+`([^`]+)`/.exec(section)?.[1];
  if (!number || !lookFor || !side("-") || commands.length === 0) {
    throw new Error(`docs/lessons.md: "${section.split("\n")[0]}" needs a number, a command, a diff and "Look for".`);
  }

  /** @type {Pick<Lesson, "before" | "notice" | "attempt" | "after">} */
  const parts = { before: [], notice: [], attempt: [], after: [] };
  let part = parts.before;
  for (const token of tokens) {
    if (token.type === "code") part = token.lang === "diff" ? parts.after : parts.notice;
    if (token.raw.startsWith("**Try**")) part = parts.attempt;
    if (token.type === "paragraph") part.push(flatten(token));
  }
  const change = { before: side("-"), after: side("+") };
  return {
    number: Number(number),
    question,
    commands,
    sample: commands[commands.length - 1][1],
    change,
    lookFor,
    evidence: "output",
    ...parts,
  };
}

/** @param {string} root */
export const readLessons = (root) =>
  readFileSync(join(root, "docs/lessons.md"), "utf8")
    .split(/^## /m)
    .filter((section) => /^\d/.test(section))
    .map(readLesson);

/** @param {string} root @returns {Exercise[]} */
export function readExercises(root) {
  const folders = readdirSync(join(root, "docs/exercises")).filter((name) => /^\d/.test(name));
  const exercises = folders.map((folder) => {
    const path = join(root, "docs/exercises", folder);
    const read = (/** @type {string} */ name) => readFileSync(join(path, name), "utf8");
    const text = read("start.yaml");
    const game = readdirSync(path).find((name) => name.startsWith("game"));
    const evidence = game ? { text: read(game), isLog: game.endsWith(".log") } : undefined;
    const [, title, about] = /^title: (.*)\nabout: >\n((?: .*\n)+)/.exec(text) ?? [];
    if (!about) throw new Error(`docs/exercises/${folder}/start.yaml must start with a title, and "about: >".`);
    return { number: parseInt(folder), folder, title, task: about.replace(/\s+/g, " ").trim(), text, evidence };
  });
  return exercises.sort((left, right) => left.number - right.number);
}

/** The words that the shell is offered after a flag, as "run:--format". @type {(script: string, flag: string) => string[]} */
const listOffered = (script, flag) => new RegExp(`${flag}\\) words='([^']+)'`).exec(script)?.[1].split(" ") ?? [];

/** @type {(root: string, actorlife: (args: string[], files?: Files) => Promise<Reply>) => Promise<Content>} */
export async function gatherContent(root, actorlife) {
  const folder = join(root, "samples/scenarios");
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name), "utf8");
  /** @type {Sample[]} */
  const samples = [];
  let topic = "";
  for (const line of read("index.txt").split("\n").filter(Boolean)) {
    if (line.startsWith("# ")) topic = line.slice(2);
    else samples.push({ name: line, topic, text: read(`${line}.yaml`) });
  }
  const levelNames = readdirSync(folder).filter((name) => name.endsWith(".t3d"));
  const levels = Object.fromEntries(levelNames.map((name) => [name, read(name)]));
  const lessons = readLessons(root);
  for (const lesson of lessons) {
    const changed = read(`${lesson.sample}.yaml`).replace(
      `\n${lesson.change.before}\n`,
      () => `\n${lesson.change.after}\n`,
    );
    if (!(await findPhrase(lesson, changed, levels, actorlife)).output) lesson.evidence = "failure";
  }
  /** @param {string[]} args */
  const succeed = async (...args) => {
    const reply = await actorlife(args);
    if (reply.status !== 0) throw new Error(`actorlife ${args.join(" ")} failed: ${reply.err}`);
    return reply;
  };
  return {
    samples,
    levels,
    lessons,
    exercises: readExercises(root),
    situations: listOffered((await succeed("completion", "bash")).out, "run:--situation"),
    schema: JSON.parse((await succeed("schema")).out),
    blankPage: (await succeed("run", samples[0].name, "--output", PAGE_FILE)).page,
    cppExample: readFileSync(join(root, "tools/playground/paste_over_example.cpp"), "utf8"),
    blankScenario: (await succeed("new", "-", "--blank")).out,
  };
}
