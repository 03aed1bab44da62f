// Turns the embedded data into steps, and the objects that they are about.

/** @typedef {{name: string, category: string, stage: string, isHook: boolean, namesAnObject: boolean, explanation: string}} EventType */
/** @typedef {{rule: string, basis: string, source: string}} Rule The rule of one path, and where it is implemented. */
/** @typedef {{rule: string, text: string}} Choice What the model decides for itself, for lack of evidence. */
/** @typedef {{kind: string, line: number, text: string}} Remark A violation, a warning or a note about a log. */

/**
 * A row is [type, frame, depth, id, life, target, line, rule, seq], then places in `texts` for
 * [time, kind, world, object, label, class, detail, message, side, stage, subject, scripted, origin].
 * @typedef {{title: string, about: string, filtered: boolean, brief: boolean, types: EventType[], rules: Rule[], choices: Choice[], remarks: Remark[], texts: string[], rows: number[][]}} PageData
 */

/**
 * One piece of storage, through all its lives.
 * @typedef {object} Thing
 * @property {number} index
 * @property {string} kind
 * @property {string} className
 * @property {string} world The first that it belonged to, with its side if it has one.
 * @property {string} machine In a networked run, the one whose heap it is in.
 * @property {{step: number, world: string}[]} worlds Each that it has belonged to, since travel carries some on.
 * @property {boolean} isInEditor It is the original, of which Play in Editor plays a copy.
 * @property {boolean} isClass A log named only the class, so this stands for any of its instances.
 * @property {Thing | null} owner The actor or other outermost object that it is part of.
 * @property {{step: number, name: string, objectName: string, isIdle: boolean}[]} names `name` is the label, if any.
 * @property {TraceEvent[]} callbacks
 * @property {TraceEvent[]} history Its callbacks, and the changes to its status and its being a root.
 */

/**
 * @typedef {object} TraceEvent
 * @property {number} step Its place among the steps. A change to the heap has that of the first step to see it.
 * @property {number} seq Its number in the whole trace.
 * @property {TraceEvent | null} parent
 * @property {Thing | null} thing What it is about. For an operation such as CarryActor, the object that it is done to.
 * @property {Thing | null} other The object that a hook is given, or the one at the other end of a reference.
 * @property {EventType} type
 * @property {Rule} rule
 * @property {string} name The event's.
 * @property {string} object The object's label, or else its name.
 * @property {string} objectName
 * @property {number} frame
 * @property {string} time
 * @property {number} depth
 * @property {number} target
 * @property {number} line In a log.
 * @property {number} sourceLine The line of the scenario or of the C++ that caused it, or zero.
 * @property {string} origin Its place in a game's C++, as "Door.cpp:12". Empty if it has none.
 * @property {string} detail
 * @property {string} message
 * @property {string} world
 * @property {string} side
 * @property {string} className
 * @property {string} stage How far its object has come, as JSON Lines spells it. Empty if it does not say.
 * @property {boolean} isIdle Its object is a pooled actor that is in no level.
 * @property {boolean} isScripted It is a hook or a function that the scenario wrote.
 * @property {string} violation How this line of a log breaks the order, if it does.
 */

/**
 * @typedef {object} Run
 * @property {boolean} isLog It holds only what somebody printed, so nothing may be inferred from a gap.
 * @property {TraceEvent[]} steps
 * @property {TraceEvent[]} changes The Set events, which are not steps.
 * @property {Thing[]} things
 * @property {string[]} machines Those of a networked run, the server first.
 * @property {Map<number, Thing>} thingsById
 */

