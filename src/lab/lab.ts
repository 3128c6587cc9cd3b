import { computed, effect, signal } from "@preact/signals";
import { warningFinding } from "../analysis/wording.ts";
import type { Place } from "../engine/errors.ts";
import { readerOf } from "../script/sources.ts";
import type { DroppedFiles } from "../ui/files/dropped-files.ts";
import { readPatterns } from "../ui/files/pattern-files.ts";
import { notify } from "../ui/widgets/notify.ts";
import { Analyses } from "./analyses/analyses.ts";
import { Exporter } from "./field/exporter.ts";
import { cellsLayer, fairnessLayer, heatLayer, hitboxLayer, type Layer, selectionLayer } from "./field/overlays.ts";
import { Readings } from "./field/readings.ts";
import { Runner } from "./field/runner.ts";
import { importsAmong, projectsOf } from "./project/dropped.ts";
import type { Project } from "./project/project.ts";
import type { Workspace } from "./project/workspace.ts";

/** Something to say about a line. `project` is the version that it was found in. */
export interface Remark {
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly place?: Place;
  readonly project: Project;
}

const MOST_REMARKS = 20;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The lab's parts, and what joins them. The components only show this and call it. */
export class Lab {
  readonly runner;
  readonly readings;
  readonly analyses;
  readonly exporter;
  readonly showsHitboxes = signal(false);
  readonly showsCells = signal(false);
  /** The line that the editor was last asked to go to. */
  readonly revealed = signal<Place | undefined>(undefined);
  /** The patterns of the latest drop, when it held several. */
  readonly dropped = signal<readonly Project[]>([]);

  /** The error that stopped the pattern if there is one, and else what is wrong with it all the same. */
  readonly remarks = computed((): Remark[] => {
    const [fault, project] = [this.runner.fault.value, this.runner.running.value];
    if (fault) {
      const message = `${fault.tick === undefined ? "" : `at tick ${fault.tick}, `}${fault.problem ?? fault.message}`;
      return [{ severity: "error", message: capitalised(message), place: fault.place, project: fault.project }];
    }
    if (!project) return [];
    const warnings = this.warnings.value.map((warning) => warningFinding(warning, project.entry));
    return (this.analyses.forecast.result?.findings ?? warnings).slice(0, MOST_REMARKS).map((finding) => ({
      severity: finding.kind === "error" ? "error" : "warning",
      message: capitalised(finding.message),
      place: { file: finding.file ?? project.entry, line: finding.line, column: finding.column ?? 1 },
      project,
    }));
  });

  /** Bottom first. */
  readonly layers = computed((): Layer[] => {
    const [cellPx, selected] = [this.readings.cellSize.value, this.readings.selected.value];
    const fairness = this.analyses.fairness.result;
    return [
      this.heat.value,
      this.showsHitboxes.value && hitboxLayer,
      this.showsCells.value && cellPx > 0 && cellsLayer(cellPx),
      fairness && fairnessLayer(fairness),
      // Its place is read a few times a second, so the ring would trail behind a moving bullet.
      selected?.alive && this.runner.paused.value && selectionLayer(selected),
    ].filter((layer) => typeof layer === "function");
  });

  private readonly warnings = computed((): readonly string[] => this.runner.state.value.warnings);
  private readonly heat = computed((): Layer | undefined => {
    const { result } = this.analyses.heat;
    return result && heatLayer(result);
  });

  constructor(readonly workspace: Workspace) {
    this.runner = new Runner(workspace);
    this.readings = new Readings(this.runner);
    this.analyses = new Analyses(this.runner);
    this.exporter = new Exporter(this.runner);
  }

  start(lifetime: AbortSignal): void {
    for (const part of [this.workspace, this.readings, this.analyses]) part.start(lifetime);
    const stops = [
      effect(() => {
        const [session, layers] = [this.runner.session.value, this.layers.value];
        session?.setOverlay((pen) => {
          for (const layer of layers) layer(pen, session.frame);
        });
      }),
      this.workspace.opening.subscribe(() => {
        this.readings.selected.value = this.revealed.value = undefined;
      }),
      () => this.exporter.stopVideo(),
    ];
    for (const stop of stops) lifetime.addEventListener("abort", stop);
  }

  /** Whether the lines that were reported for `project` are still the lines of this file in the editor. */
  isCurrent(project: Project | undefined, path: string): boolean {
    const text = readerOf(project?.files)(path);
    return text !== undefined && text === this.workspace.project.value.files[path];
  }

  reveal(place: Place): void {
    this.workspace.show(place.file);
    this.revealed.value = { ...place };
  }

  /** Files that the open pattern is missing join it. Anything else opens as a new draft. */
  async openFiles(files: DroppedFiles): Promise<void> {
    const choices = await readPatterns(files);
    const imports = importsAmong(choices[0].files, this.workspace.project.peek());
    if (choices.every(({ entry, files }) => Object.values(imports).includes(files[entry]))) {
      this.workspace.addFiles(imports);
      return;
    }
    const projects = projectsOf(choices);
    this.workspace.openAsDraft(projects[0]);
    if (projects.length === 1) return;
    this.dropped.value = projects;
    notify(`Opened ${projects[0].entry}. All ${projects.length} patterns are in the gallery until you leave the lab.`);
  }
}
