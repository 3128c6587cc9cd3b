// Where tweens are kept: in pages, each of one kind, so that four can be stepped at once. One that ends leaves a hole.
// A tween is named by its page × `PAGE_TWEENS` + its place, and each body's are chained from `P_FIRST_TWEENS`.
import * as K from "./layout";
import { anyColumn, column, word } from "./memory";

// A page, in bytes. A free page has no tweens, and the next free page as its kind.
export const KIND = 0;
export const USED = 4;
export const LIVE = 8;
/** A hole has id 0. */
export const IDS = 16;
/** The body's next tween | lane << 22 */
export const LINKS = IDS + 4 * K.PAGE_TWEENS;
export const STARTS = LINKS + 4 * K.PAGE_TWEENS;
export const TICKS = STARTS + 4 * K.PAGE_TWEENS;
export const FROMS = TICKS + 4 * K.PAGE_TWEENS;
export const TOS = FROMS + 8 * K.PAGE_TWEENS;

// A kind is a column, an ease, and whether its tweens are on a lane above 0.
export const COLUMN_MASK = K.MOST_COLUMNS - 1;
export const EASE_SHIFT = 7;
export const ON_LANE = 1 << 9;

// The counters at `P_TWEEN_COUNTERS`, in bytes.
const COUNT = 0;
export const TOP_PAGE = 4;
const FREE_PAGE = 8;
const PAGES_IN_USE = 12;

// @inline
export function counter(field: i32): i32 {
  return load<i32>(word(K.P_TWEEN_COUNTERS) + field);
}

// @inline
function addToCounter(field: i32, amount: i32): void {
  store<i32>(word(K.P_TWEEN_COUNTERS) + field, counter(field) + amount);
}

// @inline
export function pageAt(page: i32): usize {
  return word(K.P_TWEENS) + page * K.TWEEN_PAGE_BYTES;
}

// @inline
export function pageOf(tween: i32): usize {
  return pageAt(tween >>> K.PAGE_SHIFT);
}

/** Add `IDS`, `LINKS`, `STARTS` or `TICKS`. */
// @inline
export function wordsOf(tween: i32): usize {
  return pageOf(tween) + ((tween & (K.PAGE_TWEENS - 1)) << 2);
}

/** Add `FROMS` or `TOS`. */
// @inline
export function realsOf(tween: i32): usize {
  return pageOf(tween) + ((tween & (K.PAGE_TWEENS - 1)) << 3);
}

/** The first pages are a table of the page that each kind is filling. */
// @inline
function openPage(kind: i32): usize {
  return word(K.P_TWEENS) + (kind << 2);
}

// @inline
export function firstLink(id: i32): usize {
  return word(K.P_FIRST_TWEENS) + (id << 2);
}

/** Makes the link that leads to `tween` lead to `other`. */
function redirect(tween: i32, other: i32): void {
  let link = firstLink(load<i32>(wordsOf(tween), IDS));
  while ((load<i32>(link) & K.ID_MASK) != tween) link = wordsOf(load<i32>(link) & K.ID_MASK) + LINKS;
  store<i32>(link, (load<i32>(link) & ~K.ID_MASK) | other);
}

function freePage(page: i32): void {
  const open = openPage(load<i32>(pageAt(page), KIND));
  if (load<i32>(open) == page) store<i32>(open, 0);
  store<i32>(pageAt(page), counter(FREE_PAGE), KIND);
  store<i32>(word(K.P_TWEEN_COUNTERS), page, FREE_PAGE);
  addToCounter(PAGES_IN_USE, -1);
}

// @inline
function leaveHole(tween: i32): void {
  const live = load<i32>(pageOf(tween), LIVE) - 1;
  store<i32>(wordsOf(tween), 0, IDS);
  store<i32>(pageOf(tween), live, LIVE);
  addToCounter(COUNT, -1);
  if (live == 0) freePage(tween >>> K.PAGE_SHIFT);
}

export function removeTween(tween: i32): void {
  redirect(tween, load<i32>(wordsOf(tween), LINKS) & K.ID_MASK);
  leaveHole(tween);
}

export function endAllTweens(id: i32): void {
  for (let tween = load<i32>(firstLink(id)); tween != 0; tween = load<i32>(wordsOf(tween), LINKS) & K.ID_MASK) {
    leaveHole(tween);
  }
  store<i32>(firstLink(id), 0);
}

/** Ends the body's tween of this column on this lane, if it has one. */
export function endTween(id: i32, changed: i32, lane: i32): void {
  for (let tween = load<i32>(firstLink(id)); tween != 0; ) {
    const link = load<i32>(wordsOf(tween), LINKS);
    if (link >>> K.ID_BITS == lane && (load<i32>(pageOf(tween), KIND) & COLUMN_MASK) == changed) {
      removeTween(tween);
      return;
    }
    tween = link & K.ID_MASK;
  }
}

