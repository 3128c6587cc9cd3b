import { DEFAULT_STYLE, HANDLE_STEP } from "../../engine/bullets/bodies.ts";
import { angleOf, FLOAT32_OVERFLOW, refuseNumber, toCount } from "../../engine/bullets/values.ts";
import type { Core } from "../../engine/core.ts";
import { Refusal } from "../../engine/errors.ts";
import { atan2Degrees } from "../../engine/math/trigonometry.ts";
import { ShotField } from "../../engine/properties.ts";
import { ANY_TAG } from "../../engine/space/queries.ts";
import { Int } from "../../engine/state/counters.ts";
import { DEAD_SLOT, PLAYER_SLOT, TARGET_SLOT } from "../../engine/state/store.ts";
import type { Auditor } from "./audit.ts";
import { NOT_A_LOOP } from "./budget.ts";
import { refuseDepth } from "./frames.ts";
import { Current, PatternRun } from "./records.ts";
import type { Scheduler } from "./scheduler.ts";
import type { Wiring } from "./wiring.ts";

/** A message of a `fail` statement, or the name in a `count`. Generated code holds only its index. */
export interface Text {
  readonly text: string;
  /** For each value, the strings that it indexes, or nothing if it is a number. */
  readonly shown?: readonly (readonly string[] | undefined)[];
}

export interface Profile {
  readonly auditor: Auditor;
  readonly fired: Float64Array;
  readonly steps: Float64Array;
}

/** What generated code calls. A method that can fail takes its site, or expects it in `Current.site`. */
export class Library {
  private readonly current: Int32Array;
  private readonly words: Int32Array;
  readonly wiring: Wiring;

  constructor(
    private readonly core: Core,
    private readonly scheduler: Scheduler,
    private readonly texts: readonly Text[],
    private readonly profile: Profile | undefined,
  ) {
    this.current = scheduler.current;
    this.wiring = scheduler.wiring;
    this.words = core.store.heapWords;
  }

  slotOf(handle: number, site: number): number {
    if (handle === 0) this.refuse(site, "this handle is null. Test it first, with `if (handle)`.");
    return this.core.bodies.slotOf(handle);
  }

  /** `slotOf`, for reading a position. The dodge solver must know if that is the player's. */
  locate(handle: number, site: number): number {
    const slot = this.slotOf(handle, site);
    if (slot === PLAYER_SLOT) this.core.store.notePlayerRead();
    else if (slot === DEAD_SLOT) this.profile?.auditor.noteDeadHandle(site);
    return slot;
  }

  /** What `player` means to the current run. To a friendly one, it is the point that the game aims at. */
  get playerSlot(): number {
    return this.owner < 0 ? TARGET_SLOT : PLAYER_SLOT;
  }

  get playerHandle(): number {
    return HANDLE_STEP + this.playerSlot;
  }

  /** `playerSlot`, for reading a position. */
  locatePlayer(): number {
    if (this.owner < 0) return TARGET_SLOT;
    this.core.store.notePlayerRead();
    return PLAYER_SLOT;
  }

  aim(from: number, to: number): number {
    const { store } = this.core;
    const angle = atan2Degrees(store.y[to] - store.y[from], store.x[to] - store.x[from]);
    return angle + 360 * Math.round((angleOf(store, from) - angle) / 360);
  }

  index(index: number, length: number, site: number): number {
    if (index >= 0 && index < length && (index | 0) === index) return index | 0;
    const fix = length === 0 ? "The array is empty." : `Give a whole number from 0 to ${length - 1}.`;
    return this.refuse(site, `there is no element at index ${index}. ${fix}`);
  }

  count(value: number, text: number, site: number): number {
    if (value > 0 && value < 1 && this.texts[text].text.endsWith("wait")) this.noteShortWait(value);
    if (value < 1 && this.texts[text].text === "times") this.profile?.auditor.noteNoRepeats(value, site);
    return Math.max(0, Math.floor(this.finite(value, text, site)));
  }

  /** A wait of less than a tick is none, which the error for an endless loop must say. */
  noteShortWait(ticks: number): void {
    this.scheduler.budget.noteShortWait(ticks);
  }

