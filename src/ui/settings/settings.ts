import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { ACTIONS, DEFAULT_BINDINGS, DEFAULT_DEAD_ZONE, DEFAULT_PAD_BINDINGS } from "../../session/input/bindings.ts";
import { defineStore } from "../storage/store.ts";
import type { Bound } from "./rebind.ts";

const fraction = (fallback: number) => v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), fallback);
const indexBelow = (count: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.ltValue(count));
const oneToFive = v.fallback(v.picklist([1, 2, 3, 4, 5]), 3);
const prefersCalm = (): boolean => globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches ?? false;

function byAction<Key>(key: v.GenericSchema<Key>, defaults: Bound<Key>) {
  const filledIn = v.pipe(
    v.record(v.picklist(ACTIONS), v.array(key)),
    v.transform((stored): Bound<Key> => ({ ...defaults, ...stored })),
  );
  return v.fallback(filledIn, defaults);
}

/** A faulty or missing field gets its default, and costs no other. */
const SettingsSchema = v.object({
  musicVolume: fraction(0.6),
  effectsVolume: fraction(0.7),
  lives: oneToFive,
  bombs: oneToFive,
  gameSpeed: v.fallback(v.pipe(v.number(), v.minValue(0.5), v.maxValue(1.5)), 1),
  renderer: v.fallback(v.picklist(["regl", "webgpu"]), "regl"),
  fullscreen: v.fallback(v.boolean(), false),
  colorBlind: v.fallback(v.boolean(), false),
  reducedFlashes: v.fallback(v.boolean(), prefersCalm),
  reducedShake: v.fallback(v.boolean(), prefersCalm),
  /** Missing means 1. */
  shotOpacity: v.optional(fraction(1)),
  backdropOpacity: v.optional(fraction(1)),
  bindings: byAction(v.string(), DEFAULT_BINDINGS),
  padBindings: byAction(indexBelow(32), DEFAULT_PAD_BINDINGS),
  deadZone: fraction(DEFAULT_DEAD_ZONE),
  /** What New game offers first: the latest choice. */
  difficulty: v.fallback(indexBelow(4), 1),
  ship: v.fallback(indexBelow(8), 0),
  /** By the name of a huge level, the share of its bullets that the player has chosen. */
  densities: v.optional(v.fallback(v.record(v.string(), fraction(1)), {})),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});
export const settingsStore = defineStore({ name: "settings", title: "settings", version: 1, schema: SettingsSchema });
const KEY = "all";

/** Read `settings.value`, and write with `changeSettings`. */
export const settings = signal(DEFAULT_SETTINGS);
let writesInFlight = 0;

async function reload(): Promise<void> {
  const stored = await settingsStore.get(KEY);
  if (stored && writesInFlight === 0) settings.value = stored;
}

/** Reads the settings, and from then on follows changes made in other tabs. */
export async function loadSettings(): Promise<void> {
  await reload();
  effect(() => {
    if (settingsStore.revision > 0) reload();
  });
}

export async function changeSettings(changes: Partial<Settings>): Promise<void> {
  settings.value = { ...settings.peek(), ...changes };
  writesInFlight++;
  await settingsStore.update(KEY, (stored) => ({ ...(stored ?? settings.peek()), ...changes }));
  writesInFlight--;
}
