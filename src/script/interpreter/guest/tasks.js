/** The guest's half of each interpreted task. The scheduler's half holds only its number. */
import { Complaint, complain, exchange, HUGE, isFiniteNumber, state, tables } from "./bridge.js";
import { firstTaskOf, handles, numberOf, setFirstTask, superseded } from "./handles.js";
import { HandOver, Marked, offerArguments } from "./lifts.js";

const tasks = [];
const freeTaskIds = [];

/** `index` is its bullet's in a ring or a fan; a fork has none. */
export function newTask(site, script, index) {
  const id = freeTaskIds.pop() ?? tasks.length;
  const { pattern, ready } = state;
  tasks[id] = { id, site, script, index, pattern, ready, self: null, generator: null, next: null, previous: null };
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

/** Calls the script. Returns false if the task goes on as compiled code instead. */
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
      exchange[0] = -1 - lift;
      return false;
    }
    made = generator(...args);
  }
  if (typeof made?.next !== "function") complain(Complaint.generator, "script", made);
  task.generator = made;
  task.script = null;
  return true;
}

/** See `HostCall.resume`. */
export function resume() {
  const task = tasks[exchange[0]];
  state.tick = exchange[1];
  state.self = task.self;
  state.pattern = task.pattern;
  state.ready = task.ready;
  if (task.generator === null && !startTask(task)) return;
  const { generator } = task;
  for (;;) {
    const { done, value = 1 } = generator.next();
    if (done) endTask(task);
    if (done || (typeof value === "number" && value >= 1 && value < HUGE)) {
      exchange[0] = done ? 0 : value;
      return;
    }
    if (!isFiniteNumber(value)) complain(Complaint.wait, "the wait", value);
    state.shortWait = value;
  }
}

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
