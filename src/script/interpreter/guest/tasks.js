/** The guest's half of each interpreted task. The scheduler's half holds only its number. */
import { Complaint, complain, exchange, isFiniteNumber, mail, state, tables } from "./bridge.js";
import { firstTaskOf, handles, numberOf, setFirstTask, superseded } from "./handles.js";
import { HandOver, Marked, offerArguments } from "./lifts.js";

const tasks = [];
const freeTaskIds = [];

export const { next: nextOfGenerators } = Object.getPrototypeOf(function* () {}).prototype;

/** `index` is its bullet's in a ring or a fan; a fork has none. */
export function newTask(site, script, index) {
  const id = freeTaskIds.pop() ?? tasks.length;
  tasks[id] = {
    id,
    site,
    script,
    index,
    run: state.run,
    self: null,
    generator: null,
    next: null,
    previous: null,
  };
  return tasks[id];
}

export function attachTask(task, self) {
  task.self = self;
  task.next = firstTaskOf(self);
  if (task.next !== null) task.next.previous = task;
  setFirstTask(self, task);
}

function endTask({ id, self, next, previous }) {
  if (next !== null) next.previous = previous;
  if (previous !== null) previous.next = next;
  else setFirstTask(self, next);
  tasks[id] = null;
  freeTaskIds.push(id);
}

/** Calls the script. Returns the lift that the task goes on as instead, or -1. */
function startTask(task) {
  const { script, index } = task;
  state.site = task.site;
  state.starting = Marked.of(script)?.wrapper ?? -1;
  let made = index === undefined ? script() : script(index);
  state.starting = -1;
  if (made instanceof HandOver) {
    const { lift, generator, args } = made;
    if (offerArguments(lift, args)) {
      endTask(task);
      return lift;
    }
    made = generator(...args);
  }
  if (typeof made?.next !== "function") complain(Complaint.generator, "script", made);
  task.generator = made;
  task.script = null;
  return -1;
}

const LONGEST_WAIT = 2 ** 29;

function waitAfter(task, first) {
  for (let step = first; !step.done; step = task.generator.next()) {
    const { value = 1 } = step;
    if (value === 1) return 1;
    if (!isFiniteNumber(value)) complain(Complaint.wait, "the wait", value);
    if (value >= 1) return value < LONGEST_WAIT ? value | 0 : LONGEST_WAIT;
    state.shortWait = value;
  }
  endTask(task);
  return 0;
}

/** See `HostCall.resume`. After a task's first turn, the mail has its generator, if the host can advance that itself. */
export function resume(id) {
  const task = tasks[id];
  state.run = task.run;
  state.pattern = task.run.pattern;
  if (task.generator !== null) return waitAfter(task, task.generator.next());
  mail.generator = null;
  const lift = startTask(task);
  if (lift >= 0) return -1 - lift;
  const wait = waitAfter(task, task.generator.next());
  if (wait > 0 && task.generator.next === nextOfGenerators) mail.generator = task.generator;
  return wait;
}

/** Takes over when the host has advanced a generator and got no plain wait. See `Machine.advance` for `done`. */
export const finishTurn = (id, done, value) => waitAfter(tasks[id], done === 2 ? value : { done: done === 1, value });

function endTasksOf(handle) {
  while (firstTaskOf(handle) !== null) endTask(firstTaskOf(handle));
}

/** Frees the handles, and the scripts, of the bodies whose count and numbers are in `exchange`. */
export function forget() {
  for (let i = 1, count = exchange[0]; i <= count; i++) {
    const id = exchange[i] % tables.HANDLE_STEP;
    const handle = handles[id];
    if (handle === undefined || numberOf(handle) !== exchange[i]) continue;
    endTasksOf(handle);
    delete handles[id];
  }
  while (superseded.length > 0) endTasksOf(superseded.pop());
}