function moveTween(from: i32, to: i32): void {
  redirect(from, to);
  for (let field = IDS; field < FROMS; field += 4 * K.PAGE_TWEENS)
    store<i32>(wordsOf(to) + field, load<i32>(wordsOf(from) + field));
  store<f64>(realsOf(to), load<f64>(realsOf(from), FROMS), FROMS);
  store<f64>(realsOf(to), load<f64>(realsOf(from), TOS), TOS);
  store<i32>(wordsOf(from), 0, IDS);
}

/** Counts one more tween in a page that has room, and returns it. */
// @inline
function nextIn(page: i32): i32 {
  const used = load<i32>(pageAt(page), USED);
  store<i32>(pageAt(page), used + 1, USED);
  store<i32>(pageAt(page), load<i32>(pageAt(page), LIVE) + 1, LIVE);
  return (page << K.PAGE_SHIFT) + used;
}

// @inline
function hasRoom(page: i32): bool {
  return page != 0 && load<i32>(pageAt(page), USED) < K.PAGE_TWEENS;
}

/** Closes up the holes, which leaves each kind one page at most that is not full. */
function squeeze(): void {
  memory.fill(openPage(0), 0, K.TWEEN_KINDS << 2);
  for (let page = K.FIRST_TWEEN_PAGE; page < counter(TOP_PAGE); page++) {
    if (load<i32>(pageAt(page), LIVE) == 0) continue;
    const open = openPage(load<i32>(pageAt(page), KIND));
    store<i32>(pageAt(page), 0, USED);
    store<i32>(pageAt(page), 0, LIVE);
    for (let tween = page << K.PAGE_SHIFT; tween < (page + 1) << K.PAGE_SHIFT; tween++) {
      if (load<i32>(wordsOf(tween), IDS) == 0) continue;
      if (!hasRoom(load<i32>(open))) store<i32>(open, page);
      const to = nextIn(load<i32>(open));
      if (to != tween) moveTween(tween, to);
    }
    if (load<i32>(pageAt(page), LIVE) == 0) freePage(page);
  }
}

export function squeezeIfSparse(): void {
  if (counter(PAGES_IN_USE) > ((counter(COUNT) * 3) >> (K.PAGE_SHIFT + 1)) + K.TWEEN_KINDS / 8) squeeze();
}

function newPage(kind: i32): i32 {
  if (counter(FREE_PAGE) == 0 && counter(TOP_PAGE) == word(K.P_TWEEN_PAGES)) squeeze();
  let page = counter(FREE_PAGE);
  if (page != 0) store<i32>(word(K.P_TWEEN_COUNTERS), load<i32>(pageAt(page), KIND), FREE_PAGE);
  else {
    page = counter(TOP_PAGE);
    addToCounter(TOP_PAGE, 1);
  }
  for (let at = 0; at < LINKS; at += 16) v128.store(pageAt(page) + at, i32x4.splat(0));
  store<i32>(pageAt(page), kind, KIND);
  store<i32>(openPage(kind), page);
  addToCounter(PAGES_IN_USE, 1);
  return page;
}

/** Replaces a tracked body's tween of this column on this lane. Returns false if there are `limit` tweens without it. */
export function startTween(
  slot: i32,
  changed: i32,
  start: i32,
  ticks: i32,
  ease: i32,
  lane: i32,
  to: f64,
  limit: i32,
): bool {
  const at: usize = slot << 2;
  const id = load<i32>(column(K.ID) + at);
  endTween(id, changed, lane);
  if (counter(COUNT) >= limit) return false;
  const kind = changed | (ease << EASE_SHIFT) | (lane ? ON_LANE : 0);
  const open = load<i32>(openPage(kind));
  const tween = nextIn(hasRoom(open) ? open : newPage(kind));
  const words = wordsOf(tween);
  const turns = changed == K.ANGLE ? <f64>load<f32>(column(K.WINDINGS) + at) : 0.0;
  store<i32>(words, id, IDS);
  store<i32>(words, load<i32>(firstLink(id)) | (lane << K.ID_BITS), LINKS);
  store<i32>(words, start, STARTS);
  store<i32>(words, ticks, TICKS);
  store<f64>(realsOf(tween), turns * 360 + <f64>load<f32>(anyColumn(changed) + at), FROMS);
  store<f64>(realsOf(tween), to, TOS);
  store<i32>(firstLink(id), tween);
  addToCounter(COUNT, 1);
  return true;
}
