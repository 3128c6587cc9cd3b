/** What the guest can ask of the world: all that an interpreted pattern can reach. `guest/` has checked the values. */
import { FLOAT32_OVERFLOW } from "../../engine/bullets/values.ts";
import type { Core } from "../../engine/core.ts";
import { ALIVE, UNLISTED } from "../../engine/kernels/layout.ts";
import { FIRST_FURTHER_FIELD, Property } from "../../engine/properties.ts";
import { ANY_TAG } from "../../engine/space/queries.ts";
import { Int, Real } from "../../engine/state/counters.ts";
import { DEAD_SLOT, FIRST_SLOT } from "../../engine/state/store.ts";
import type { LinkedUnit } from "../codegen/link.ts";
import { hslColor, rgbColor } from "../colors.ts";
import type { Definitions } from "../definitions.ts";
import { MAX_STRINGS } from "../pattern/limits.ts";
import { type ScriptConsole, showHandle } from "../run/console.ts";
import type { Library } from "../run/library.ts";
import { Current, RUN_HEADER_CELLS } from "../run/records.ts";
import { SCRIPT_MATH } from "../script-math.ts";
import { type Complained, explainComplaint } from "./complaints.ts";
import type { Machine } from "./machine.ts";
import { OWN_MATH } from "./prelude.ts";
import type { Native } from "./wasm-functions.ts";
import type { Watched } from "./watched.ts";

/** The interpreter, as the natives need it. */
export interface Guest {
  readonly machine: Machine;
  readonly watched: Watched;
  readonly exchange: Float64Array;
  /** The pattern whose script is running. */
  readonly unit: LinkedUnit;
  /** Of the running script's run. */
  readonly tick: number;
  /** Call it before work that the library charges steps for. */
  watchBudget(): void;
  /** Call it for a shot that had room. */
  noteShot(): void;
  /** The site on the running line, or a neighbour's if that is too costly to find. */
  siteHere(): number;
  log(): void;
}

export interface Surroundings {
  readonly core: Core;
  readonly library: Library;
  readonly current: Int32Array;
  readonly console: ScriptConsole;
}

const { y: Y, tag: TAG } = Property;

type Natives = Record<string, Native>;

/** For a native that has no result. */
const action =
  (act: (a: number, b: number) => void): Native =>
  (a, b) => {
    act(a, b);
    return 0;
  };

function handleNatives(guest: Guest, { core, library, current }: Surroundings): Natives {
  const { bodies, access, setter, store } = core;
  const positionSlot = (handle: number, site: number): number =>
    library.locate(handle, site < 0 && bodies.slotOf(handle) === DEAD_SLOT ? guest.siteHere() : Math.max(site, 0));
  const { value } = setter;
  const { slotOfId } = store;
  /** Counts the runs of writes to one body's position or tag, since those may change what a query finds. */
  const moves = { count: 0, latestSlot: -1 };

  /** Returns 1, and writes nothing, for a value that is not finite. */
  function write(slot: number, property: number, given: number): number {
    if (!(Math.abs(given) < FLOAT32_OVERFLOW)) return 1;
    if ((property <= Y || property === TAG) && moves.latestSlot !== slot) {
      moves.latestSlot = slot;
      moves.count++;
    }
    value[0] = given;
    setter.write(slot, property);
    return 0;
  }

  const accessors = Object.entries(Property).flatMap(([name, property]): [string, Native][] => [
    [
      `read_${name}`,
      (handle) => access.get(property <= Y ? positionSlot(handle, -1) : bodies.slotOf(handle), property),
    ],
    [`write_${name}`, (handle, given) => write(bodies.slotOf(handle), property, given)],
  ]);
  return {
    ...Object.fromEntries(accessors),
    readSelf: (property) => access.get(slotOfId[current[Current.self]], property | 0),
    writeSelf: (property, given) => write(slotOfId[current[Current.self]], property | 0, given),
    /** It leaves out the latest run if that wrote to one of these two bodies. */
    countMoves(one, other) {
      const { count, latestSlot } = moves;
      moves.latestSlot = -1;
      return count - Number(latestSlot === bodies.slotOf(one) || latestSlot === bodies.slotOf(other));
    },
    isAlive: (handle) => (store.meta[bodies.slotOf(handle)] & ALIVE ? 1 : 0),
    vanish: action((handle) => bodies.vanish(bodies.slotOf(handle))),
    self: () => bodies.handleOf(slotOfId[current[Current.self]]),
    tick: () => guest.tick,
    player: () => library.playerHandle,
    watch: (handle) => Number(guest.watched.add(handle)),
    aim(from, to) {
      const site = guest.unit.firstSite + guest.exchange[0];
      return library.aim(positionSlot(from, site), positionSlot(to, site));
    },
    tween: action((handle, property) => {
      const { exchange } = guest;
      core.tweens.value[0] = exchange[0];
      current[Current.site] = guest.unit.firstSite + exchange[3];
      library.tween(bodies.slotOf(handle), property | 0, exchange[1], exchange[2]);
    }),
  };
}

