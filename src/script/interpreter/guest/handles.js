/** Handles, whose fields follow from the engine's table of them. */
import { Complaint, complain, exchange, HUGE, host, state, tables } from "./bridge.js";
import { choiceName, choiceNumber, tagNumber } from "./names.js";

const { HANDLE_STEP, fields } = tables;
const { read, write } = host;

/** By id: the one handle of each body that the guest has met, until the host says that the body has gone. */
export const handles = Object.create(null);

/** Counts the runs of writes to one body's position or tag, since those may change what a query finds. */
export const moves = { count: 0, latest: 0 };

export let numberOf;
export let isHandle;
export let firstTaskOf;
export let setFirstTask;

class Handle {
  #number;
  #firstTask = null;

  constructor(number) {
    this.#number = number;
    Object.preventExtensions(this);
  }

  get alive() {
    return host.isAlive(this.#number) === 1;
  }

  vanish() {
    host.vanish(this.#number);
  }

  static {
    numberOf = (handle) => handle.#number;
    isHandle = (value) => typeof value === "object" && value !== null && #number in value;
    firstTaskOf = (handle) => handle.#firstTask;
    setFirstTask = (handle, task) => {
      handle.#firstTask = task;
    };
    Object.defineProperty(Handle.prototype, "constructor", { value: Object });

    for (const { name, number, type, access } of fields) {
      if (access === "shot") continue;
      const [toEngine, fromEngine] = convertersOf(name, type);
      const affectsQueries = name === "x" || name === "y" || name === "tag";
      const get = function () {
        return fromEngine(read(this.#number, number));
      };
      const set = function (value) {
        exchange[0] = toEngine(value);
        if (affectsQueries && moves.latest !== this.#number) {
          moves.latest = this.#number;
          moves.count++;
        }
        write(this.#number, number);
      };
      // Numbers are most of the traffic, and a call saved is a third of its cost.
      const getNumber = function () {
        return read(this.#number, number);
      };
      const setNumber = function (value) {
        exchange[0] = typeof value === "number" && value < HUGE && value > -HUGE ? value : toEngine(value);
        write(this.#number, number);
      };
      const isNumber = type === "number";
      Object.defineProperty(Handle.prototype, name, {
        get: isNumber ? getNumber : get,
        set: isNumber && !affectsQueries ? setNumber : set,
      });
    }
  }
}

/** From a pattern's value to the engine's number, and back. */
export function convertersOf(name, type) {
  switch (type) {
    case "number":
      return [
        (value) =>
          typeof value === "number" && value < HUGE && value > -HUGE ? value : complain(Complaint.number, name, value),
      ];
    case "boolean":
      return [
        (value) => (typeof value === "boolean" ? +value : complain(Complaint.boolean, name, value)),
        (n) => n !== 0,
      ];
    case "handle":
      return [(value) => (value === null ? 0 : handleNumber(name, value)), (n) => (n === 0 ? null : handleOf(n))];
    case "tag":
      return [tagNumber, (n) => state.pattern.strings[n] ?? ""];
    default:
      return [(value) => choiceNumber(type, value), (n) => choiceName(type, n)];
  }
}

export const handleNumber = (name, value) =>
  isHandle(value) ? numberOf(value) : complain(Complaint.handle, name, value);

/** The handles of bodies whose ids were given out again before the host told of their going. */
export const superseded = [];

export function handleOf(number) {
  const id = number % HANDLE_STEP;
  const known = handles[id];
  if (known !== undefined && numberOf(known) === number) return known;
  const handle = new Handle(number);
  if (host.watch(number) === 0) return handle;
  if (known !== undefined) superseded.push(known);
  handles[id] = handle;
  return handle;
}