  finite(value: number, text: number, site: number): number {
    if (Math.abs(value) < FLOAT32_OVERFLOW) return value;
    this.current[Current.site] = site;
    return refuseNumber(this.texts[text].text, value);
  }

  fail(text: number, site: number, values: readonly number[]): never {
    const { text: message, shown } = this.texts[text];
    const show = (at: number): string => shown?.[at]?.[values[at]] ?? String(values[at]);
    return this.refuse(
      site,
      message.replace(/\{(\d+)\}/g, (whole, at) => (at < values.length ? show(Number(at)) : whole)),
    );
  }

  tooDeep(site: number): never {
    this.current[Current.site] = site;
    return refuseDepth();
  }

  /** Takes up the shot whose fields were written, as `maskOf` names them, and returns how many of its bullets have room. */
  prepare(given: number, site: number, further = 0): number {
    const { spawner, store } = this.core;
    const { shot } = spawner;
    const { owner } = this;
    const self = store.slotOfId[this.current[Current.self]];
    this.current[Current.site] = site;
    if (!(given & (1 << ShotField.x))) shot[ShotField.x] = store.x[self];
    if (!(given & (1 << ShotField.y))) shot[ShotField.y] = store.y[self];
    const fitting = spawner.prepare(given | (1 << ShotField.x) | (1 << ShotField.y), owner, site, owner < 0, further);
    const { count } = spawner;
    if (this.profile) {
      this.profile.fired[site] += count;
      if (count > 0)
        this.profile.auditor.noteShot(
          spawner.values,
          given & (1 << ShotField.style) ? shot[ShotField.style] : DEFAULT_STYLE,
          site,
        );
    }
    this.spend(count, site);
    return fitting;
  }

  /** `Spawner.fireLone`, for the current run. */
  fireLone(site: number, tracked: number): number {
    const { owner } = this;
    const slot = owner > 0 ? this.core.spawner.fireLone(owner, site, tracked) : 0;
    if (slot === 0) return 0;
    this.current[Current.site] = site;
    if (this.profile) this.profile.fired[site]++;
    this.spend(1, site);
    return slot;
  }

  /** Gives the bullet just fired into this slot a script, and returns the script's frame. */
  launchOn(slot: number, point: number, site: number): number {
    const { bodies, spawner } = this.core;
    return this.scheduler.launch(bodies.track(slot), point, spawner.ticksToStart, site);
  }

  fork(point: number, site: number): number {
    this.current[Current.site] = site;
    this.spend(1, site);
    return this.scheduler.launch(this.current[Current.self], point, this.core.bodies.swept ? 1 : 0, site);
  }

  /** The value is in `Tweens.value`, and `ticks` is a count. */
  tween(slot: number, property: number, ticks: number, ease: number): void {
    const { setter, tweens, store } = this.core;
    if (ticks === 0) setter.write(slot, property);
    else tweens.start(slot, property, store.ints[Int.tick], toCount(ticks), ease & 3, 0);
  }

  cancel(tag: number, site: number): void {
    const { core } = this;
    const { queries } = core;
    const live = core.store.ints[Int.live];
    const query = queries.open(this.owner, tag);
    let cancelled = 0;
    for (let slot = queries.next(query); slot !== 0; slot = queries.next(query), cancelled++) {
      if (tag !== ANY_TAG || !core.isSturdy(slot)) core.cancel(slot, live);
    }
    queries.close();
    this.spend(1 + cancelled + queries.takeSteps(), site);
  }

  spend(steps: number, site: number): void {
    if (this.profile) this.profile.steps[site] += steps;
    this.current[Current.stepsLeft] -= steps;
    if (this.current[Current.stepsLeft] < 0) this.scheduler.budget.overrun(site, NOT_A_LOOP);
  }

  /** What marks the current run's bullets. It is negative if they are friendly. */
  get owner(): number {
    return this.words[2 * this.current[Current.run] + PatternRun.owner];
  }

  private refuse(site: number, problem: string): never {
    this.current[Current.site] = site;
    throw new Refusal(problem);
  }
}