function shotNatives(guest: Guest, { core, library, current }: Surroundings): Natives {
  const { spawner, bodies } = core;
  const reals = core.store.heapReals;

  /** A shot waits here until it is whole, since the guest may catch a mistake in it and go on. */
  const staged = new Float64Array(2 * spawner.shot.length);
  let stagedCells = 0;

  function prepare(site: number): number {
    let given = 0;
    let further = 0;
    for (let at = 0; at < stagedCells; at += 2) {
      const field = staged[at] | 0;
      spawner.shot[field] = staged[at + 1];
      if (field < FIRST_FURTHER_FIELD) given |= 1 << field;
      else further |= 1 << (field - FIRST_FURTHER_FIELD);
    }
    guest.watchBudget();
    const fitting = library.prepare(given, (guest.unit.firstSite + site) | 0, further);
    if (fitting > 0) guest.noteShot();
    return fitting;
  }

  /** Stores a lift's arguments, which start at the exchange's cell 1, and then its bullet's index. */
  function passArguments(frame: number, lift: number, index: number): void {
    const { program, launchable } = guest.unit;
    const { cellOf } = launchable[1 + lift];
    const count = program.functions[program.launchable?.[1 + lift] ?? 0].parameters;
    const indexAt = program.guest?.lifts[lift].indexed ? count - 1 : -1;
    for (let position = 0; position < count; position++) {
      const cell = cellOf.get(position);
      if (cell !== undefined) reals[frame + cell] = position === indexAt ? index : guest.exchange[1 + position];
    }
  }

  function passTask(frame: number, task: number): void {
    reals[frame + (guest.unit.launchable[0].cellOf.get(0) as number)] = task;
  }

  const pointOf = (launchable: number): number => guest.unit.launchable[launchable].firstPoint;
  const fork = (site: number, launchable: number): number => {
    guest.watchBudget();
    return library.fork(pointOf(launchable), guest.unit.firstSite + site);
  };

  return {
    prepare,
    beginShot() {
      stagedCells = 0;
      return 0;
    },
    /** Returns 1, and takes nothing, for a value that is not finite. */
    put(field, value) {
      if (!(Math.abs(value) < FLOAT32_OVERFLOW) || stagedCells === staged.length) return 1;
      staged[stagedCells++] = field;
      staged[stagedCells++] = value;
      return 0;
    },
    shoot(site, wantsHandle) {
      const count = prepare(site);
      const first = spawner.fireAll(count);
      return wantsHandle === 0 ? 0 : count > 0 ? bodies.handleOf(first) : spawner.droppedHandle;
    },
    droppedHandle: () => spawner.droppedHandle,
    fireInterpreted(index, task) {
      const slot = spawner.fireOne(index);
      passTask(library.launchOn(slot, pointOf(0), current[Current.site]), task);
      return bodies.handleOf(slot);
    },
    fireLifted(count, lift) {
      const [point, site] = [pointOf(1 + lift), current[Current.site]];
      const first = spawner.fireAll(count | 0);
      for (let index = 0; index < count; index++)
        passArguments(library.launchOn(first + index, point, site), lift | 0, index);
      return guest.exchange[0] ? bodies.handleOf(first) : 0;
    },
    forkInterpreted: action((site, task) => passTask(fork(site, 0), task)),
    forkLifted: action((site, lift) => passArguments(fork(site, 1 + lift), lift, 0)),
    setGlobal: action((index, value) => {
      if (index >= 0 && index < guest.unit.program.globals)
        reals[current[Current.run] + RUN_HEADER_CELLS + index] = value;
    }),
  };
}

