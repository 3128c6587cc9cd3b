/** How the author has arranged the panes. It is kept in this browser. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { defineStore } from "../../ui/storage/store.ts";

const FOLDS = ["editor", "tools", "graph"] as const;
/** The field's and the side's widths, and the heights of the timeline and of the tools when they are below the editor. */
const SIZES = ["field", "side", "time", "tools"] as const;
export type Fold = (typeof FOLDS)[number];
export type Size = (typeof SIZES)[number];

const schema = v.object({
  /** In CSS px. The style sheet keeps each within what the window allows. */
  sizes: v.record(v.picklist(SIZES), v.pipe(v.number(), v.finite())),
  folded: v.array(v.picklist(FOLDS)),
});
type Arrangement = v.InferOutput<typeof schema>;

const store = defineStore({ name: "lab-layout", title: "lab settings", version: 1, schema });
const KEY = "panes";

export class Layout {
  readonly arrangement;
  /** The field has the whole screen, or the whole window where the browser allows no more. */
  readonly isFull = signal(false);
  readonly showsGuide = signal(false);

  static async load(): Promise<Layout> {
    return new Layout((await store.get(KEY)) ?? { sizes: {}, folded: [] });
  }

  private constructor(first: Arrangement) {
    this.arrangement = signal(first);
  }

  start(lifetime: AbortSignal): void {
    const follow = (): void => {
      if (!document.fullscreenElement) this.isFull.value = false;
    };
    document.addEventListener("fullscreenchange", follow, { signal: lifetime });
    lifetime.addEventListener("abort", () => this.setFull(false));
  }

  isFolded(pane: Fold): boolean {
    return this.arrangement.value.folded.includes(pane);
  }

  setFolded(pane: Fold, folded: boolean): void {
    if (folded === this.isFolded(pane)) return;
    const others = this.arrangement.peek().folded.filter((each) => each !== pane);
    this.arrangement.value = { ...this.arrangement.peek(), folded: folded ? [...others, pane] : others };
    this.save();
  }

  /** Without `px`, it goes back to its usual size. */
  resize(size: Size, px?: number): void {
    const { [size]: _old, ...others } = this.arrangement.peek().sizes;
    this.arrangement.value = {
      ...this.arrangement.peek(),
      sizes: px === undefined ? others : { ...others, [size]: px },
    };
  }

  save(): void {
    void store.put(KEY, this.arrangement.peek());
  }

  setFull(full: boolean): void {
    if (full === this.isFull.peek()) return;
    this.isFull.value = full;
    // An iPhone has no such call, and a frame may be refused. The field then fills the window.
    if (full) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  }
}
