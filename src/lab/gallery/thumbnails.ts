import type { Frame } from "../../engine/frame.ts";
import type { RunArt } from "../../engine/own-art.ts";
import { sceneArtOf } from "../../session/scene-art.ts";
import { JobWorker } from "../analyses/job-worker.ts";
import { StillCamera } from "../field/still-camera.ts";
import { type Project, scenarioOf } from "../project/project.ts";

const SCALE = 0.75;
const PATIENCE_MS = 20_000;

/** Pictures outlive the gallery, for as long as their projects do. */
const taken = new WeakMap<Project, Blob>();

/** Runs patterns in a worker and draws each at its fullest: one at a time, as their cards come into view. */
export class Thumbnails {
  private worker: JobWorker | undefined;
  private camera: Promise<StillCamera> | undefined;
  private queue = Promise.resolve();
  private readonly wanted = new Map<Element, () => Promise<void>>();
  private readonly observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      this.observer.unobserve(target);
      this.queue = this.queue.then(() => this.wanted.get(target)?.());
    }
  });

  /** `show` gets no picture if the pattern has an error. Returns a function that withdraws the request. */
  request(card: Element, project: Project, show: (picture?: Blob) => void): () => void {
    this.wanted.set(card, async () => {
      const picture = taken.get(project) ?? (await this.take(project).catch(() => undefined));
      if (picture) taken.set(project, picture);
      if (this.wanted.has(card)) show(picture);
    });
    this.observer.observe(card);
    return () => this.wanted.delete(card);
  }

  close(): void {
    this.wanted.clear();
    this.observer.disconnect();
    this.worker?.end();
    this.camera?.then((camera) => camera.close()).catch(() => {});
  }

  private async take(project: Project): Promise<Blob> {
    this.worker ??= new JobWorker();
    const { worker } = this;
    const scenario = scenarioOf(project);
    const { frame, art } = await new Promise<{ frame: Frame; art: RunArt }>((resolve, reject) => {
      // A pattern that hangs must not hold up the cards after it.
      const timer = setTimeout(() => {
        worker.end();
        this.worker = undefined;
        reject(new Error("The pattern did not answer."));
      }, PATIENCE_MS);
      worker
        .run((jobs) => jobs.bestMoment(scenario))
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
    if (art.styles.length === 0) {
      this.camera ??= StillCamera.open(frame, SCALE);
      return (await this.camera).take(frame);
    }
    const own = await StillCamera.open(frame, SCALE, sceneArtOf(undefined, art, scenario));
    return own.take(frame).finally(() => own.close());
  }
}
