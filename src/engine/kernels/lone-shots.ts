// The commonest shot: one hostile bullet with only the basic fields. It must leave the world as ../bullets/spawner.ts
// would. BulletML fires nothing else, and its first thousands of shots come before an engine has optimised that class.
import * as K from "./layout";
import { column, float, word } from "./memory";
import { setAngle } from "./scalars";

// Addresses of the counters of ../state/counters.ts that have these names.
let live: usize = 0;
let end: usize = 0;
let occupied: usize = 0;
let births: usize = 0;
let freeId: usize = 0;
let idTop: usize = 0;
let flagsEverSet: usize = 0;
let fired: usize = 0;
let largestRadius: usize = 0;

let firstTasks: usize = 0;
let mostLive = 0;
let mostOccupied = 0;
let slots = 0;

/** Takes the address of a list of the numbers above, in their order. */
export function describeLoneShots(list: usize): void {
  live = load<i32>(list);
  end = load<i32>(list, 4);
  occupied = load<i32>(list, 8);
  births = load<i32>(list, 12);
  freeId = load<i32>(list, 16);
  idTop = load<i32>(list, 20);
  flagsEverSet = load<i32>(list, 24);
  fired = load<i32>(list, 28);
  largestRadius = load<i32>(list, 32);
  firstTasks = load<i32>(list, 36);
  mostLive = load<i32>(list, 40);
  mostOccupied = load<i32>(list, 44);
  slots = load<i32>(list, 48);
}

/** Adds 1 to a counter, and returns what it was. */
// @inline
function take(counter: usize): i32 {
  const before = load<i32>(counter);
  store<i32>(counter, before + 1);
  return before;
}

function track(slot: i32): void {
  let id = load<i32>(freeId);
  if (id == 0) {
    id = take(idTop);
    store<i32>(word(K.P_GENERATIONS) + (id << 2), 1);
  } else {
    store<i32>(freeId, ~load<i32>(word(K.P_SLOT_OF_ID) + (id << 2)));
  }
  store<i32>(word(K.P_SLOT_OF_ID) + (id << 2), slot);
  store<i32>(word(K.P_FIRST_TWEENS) + (id << 2), 0);
  store<i32>(firstTasks + (id << 2), 0);
  store<i32>(column(K.ID) + (slot << 2), id);
  store<i32>(flagsEverSet, load<i32>(flagsEverSet) | K.TRACKED);
}

/** Returns the slot, or 0, having done nothing, if the shot is out of the field, not finite, or short of room. */
export function fireLone(x: f64, y: f64, angle: f64, speed: f64, meta: i32, owner: i32, mark: i32): i32 {
  const inField = min(x, y) >= float(K.P_LOW) && x <= float(K.P_RIGHT) && y <= float(K.P_BOTTOM);
  const hasRoom = load<i32>(live) < mostLive && load<i32>(occupied) < mostOccupied && load<i32>(end) < slots;
  if (!(inField && hasRoom && abs(angle) + abs(speed) < 1e30)) return 0;
  const slot = take(end);
  const at: usize = slot << 2;
  take(live);
  take(occupied);
  store<f64>(fired, load<f64>(fired) + 1);
  store<f64>(largestRadius, max(load<f64>(largestRadius), <f64>load<f32>((meta & K.STYLE) << 2, K.STYLE_RADII)));
  store<i32>(column(K.META) + at, meta);
  store<f32>(column(K.X) + at, <f32>(x + 0));
  store<f32>(column(K.Y) + at, <f32>(y + 0));
  store<f32>(column(K.DX) + at, 0);
  store<f32>(column(K.DY) + at, 0);
  store<f32>(column(K.SPEED) + at, <f32>(speed + 0));
  store<f32>(column(K.SCALE) + at, 1);
  store<i32>(column(K.OWNER) + at, owner);
  store<i32>(column(K.MARK) + at, mark);
  store<i32>(column(K.BIRTH) + at, take(births));
  setAngle(at, angle);
  if (meta & K.TRACKED) track(slot);
  return slot;
}
