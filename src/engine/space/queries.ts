import { doubled } from "../arrays.ts";
import type { Compactor } from "../bullets/compactor.ts";
import { ALIVE, FRIENDLY, OF_RUN, UNLISTED } from "../kernels/layout.ts";
import { Int } from "../state/counters.ts";
import type { Kernels } from "../state/kernels.ts";
import { FIRST_SLOT, PLAYER_SLOT, type Store } from "../state/store.ts";
import { type Size, sortRange } from "./grid.ts";
import { PlaceIndex } from "./place-index.ts";
import { TagIndex } from "./tag-index.ts";

export const ANY_TAG = -1;
/** Bullets born or moved since an index was built are tested one by one, up to this many. */
const MOST_UNINDEXED = 512;
/** Looking at a slot costs far less than a turn of a script's loop. */
const SLOTS_PER_STEP = 16;
/** A query by tag and distance walks a chain up to this long, rather than index every place. */
const SHORT_CHAIN = 256;

/**
 * Visits the matches from `slot` on, in bulk, and returns the slot where it stopped. It follows the chain at the address
 * `links`, to its 0, or else takes every slot before `end`. It must not fire, tag or open a query.
 */
export interface Visitor {
  visit(slot: number, end: number, links: number, owner: number, tag: number): number;
  /** How many slots that did not match it passed in that call. */
  readonly passed: number;
}

export class Query {
  owner = 0;
  tag = ANY_TAG;
  /** The id of the body at the centre, or -1 when distance does not matter. */
  centreId = -1;
  x = 0.5;
  y = 0.5;
  within = 0.5;
  /** The slots still to look at. */
  cursor = 0;
  end = 0;
  /** While `indexed`, only the slots in `candidates[next..last)` can match. */
  indexed = false;
  next = 0;
  last = 0;
  /** While `chained`, the next tagged slot that can match, or 0 after the last that the index has. */
  chained = false;
  link = 0;
}

/** The library's `bullets()`: a run's live bullets, oldest first, each tested when its turn comes. Loops can nest. */
export class BulletQueries {
  /** Slots looked at since `takeSteps`. */
  private looked = 0;
  private depth = 0;
  private readonly stack: Query[] = [];
  private candidates = new Int32Array(1024);
  readonly places: PlaceIndex;
  /** The slots that are no longer where `places` has them. */
  private readonly moved = new Int32Array(MOST_UNINDEXED);
  private movedCount = 0;
  private readonly tags: TagIndex;

  constructor(
    private readonly store: Store,
    kernels: Kernels,
    compactor: Compactor,
    field: Size,
  ) {
    this.places = new PlaceIndex(store, kernels, field);
    this.tags = new TagIndex(store, kernels);
    compactor.listeners.push(() => this.beforeSqueeze());
  }

  /** Forgets where everything was. */
  reset(): void {
    this.places.indexedTo = this.tags.indexedTo = this.depth = this.looked = 0;
  }

  /** While this is false, a write of a position needs no `noteMoved`. */
  get knowsPlaces(): boolean {
    return this.places.indexedTo !== 0;
  }

  noteTagged(): void {
    this.tags.indexedTo = 0;
    for (let i = 0; i < this.depth; i++) this.stack[i].chained = false;
  }

  noteMoved(slot: number): void {
    for (let i = 0; i < this.depth; i++) if (slot >= this.stack[i].cursor) this.stack[i].indexed = false;
    if (slot >= this.places.indexedTo) return;
    if (this.movedCount < MOST_UNINDEXED) this.moved[this.movedCount++] = slot;
    else this.places.indexedTo = 0;
  }

  open(owner: number, tag: number): Query {
    this.stack[this.depth] ??= new Query();
    const query = this.stack[this.depth++];
    query.owner = owner;
    query.tag = tag;
    query.centreId = -1;
    query.cursor = FIRST_SLOT;
    query.end = this.store.ints[Int.end];
    query.indexed = false;
    query.next = query.last = this.depth > 1 ? this.stack[this.depth - 2].last : 0;
    query.chained = false;
    if (tag > 0) this.chain(query);
    return query;
  }

