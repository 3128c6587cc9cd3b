/** Seals the global object, and gives the host its ways in. */
import { Complaint, complain, exchange, finite, host, LibraryError, mail, state, string, tables } from "./bridge.js";
import { log, show } from "./console.js";
import { handleNumber, handleOf } from "./handles.js";
import { flatten, handOver, mark, markWrapper } from "./lifts.js";
import { choiceNumber, hsl, namesOf, rgb } from "./names.js";
import { bullets, cancel } from "./queries.js";
import { fan, fire, fork, laser, ring, shoot, tween } from "./shots.js";
import { attachTask, finishTurn, forget, newTask, nextOfGenerators, resume } from "./tasks.js";

/** As the compiler does it, in pairs, so that both tiers give the same bits. */
function inPairs(join, values) {
  const half = (values.length + 1) >> 1;
  return values.length === 1
    ? values[0]
    : join(inPairs(join, values.slice(0, half)), inPairs(join, values.slice(half)));
}

function hypot(...sides) {
  if (sides.length <= 2) return sides.length === 2 ? host.hypot(sides[0], sides[1]) : Math.abs(sides[0] ?? 0);
  const sum = inPairs(
    (a, b) => a + b,
    sides.map((side) => side * side),
  );
  return sum > 1e-280 && sum < Infinity ? Math.sqrt(sum) : inPairs(host.hypot, sides);
}

function noEval() {
  throw new LibraryError("a pattern cannot make code from text. Write the code as a function of the pattern.");
}

function seal() {
  for (const name of tables.inexactMath) Math[name] = host[name];
  Object.assign(Math, { hypot, random: () => host.random() });
  for (const sample of [() => {}, function* () {}, async () => {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(sample), "constructor", { value: noEval });
  }
  noEval.prototype = Function.prototype;
  for (const name of Object.getOwnPropertyNames(globalThis))
    if (!tables.globals.includes(name)) delete globalThis[name];
  globalThis.Function = noEval;
  globalThis.console = Object.fromEntries(tables.consoleMethods.map((name) => [name, log]));
  Error.stackTraceLimit = 64;
}

const library = {
  ...{ state, shoot, mark, markWrapper, handOver, fire, laser, ring, fan, fork, tween, bullets, cancel, rgb, hsl },
  field: Object.freeze(tables.field),
  readSelf: host.readSelf,
  writeSelf: host.writeSelf,
  finite,
  sin: host.sinDegrees,
  cos: host.cosDegrees,
  atan2: host.atan2Degrees,
  power: (a, b) => (typeof a === "bigint" ? a ** b : host.pow(a, b)),
  rename: (value, name) => Object.defineProperty(value, "name", { value: name }),
  random: (min, max) => min + (max - min) * host.random(),
  aim(site, from, to) {
    exchange[0] = site;
    return host.aim(
      from === undefined ? host.self() : handleNumber("aim's from", from),
      to === undefined ? host.player() : handleNumber("aim's to", to),
    );
  },
  sound(name) {
    host.sound(choiceNumber("sound", name));
  },
  defineStyle: (name) => name,
  defineSound: (name) => name,
  param(name, fallback) {
    mail.text = string("a parameter's name", name);
    const given = host.param();
    return Number.isNaN(given) ? finite("a parameter's fallback", fallback) : given;
  },
  signal(name, value = 0) {
    mail.text = string("a signal's name", name);
    host.signal(finite("a signal's value", value));
  },
};

const patterns = [];

/** Takes what a `GuestCode.text` evaluates to. Its tables, as JSON, are in the mail. */
function add(link) {
  const { lifts, shared, ...names } = JSON.parse(mail.text);
  patterns.push({ ...link(library), ...namesOf(names), lifts, shared });
}

/** Copies a constant to the run's globals, and returns whether it had the layout that compiled code expects. */
function share(value, { layout, firstGlobal }) {
  const cells = [];
  const count = flatten(value, layout, cells, 0);
  for (let i = 0; i < count; i++) host.setGlobal(firstGlobal + i, cells[i]);
  return count >= 0;
}

/** See `HostCall.start`. `exchange` has the pattern, the rank, the player and the site. */
function start() {
  const [index, rank, player, site] = [0, 1, 2, 3].map((at) => exchange[at]);
  const pattern = patterns[index];
  // By lift: whether this run may use it. None is until the top-level code has set the constants.
  const ready = Object.create(null);
  Object.assign(state, { pattern, run: { pattern, ready }, site });
  const [script, ...constants] = pattern.begin(rank, handleOf(player));
  state.site = site;
  if (typeof script !== "function") complain(Complaint.script, "the default export", script);
  const fitting = constants.map((value, at) => share(value, pattern.shared[at]));
  for (const [lift, { needs }] of pattern.lifts.entries()) ready[lift] = needs.every((at) => fitting[at]);
  const task = newTask(site, script, undefined);
  attachTask(task, state.self);
  return task.id | 0;
}

/** Mails the turns that each counter has counted, for one pattern. */
function count(index) {
  mail.text = patterns[index].counts().join();
}

/** Mails what is known of a fault. */
function report(error) {
  const isError = error instanceof Error;
  const [name, message, stack] = isError ? [error.name, error.message, error.stack] : ["", show(error, 1), ""];
  const { site, shortWait } = state;
  const texts = [name, message, stack].map((text) => String(text).slice(0, 20000));
  mail.text = JSON.stringify([error instanceof LibraryError, site, shortWait ?? null, ...texts]);
}

function forgetShortWait() {
  state.shortWait = undefined;
}

seal();
export const entries = Object.assign(mail, {
  add,
  start,
  resume,
  finishTurn,
  nextOfGenerators,
  forget,
  count,
  report,
  forgetShortWait,
});
