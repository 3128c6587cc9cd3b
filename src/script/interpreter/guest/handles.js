/** Handles, whose fields follow from the engine's table of them. */
import { Complaint, complain, HUGE, host, state, tables } from "./bridge.js";
import { choiceName, choiceNumber, tagNumber } from "./names.js";

const { HANDLE_STEP, fields } = tables;

/** By id: the one handle of each body that the guest has met, until the host says that the body has gone. */
export const handles = Object.create(null);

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

    for (const { name, type, access } of fields) {
      if (access === "shot") continue;
      const [toEngine, fromEngine] = convertersOf(name, type);
      const [read, write] = [host[`read_${name}`], host[`write_${name}`]];
      const getNumber = function () {
        return read(this.#number);
      };
      const setNumber = function (value) {
        // Only a number equals its own `+`, and no test of that takes fewer instructions.
        if (value !== +value || write(this.#number, value)) toEngine(value);
      };
      const get = function () {
        return fromEngine(read(this.#number));
      };
      const set = function (value) {
        write(this.#number, toEngine(value));
      };
      Object.defineProperty(
        Handle.prototype,
        name,
        type === "number" ? { get: getNumber, set: setNumber } : { get, set },
      );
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

Object.defineProperties(state, { self: { get: () => handleOf(host.self()) }, tick: { get: host.tick } });
