/** `fire`, `ring`, `fan`, `laser`, `fork` and `tween`. Each takes the site of its call first. */
import { Complaint, complain, exchange, finite, host, state, tableOf, tables } from "./bridge.js";
import { convertersOf, handleNumber, handleOf, isHandle } from "./handles.js";
import { offerScript } from "./lifts.js";
import { choiceNumber } from "./names.js";
import { attachTask, newTask } from "./tasks.js";

const { SHOT_COUNT, SHOT_ARC } = tables;
const { beginShot, put } = host;
const tweenFields = tableOf(
  tables.fields.filter(({ access }) => access === "tween").map(({ name, number }) => [name, number]),
);

function checkFields(role, value) {
  if (typeof value !== "object" || value === null || isHandle(value)) complain(Complaint.object, role, value);
}

let givenScript;
let isSpread = false;

/** A shot is copied onto this, whose setters pass each field to the host. That takes a third of the steps of a loop. */
const intake = Object.create(
  new Proxy({}, { set: (_, key) => typeof key === "symbol" || complain(Complaint.key, "shot", key) }),
  {
    script: {
      set: (script) => {
        givenScript = script;
      },
    },
  },
);

for (const { name, number, type, access } of tables.fields) {
  const [toEngine] = convertersOf(name, type);
  const putOther = (value) => {
    if (value !== undefined || !(access === "shot" || (name === "angle" && isSpread))) put(number, toEngine(value));
  };
  const putNumber = (value) => {
    if (value !== +value || put(number, value)) putOther(value);
  };
  const putChoice = (value) => {
    if (typeof value !== "string" || put(number, state.pattern.choices[type].numbers[value])) putOther(value);
  };
  const isChoice = type === "style" || type === "color" || type === "edge";
  Object.defineProperty(intake, name, { set: type === "number" ? putNumber : isChoice ? putChoice : putOther });
}

const { assign } = Object;

/** Returns the last handle's number, if that is wanted. */
function shootAll(site, shot, wantsHandle) {
  if (typeof shot !== "object" || shot === null) checkFields("shot", shot);
  givenScript = undefined;
  assign(intake, shot);
  return givenScript ? shootScripted(site, givenScript, wantsHandle) : host.shoot(site, wantsHandle);
}

function shootScripted(site, script, wantsHandle) {
  if (typeof script !== "function") complain(Complaint.script, "script", script);
  const fitting = host.prepare(site);
  if (fitting === 0) return host.droppedHandle();
  const lift = offerScript(script, true);
  if (lift >= 0) {
    exchange[0] = wantsHandle;
    return host.fireLifted(fitting, lift);
  }
  let number = 0;
  for (let index = 0; index < fitting; index++) {
    const task = newTask(site, script, index);
    number = host.fireInterpreted(index, task.id);
    attachTask(task, handleOf(number));
  }
  return number;
}

/** `fire` as a statement, which makes no handle. */
export function shoot(site, shot = {}, wantsHandle = 0) {
  beginShot();
  isSpread = false;
  return shootAll(site, shot, wantsHandle);
}

export const fire = (site, shot) => handleOf(shoot(site, shot, 1));

export function laser(site, shot = {}) {
  checkFields("shot", shot);
  return fire(site, { length: 800, speed: 0, warn: 30, ...shot });
}

function beginSpread(n) {
  beginShot();
  isSpread = true;
  put(SHOT_COUNT, finite("the count", n));
}

export function ring(site, n, shot = {}) {
  beginSpread(n);
  shootAll(site, shot, 0);
}

export function fan(site, n, arc, shot = {}) {
  beginSpread(n);
  put(SHOT_ARC, finite("arc", arc));
  shootAll(site, shot, 0);
}

export function fork(site, script) {
  if (typeof script !== "function") complain(Complaint.script, "script", script);
  const lift = offerScript(script, false);
  if (lift >= 0) host.forkLifted(site, lift);
  else {
    const task = newTask(site, script, undefined);
    attachTask(task, state.self);
    host.forkInterpreted(site, task.id);
  }
}

export function tween(site, handle, values, ticks, ease = "linear") {
  const body = handleNumber("tween's first argument", handle);
  const duration = Math.max(0, Math.floor(finite("ticks", ticks)));
  const curve = choiceNumber("ease", ease);
  checkFields("tween", values);
  for (const [key, value] of Object.entries(values)) {
    const property = tweenFields[key] ?? complain(Complaint.key, "tween", key);
    exchange[0] = finite(key, value);
    exchange[1] = duration;
    exchange[2] = curve;
    exchange[3] = site;
    host.tween(body, property);
  }
  return duration;
}