  /** Narrows a query just opened, whose `within` is set, to the bullets round a body. */
  centreOn(query: Query, slot: number): void {
    const { store, places } = this;
    if (slot === PLAYER_SLOT) store.notePlayerRead();
    query.centreId = store.id[slot];
    query.x = store.x[slot];
    query.y = store.y[slot];
    if (query.chained && this.tags.lengthOf(query.owner, query.tag) <= SHORT_CHAIN) return;
    query.chained = false;
    if (this.places.indexedTo === 0 || query.end - this.places.indexedTo > MOST_UNINDEXED) this.buildIndex();
    for (let i = 0, count = places.listNear(query); i < count; i++) this.consider(query, store.list[i]);
    this.looked += places.looked;
    for (let i = 0; i < this.movedCount; i++) this.consider(query, this.moved[i]);
    for (let born = this.places.indexedTo; born < query.end; born++) this.consider(query, born);
    sortRange(this.candidates, query.next, query.last);
    query.indexed = true;
  }

  /** The slot of the next bullet, or 0 after the last. */
  next(query: Query): number {
    while (query.indexed) {
      if (query.next === query.last) return 0;
      const slot = this.candidates[query.next++];
      if (slot < query.cursor) continue;
      query.cursor = slot + 1;
      if (this.matches(query, slot)) return slot;
    }
    while (query.chained) {
      const slot = query.link;
      if (slot === 0) {
        query.chained = false;
        query.cursor = this.tags.indexedTo;
        break;
      }
      query.link = this.tags.links[slot];
      query.cursor = slot + 1;
      if (this.finds(query, slot)) return slot;
      this.looked++;
    }
    const from = query.cursor;
    let slot = from;
    while (slot < query.end && !this.finds(query, slot)) slot++;
    this.looked += slot - from;
    query.cursor = slot + 1;
    return slot < query.end ? slot : 0;
  }

  /** Lets a visitor take the place of some calls of `next`. */
  handOver(query: Query, visitor: Visitor): void {
    if (query.centreId >= 0 || this.depth > 1) return;
    const { end, owner, tag } = query;
    if (query.chained) query.link = visitor.visit(query.link, end, this.tags.links.byteOffset, owner, tag);
    else query.cursor = visitor.visit(query.cursor, end, 0, owner, tag);
    this.looked += visitor.passed;
  }

  close(): void {
    this.depth--;
  }

  /** The script steps that searching has cost since the last call. */
  takeSteps(): number {
    const steps = (this.looked / SLOTS_PER_STEP) | 0;
    this.looked -= steps * SLOTS_PER_STEP;
    return steps;
  }

  private chain(query: Query): void {
    const { tags } = this;
    if (tags.indexedTo === 0 || query.end - tags.indexedTo > MOST_UNINDEXED) {
      this.noteTagged();
      tags.build();
      this.looked += tags.indexedTo;
    }
    query.chained = true;
    query.link = tags.first(query.owner, query.tag);
  }

  private finds(query: Query, slot: number): boolean {
    return this.matches(query, slot) && (query.centreId < 0 || this.isNear(query, slot));
  }

  private matches(query: Query, slot: number): boolean {
    const { meta, owner, mark } = this.store;
    if ((meta[slot] & (ALIVE | UNLISTED)) !== ALIVE || owner[slot] !== query.owner) return false;
    if (meta[slot] & FRIENDLY && !(this.store.traitsOf(slot) & OF_RUN)) return false;
    return query.tag === ANY_TAG || (mark[slot] & 0xffff) === query.tag;
  }

  private isNear(query: Query, slot: number): boolean {
    const { x, y, slotOfId } = this.store;
    const dx = x[slot] - query.x;
    const dy = y[slot] - query.y;
    return Math.sqrt(dx * dx + dy * dy) <= query.within && slot !== slotOfId[query.centreId];
  }

  private consider(query: Query, slot: number): void {
    this.looked += 2;
    if (!this.isNear(query, slot)) return;
    this.looked += SLOTS_PER_STEP;
    // A tag can change before the bullet's turn comes, but an owner cannot.
    if (this.store.owner[slot] !== query.owner) return;
    if (query.last === this.candidates.length) this.candidates = doubled(this.candidates);
    this.candidates[query.last++] = slot;
  }

  private buildIndex(): void {
    this.places.build();
    this.movedCount = 0;
    this.looked += 2 * this.places.indexedTo;
  }

  /** Once every hole is gone, a slot's number is the count of bodies before it. */
  private beforeSqueeze(): void {
    const { meta } = this.store;
    const squeezed = (slot: number): number => {
      let bodies = FIRST_SLOT;
      for (let before = FIRST_SLOT; before < slot; before++) if (meta[before] !== 0) bodies++;
      return bodies;
    };
    for (const query of this.stack.slice(0, this.depth)) {
      query.cursor = squeezed(query.cursor);
      query.end = squeezed(query.end);
      query.indexed = false;
    }
    this.places.indexedTo = 0;
    this.noteTagged();
  }
}
