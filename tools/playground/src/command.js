// Runs the real command, built as WebAssembly. The worker, the bundler and the tests all come through here.

/** @typedef {Record<string, string | Uint8Array>} Files By name, in the command's working folder. */

/**
 * @typedef {object} ReportedProblem
 * @property {"input" | "diagnostic" | "warning" | "expectation"} kind
 * @property {"error" | "warning" | "expected"} severity
 * @property {string} code
 * @property {number} line
 * @property {number} column
 * @property {number | null} seq
 * @property {string} message
 */

/**
 * @typedef {object} Reply
 * @property {number} status
 * @property {string} out
 * @property {string} err
 * @property {string} page What it wrote to PAGE_FILE.
 * @property {{problems: ReportedProblem[], finding?: string, seed?: number | null}} [result] And to RESULT_FILE.
 */

/**
 * @typedef {object} Program What Emscripten makes of the command.
 * @property {(args: string[]) => number} callMain
 * @property {{mkdir(path: string): void, chdir(path: string): void, writeFile(path: string, data: string | Uint8Array): void, readFile(path: string): Uint8Array, analyzePath(path: string): {exists: boolean}}} FS
 */

export const PAGE_FILE = "/tmp/page.html";
export const RESULT_FILE = "/tmp/result.json";
export const SCENARIO_FILE = "scenario.yaml";
export const CPP_FILE = "game.cpp";

/** @param {Uint8Array} bytes */
const decode = (bytes) => new TextDecoder().decode(bytes);

/**
 * Each call gets new memory, so nothing that one run does can reach the next.
 * @param {(options: object) => Promise<Program>} createProgram
 * @param {WebAssembly.Module} module
 * @param {string[]} args
 * @param {Files} files
 * @returns {Promise<Reply>}
 */
export async function runCommand(createProgram, module, args, files = {}) {
  /** @type {number[][]} */
  const [out, err] = [[], []];
  const program = await createProgram({
    thisProgram: "actorlife",
    printErr() {}, // Emscripten's own complaints also reach the caller, as an exception.
    stdin: () => null,
    stdout: (/** @type {number} */ byte) => out.push(byte),
    stderr: (/** @type {number} */ byte) => err.push(byte),
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => object} */
    instantiateWasm(imports, done) {
      const instance = new WebAssembly.Instance(module, imports);
      done(instance);
      return instance.exports;
    },
  });
  const { FS } = program;
  FS.mkdir("/playground");
  FS.chdir("/playground");
  for (const [name, content] of Object.entries(files)) {
    // Emscripten's mkdirTree refuses a path that has ".." in it.
    for (const { index } of name.matchAll(/\//g)) {
      const folder = name.slice(0, index) || "/";
      if (!FS.analyzePath(folder).exists) FS.mkdir(folder);
    }
    FS.writeFile(name, content);
  }
  const status = program.callMain([...args]);
  const read = (/** @type {string} */ path) => (FS.analyzePath(path).exists ? decode(FS.readFile(path)) : "");
  const reply = { status, out: decode(Uint8Array.from(out)), err: decode(Uint8Array.from(err)), page: read(PAGE_FILE) };
  const result = read(RESULT_FILE);
  return result ? { ...reply, result: JSON.parse(result) } : reply;
}
