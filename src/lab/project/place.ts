/** The author's place in a pattern, which a reload comes back to. */
import * as v from "valibot";
import { tabMemory } from "../../ui/storage/tab-memory.ts";
import { LAST_TICK } from "./link.ts";
import { settingsOf, settingsSchema, wholeNumber } from "./project.ts";
import type { Workspace } from "./workspace.ts";

/** A link's first characters hold its length and checksum, so they are enough to know it by. */
const NAME_LENGTH = 200;

const memory = tabMemory(
  "lab-place",
  v.object({ of: v.string(), path: v.string(), settings: settingsSchema, tick: v.optional(wholeNumber(0, LAST_TICK)) }),
);

const nameOf = ({ writer, address }: Workspace): string =>
  writer.value?.id.value ?? address.value.slice(0, NAME_LENGTH);

/** Call it in an effect. `tick` is the one that the pattern is paused at. */
export function rememberPlace(workspace: Workspace, tick: number | undefined): void {
  const settings = settingsOf(workspace.project.value);
  memory.set({ of: nameOf(workspace), path: workspace.path.value, settings, tick: tick && Math.min(tick, LAST_TICK) });
}

export function returnToPlace(workspace: Workspace): void {
  const place = memory.get();
  if (place?.of !== nameOf(workspace)) return;
  workspace.opening.value = { ...workspace.opening.peek(), tick: place.tick };
  workspace.show(place.path);
  // A draft has its settings in it.
  if (!workspace.writer.peek()) workspace.tune(place.settings);
}
