/** `fire`, `ring`, `fan`, `laser`, `fork` and `tween`. Each takes the site of its call first. */
import { Complaint, complain, exchange, finite, HUGE, host, state, tableOf, tables } from "./bridge.js";
import { convertersOf, handleNumber, handleOf, isHandle } from "./handles.js";
import { offerScript } from "./lifts.js";
import { choiceNumber } from "./names.js";
import { attachTask, newTask } from "./tasks.js";

const { SHOT_COUNT, SHOT_ARC } = tables;
const fieldsWhere = (wanted, entryOf) =>
  tableOf(tables.fields.filter(wanted).map((each) => [each.name, entryOf(each)]));
const numberFields = fieldsWhere(
  ({ type }) => type === "number",
  ({ number }) => number,
);
const tweenFields = fieldsWhere(
  ({ access }) => access === "tween",
  ({ number }) => number,
);
const allFields = fieldsWhere(
  () => true,
  ({ name, number, type, access }) => ({
    number,
    toEngine: convertersOf(name, type)[0],
    mayBeUndefined: access === "shot",
  }),
);

function checkFields(role, value) {
  if (typeof value !== "object" || value === null || isHandle(value)) complain(Complaint.object, role, value);
}

/** Sends a shot's fields to the host, and fires it. Returns the last handle's number, if that is wanted. */
function shootAll(site, shot, count, arc, wantsHandle) {
  if (typeof shot !== "object" || shot === null) checkFields("shot", shot);
  // A getter could fire a shot of its own, which would overwrite `exchange`; so all are read first.
  const keys = Object.keys(shot);
  const values = Object.values(shot);
  let at = 0;
  let script;
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    const value = values[i];
    const number = numberFields[key];
    if (number !== undefined && typeof value === "number" && value < HUGE && value > -HUGE) {
      exchange[at++] = number;
      exchange[at++] = value;
    } else if (key === "script") script = value;
    else {
      const field = allFields[key] ?? complain(Complaint.key, "shot", key);
      if (value === undefined && (field.mayBeUndefined || (key === "angle" && count !== undefined))) continue;
      exchange[at++] = field.number;
      exchange[at++] = field.toEngine(value);
    }
  }
  if (count !== undefined) {
    exchange[at++] = SHOT_COUNT;
    exchange[at++] = count;
  }
  if (arc !== undefined) {
    exchange[at++] = SHOT_ARC;
    exchange[at++] = arc;
  }
  if (script) return shootScripted(site, at, script, wantsHandle);
  return wantsHandle ? host.shootOne(site, at) : host.shoot(site, at);
}

function shootScripted(site, at, script, wantsHandle) {
  if (typeof script !== "function") complain(Complaint.script, "script", script);
  const fitting = host.prepare(site, at);
  if (fitting === 0) return host.droppedHandle();
  const lift = offerScript(script, true);
  if (lift >= 0) {
    exchange[0] = +wantsHandle;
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
export const shoot = (site, shot = {}) => shootAll(site, shot, undefined, undefined, false);
export const fire = (site, shot = {}) => handleOf(shootAll(site, shot, undefined, undefined, true));

export function laser(site, shot = {}) {
  checkFields("shot", shot);
  return fire(site, { length: 800, speed: 0, warn: 30, ...shot });
}

export function ring(site, n, shot = {}) {
  shootAll(site, shot, finite("the count", n), undefined, false);
}

export function fan(site, n, arc, shot = {}) {
  shootAll(site, shot, finite("the count", n), finite("arc", arc), false);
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
