// What becomes of the files that the user drops or opens.

import { CPP_ENDINGS, joinSources } from "./cpp.js";
import { LANGUAGES, OpenDocument } from "./document.js";
import { readText, scenarioForLevel } from "./files.js";
import { tell } from "./notice.js";

/** @import {Playground} from "./playground.js" */

const LARGEST_FILE = 256 << 20;
const SCENARIO_ENDINGS = /\.ya?ml$/i;
const RECORDINGS = [
  { endings: /\.(log|txt)$/i, language: LANGUAGES.log },
  { endings: /\.jsonl$/i, language: LANGUAGES.trace },
];

/** A level joins the scenario that names it, or else gets one of its own. @type {(playground: Playground, name: string, bytes: Uint8Array) => void} */
function takeLevel(playground, name, bytes) {
  const paths = playground.source.listLevels().filter((level) => level.name.split("/").at(-1) === name);
  const doc = paths.length > 0 ? playground.source : new OpenDocument({ text: scenarioForLevel(name) });
  for (const level of paths.length > 0 ? paths : [{ name }]) doc.files.set(level.name, bytes);
  playground.openAsDraft(doc);
}

/** Throws an Error whose message is for the user. @template T @param {File} file @param {(file: File) => Promise<T>} read */
async function readSafely(file, read) {
  const { name, size } = file;
  if (size > LARGEST_FILE)
    throw new Error(
      `${name} is over ${LARGEST_FILE >> 20} MB, which is too much for a browser. The installed command reads it.`,
    );
  return read(file).catch((cause) => Promise.reject(new Error(`${name} could not be read (${cause}).`)));
}

/** The editor would change the line ends at the first edit anyway. @param {File} file */
const readSource = async (file) => ({
  name: file.name,
  text: (await readSafely(file, readText)).replace(/\r\n?/g, "\n"),
});

/** @type {(playground: Playground, files: File[]) => Promise<void>} */
async function takeCpp(playground, files) {
  const text = joinSources(await Promise.all(files.map(readSource)));
  playground.openAsDraft(new OpenDocument({ text, fileName: files[0].name }));
  tell(
    files.length > 1
      ? `The ${files.length} files are now one text, with the headers first. `
      : "To read a header with its source, drop the two together. ",
    "Your code stays on your machine.",
  );
}

/** Throws an Error whose message is for the user. @type {(playground: Playground, file: File) => Promise<void>} */
async function takeFile(playground, file) {
  const { name } = file;
  if (SCENARIO_ENDINGS.test(name)) {
    return playground.openAsDraft(new OpenDocument({ text: (await readSource(file)).text, fileName: name }));
  }
  const language = RECORDINGS.find(({ endings }) => endings.test(name))?.language;
  if (!language && !/\.t3d$/i.test(name))
    throw new Error(
      `${name} is not a level (.t3d), a log (.log), C++ (.h, .cpp), a scenario (.yaml) or a saved trace (.jsonl).`,
    );
  const bytes = new Uint8Array(await readSafely(file, () => file.arrayBuffer()));
  if (language) {
    const doc = new OpenDocument({ text: "", fileName: name }, language);
    doc.files.set(name, bytes);
    playground.open(doc);
    playground.reveal();
  } else {
    takeLevel(playground, name, bytes);
  }
  tell(
    `${name} stays on your machine: it is read here, and nothing is sent anywhere. `,
    "A link or a reload does not carry it, so drop it again then.",
  );
}

/** @type {(playground: Playground, files: File[]) => Promise<void>} */
export async function takeFiles(playground, files) {
  const sources = files.filter(({ name }) => CPP_ENDINGS.test(name));
  const scenarios = files.filter(({ name }) => SCENARIO_ENDINGS.test(name));
  const others = files.filter((file) => !sources.includes(file) && !scenarios.includes(file));
  try {
    if (sources.length > 0) await takeCpp(playground, sources);
    // Whatever else lies among a game's sources, such as its Build.cs, is passed over.
    if (sources.length > 0 && scenarios.length === 0) return;
    // A scenario comes first, since the levels that come with it may be its own.
    for (const file of [...scenarios, ...others]) await takeFile(playground, file);
  } catch (error) {
    tell(error instanceof Error ? error.message : String(error));
  }
}
