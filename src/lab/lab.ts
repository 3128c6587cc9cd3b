import { computed, effect, signal } from "@preact/signals";
import type { Place } from "../engine/errors.ts";
import { SCRIPT_FILE } from "../script/pattern/source/imports.ts";
import { readerOf } from "../script/sources.ts";
import type { DroppedFiles } from "../ui/files/dropped-files.ts";
import { notify } from "../ui/widgets/notify.ts";
import { Analyses } from "./analyses/analyses.ts";
import { Exporter } from "./field/exporter.ts";
import {
  cellsLayer,
  fairnessLayer,
  heatLayer,
  hitboxLayer,
  hitsLayer,
  type Layer,
  selectionLayer,
} from "./field/overlays.ts";
import type { Layout } from "./layout/layout.ts";
import { partsOf, projectsOf } from "./project/dropped.ts";
import { rememberPlace } from "./project/place.ts";
import { gatherFiles, isRunnable, type Project } from "./project/project.ts";
import { readDrop } from "./project/read-drop.ts";
import type { Workspace } from "./project/workspace.ts";
import { Remarks } from "./remarks.ts";
import { Readings } from "./run/readings.ts";
import { Runner } from "./run/runner.ts";

/** The lab's parts, and what joins them. The components only show this and call it. */
export class Lab {
  readonly runner;
  readonly readings;
  readonly analyses;
  readonly exporter;
  readonly remarks;
  readonly showsHitboxes = signal(false);
  readonly showsCells = signal(false);
  /** The line that the editor was last asked to go to. */
  readonly revealed = signal<Place | undefined>(undefined);
  /** The patterns of the latest drop, when it held several. */
  readonly dropped = signal<readonly Project[]>([]);

  /** Bottom first. */
  readonly layers = computed((): Layer[] => {
    const [cellPx, selected] = [this.readings.cellSize.value, this.readings.selected.value];
    const [fairness, grade] = [this.analyses.fairness.result, this.analyses.grade.result];
    // The solver's path would not be the one that is being flown.
    const flight = this.runner.flight.value ?? fairness?.flight;
    return [
      this.heat.value,
      this.showsHitboxes.value && hitboxLayer(() => this.runner.session.peek()?.art.ownStyles ?? []),
      this.showsCells.value && cellPx > 0 && cellsLayer(cellPx),
      fairness && flight === fairness.flight && fairnessLayer(fairness),
      grade && !this.runner.flight.value && hitsLayer(grade.hits),
      // Its place is read a few times a second, so the ring would trail behind a moving bullet.
      selected?.alive && this.runner.paused.value && selectionLayer(selected),
    ].filter((layer) => typeof layer === "function");
  });

  /** Until the first picture, it is the tick that the lab is on its way to. */
  private readonly pausedAt = computed((): number | undefined => {
    const { tick } = this.readings.counts.value;
    if (tick === 0) return this.workspace.opening.value.tick;
    return this.runner.state.value.paused ? tick : undefined;
  });
  private readonly heat = computed((): Layer | undefined => {
    const { result } = this.analyses.heat;
    return result && heatLayer(result);
  });

  constructor(
    readonly workspace: Workspace,
    readonly layout: Layout,
  ) {
    this.runner = new Runner(workspace);
    this.readings = new Readings(this.runner);
    this.analyses = new Analyses(this.runner);
    this.remarks = new Remarks(this.runner, this.analyses);
    this.exporter = new Exporter(this.runner, this.layers);
  }

  start(lifetime: AbortSignal): void {
    for (const part of [this.workspace, this.readings, this.analyses, this.layout]) part.start(lifetime);
    const stops = [
      effect(() => {
        const [session, layers] = [this.runner.session.value, this.layers.value];
        session?.setOverlay((pen) => {
          for (const layer of layers) layer(pen, session.frame);
        });
      }),
      effect(() => rememberPlace(this.workspace, this.pausedAt.value)),
      this.workspace.opening.subscribe(() => {
        this.readings.selected.value = this.revealed.value = undefined;
      }),
      () => this.exporter.close(),
    ];
    for (const stop of stops) lifetime.addEventListener("abort", stop);
  }

  /** Whether the lines that were reported for `project` are still the lines of this file in the editor. */
  isCurrent(project: Project | undefined, path: string): boolean {
    const text = readerOf(project?.files)(path);
    return text !== undefined && text === this.workspace.project.value.files[path];
  }

  reveal(place: Place): void {
    this.layout.setFolded("editor", false);
    this.workspace.show(place.file);
    this.revealed.value = { ...place };
  }

  /** Files that the open pattern imports, or could import, join it. Anything else opens as a new draft. */
  async openFiles(dropped: DroppedFiles): Promise<void> {
    const offered = await readDrop(dropped);
    const paths = Object.keys(offered).sort();
    const open = this.workspace.project.peek();
    const patterns = paths.filter((path) => isRunnable(path, offered[path]));
    const parts = partsOf(open, offered, patterns);
    if (parts) {
      this.workspace.putFiles(parts);
      // A file that the pattern already names needs no introduction.
      const { entry, files } = this.workspace.project.peek();
      const named = gatherFiles(entry, readerOf(files)).files;
      const unnamed = Object.keys(parts).find((path) => !Object.hasOwn(named, path));
      if (unnamed) this.workspace.show(unnamed);
      return;
    }
    const projects = projectsOf(
      offered,
      patterns.length > 0 ? patterns : [paths.find((path) => SCRIPT_FILE.test(path)) ?? paths[0]],
      open,
    );
    this.workspace.openAsDraft(projects[0]);
    if (projects.length === 1) return;
    this.dropped.value = projects;
    notify(`Opened ${projects[0].entry}. All ${projects.length} patterns are in the gallery until you leave the lab.`);
  }
}