function queryNatives(guest: Guest, { core, library }: Surroundings): Natives {
  const { queries, bodies, access, store } = core;
  const found: number[] = [];
  let tagsInUse = new Uint8Array();
  return {
    find(site, tag) {
      const [near, within, after, born] = guest.exchange;
      const [first, end] = [after && bodies.slotOf(after) + 1, store.ints[Int.end] - born];
      const query = queries.open(library.owner, tag | 0);
      if (near !== 0) {
        query.within = within;
        queries.centreOn(query, bodies.slotOf(near));
      }
      found.length = 0;
      for (let slot = queries.next(query); slot !== 0 && slot < end; slot = queries.next(query)) {
        if (slot >= first) found.push(bodies.handleOf(slot));
      }
      queries.close();
      guest.watchBudget();
      library.spend(found.length + queries.takeSteps(), guest.unit.firstSite + site);
      return found.length;
    },
    found: (index) => found[index],
    born: () => store.reals[Real.fired] - store.reals[Real.dropped],
    matches(handle, tag) {
      const slot = bodies.slotOf(handle);
      return store.meta[slot] & ALIVE && (tag === ANY_TAG || access.get(slot, Property.tag) === tag) ? 1 : 0;
    },
    cancel: action((site, tag) => {
      guest.watchBudget();
      library.cancel(tag | 0, guest.unit.firstSite + site);
    }),
    surveyTags: action(() => {
      tagsInUse = new Uint8Array(MAX_STRINGS);
      for (let slot = FIRST_SLOT; slot < store.ints[Int.end]; slot++) {
        if (store.meta[slot] & (ALIVE | UNLISTED)) tagsInUse[access.get(slot, Property.tag)] = 1;
      }
    }),
    isTagInUse: (tag) => tagsInUse[tag],
  };
}

export function nativesFor(guest: Guest, surroundings: Surroundings): Natives {
  const { core, library, current, console } = surroundings;
  const { machine } = guest;
  const { store, particles } = core;
  return {
    ...Object.fromEntries(OWN_MATH.map((name) => [name, SCRIPT_MATH[name] as Native])),
    ...handleNatives(guest, surroundings),
    ...shotNatives(guest, surroundings),
    ...queryNatives(guest, surroundings),
    random: () => core.random(),
    rgb: (red, green) => rgbColor(red, green, guest.exchange[0]),
    hsl: (hue, saturation) => hslColor(hue, saturation, guest.exchange[0]),
    param: () => library.wiring.param(machine.text) ?? Number.NaN,
    signal: action((value) => library.wiring.signal(machine.text, value)),
    sound: action((kind) => {
      const slot = store.slotOfId[current[Current.self]];
      if (particles.enabled) particles.emit(kind, store.x[slot], store.y[slot]);
    }),
    mayLog: () => Number(console.admit()),
    print: action(() => guest.log()),
    showHandle: action((handle) => {
      machine.text = showHandle(core, handle);
    }),
    explain: action((complaint) => {
      const complained: Complained = JSON.parse(machine.text);
      machine.text = explainComplaint(complaint, complained, guest.unit.program.definitions as Definitions);
    }),
  };
}