/** @param {PageData} data */
export function readRun({ types, rules, remarks, texts, rows }) {
  /** @type {Run} */
  const run = { isLog: false, steps: [], changes: [], things: [], machines: [], thingsById: new Map() };
  const violations = new Map(remarks.filter(({ kind }) => kind === "violation").map(({ line, text }) => [line, text]));
  /** @type {Map<string, Thing>} The latest holder of each name, both with its world and without. */
  const thingsByName = new Map();
  /** @type {TraceEvent[]} */
  const stack = [];
  let sourceLine = 0;
  // The last number of a row. A run of a game's C++ is shown beside that, and not beside its scenario.
  const hasOrigins = rows.some((row) => texts[row[row.length - 1]]);
  /** @param {string} origin */
  const lineOf = (origin) => Number(origin.slice(origin.lastIndexOf(":") + 1));

  /** @type {(id: number, kind: string, world: string, name: string, className: string) => Thing} */
  function findThing(id, kind, world, name, className) {
    let thing = id ? run.thingsById.get(id) : thingsByName.get(`${world}/${name}`);
    if (!thing) {
      const outer = kind === "actor" || kind === "engine" ? name : name.split(".")[0];
      const owner = outer === name ? null : (thingsByName.get(`${world}/${outer}`) ?? thingsByName.get(outer) ?? null);
      const isClass = run.isLog && name === className;
      const lists = { names: [], worlds: [], callbacks: [], history: [] };
      thing = {
        index: run.things.length,
        kind,
        className,
        world,
        isClass,
        isInEditor: false,
        owner,
        machine: "",
        ...lists,
      };
      run.things.push(thing);
      if (id) run.thingsById.set(id, thing);
    }
    thing.world ||= world;
    if (kind !== "engine") thingsByName.set(`${world}/${name}`, thing).set(name, thing);
    return thing;
  }

  for (const row of rows) {
    const [typeIndex, frame, depth, id, , target, line, ruleIndex, seq] = row;
    const [time, kind, world, objectName, label, className, detail, message, side, stage, subject, scripted, origin] =
      row.slice(9).map((at) => texts[at]);
    run.isLog ||= line > 0;
    // Shutdown is both an operation of the engine and a hook of the game instance.
    const listed = types[typeIndex];
    const type =
      listed.isHook && listed.category === "structure" && kind !== "engine"
        ? { ...listed, category: "lifecycle" }
        : listed;
    // The changes that come before an event describe the heap as that event starts.
    const silent = type.category === "state" && type.name.startsWith("Set");
    const step = run.steps.length;
    if (type.name === "SetSource") sourceLine = parseInt(detail) || 0;
    const place = [world, side].filter(Boolean).join(" · ");
    const thing = id || kind !== "engine" ? findThing(id, kind, place, objectName, className) : null;
    if (side && !run.isLog) {
      if (thing) thing.machine = side;
      if (!run.machines.includes(side)) run.machines.push(side);
    }
    const object = label || objectName;
    if (thing && label && kind !== "engine") thingsByName.set(`${place}/${label}`, thing).set(label, thing);
    const named = type.namesAnObject
      ? (thingsByName.get(`${place}/${detail}`) ?? thingsByName.get(detail) ?? null)
      : null;
    stack.length = Math.min(stack.length, depth);
    const parent = stack.at(-1) ?? null;
    const { name } = type;
    const isIdle = subject === "idle_actor";
    const event = {
      step,
      seq,
      parent,
      thing: thing ?? named,
      other: (thing && named) ?? run.thingsById.get(target) ?? null,
      type,
      rule: rules[ruleIndex],
      name,
      object,
      objectName,
      frame,
      time,
      depth,
      target,
      line,
      sourceLine: hasOrigins ? lineOf(origin) : sourceLine,
      origin,
      detail: line > 0 && kind === "engine" && type.category === "structure" ? objectName : detail,
      message,
      world,
      side,
      className,
      stage,
      isIdle,
      isScripted: Boolean(scripted),
      violation: violations.get(line) ?? "",
    };

    (silent ? run.changes : run.steps).push(event);
    if (!silent) stack.push(event);
    if (thing && thing.names.at(-1)?.name !== object) thing.names.push({ step, name: object, objectName, isIdle });
    if (thing && world && thing.worlds.at(-1)?.world !== world) thing.worlds.push({ step, world });
    if (type.category === "lifecycle") thing?.callbacks.push(event);
    if (type.category === "lifecycle" || name === "SetStatus" || name === "SetRoot") thing?.history.push(event);
  }
  const numberOf = (/** @type {string} */ machine) => Number(machine.split(" ")[1] ?? 0);
  run.machines.sort((left, right) => numberOf(left) - numberOf(right));
  markEditorObjects(run);
  return run;
}

/** The editor's world has the same name as the one that opening its level would give. @param {Run} run */
function markEditorObjects({ steps, things }) {
  const loads = steps.filter(({ name }) => name === "LoadEditorWorld" || name === "LoadMap");
  if (loads.every(({ name }) => name === "LoadMap")) return;
  for (const thing of things) {
    const [first] = thing.worlds;
    const load =
      first &&
      loads.findLast(({ step, world, side }) => world === first.world && side === thing.machine && step <= first.step);
    thing.isInEditor = load?.name === "LoadEditorWorld";
  }
}

/**
 * How many of `items`, which are in order, have happened by `step`.
 * @param {{step: number}[]} items
 * @param {number} step
 */
export function countUpTo(items, step) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].step <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether it is a diagnostic, a warning or a violation. @param {TraceEvent} event */
export const isFinding = ({ name, violation }) => violation !== "" || name === "Diagnostic" || name === "Warning";

/** @param {Thing} thing */
export const outermost = (thing) => thing.owner ?? thing;

/** @type {(thing: Thing, step: number) => string} */
export function nameAt(thing, step) {
  const { name, objectName } = thing.names[Math.max(0, countUpTo(thing.names, step) - 1)];
  // A reused actor's components take its new name with no event of their own. A label may have dots of its own.
  return thing.owner ? nameAt(thing.owner, step) + objectName.slice(objectName.indexOf(".")) : name;
}

/** @type {(thing: Thing | null) => string} */
export const editorNote = (thing) => (thing?.isInEditor ? " (editor)" : "");

/** Its name, told apart from that of its copy. @type {(thing: Thing, step: number) => string} */
export const titleAt = (thing, step) => nameAt(thing, step) + editorNote(thing);

/** @type {(thing: Thing, step: number) => string} */
export const worldAt = ({ worlds, world }, step) =>
  worlds.length > 1 ? worlds[Math.max(0, countUpTo(worlds, step) - 1)].world : world;

/** `EndPlay(Quit)`. @param {TraceEvent} event */
export const spellEvent = (event) => (event.detail ? `${event.name}(${event.detail})` : event.name);

/** Whether it is one of the engine's own operations, which no object is named for. @param {TraceEvent} event */
export const isOperation = ({ type, isScripted }) => type.category === "structure" && !isScripted;

/** `Door.EndPlay(Quit)`, or `LoadMap(Hall)` for the engine's own operations. @param {TraceEvent} event */
export const spellCall = (event) =>
  isOperation(event) || !event.object ? spellEvent(event) : `${event.object}.${spellEvent(event)}`;

/** Outermost first, ending with the event itself. @param {TraceEvent} event */
export function callStack(event) {
  const stack = [event];
  for (let caller = event.parent; caller; caller = caller.parent) stack.push(caller);
  return stack.reverse();
}
