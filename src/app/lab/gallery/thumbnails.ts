import { JobWorker } from "../analyses/job-worker.ts";
import { StillCamera } from "../field/still-camera.ts";
import { type Project, scenarioOf } from "../project/project.ts";

const SCALE = 0.75;

/** Pictures outlive the gallery, for as long as their projects do. */
const taken = new WeakMap<Project, Blob>();

/** Runs patterns in a worker and draws each at its fullest, one at a time. */
export class Thumbnails {
  private worker: JobWorker | undefined;
  private camera: Promise<StillCamera> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  /** Rejects if the pattern has an error. */
  of(project: Project): Promise<Blob> {
    const known = taken.get(project);
    if (known) return Promise.resolve(known);
    const picture = this.queue.then(() => this.take(project));
    this.queue = picture.catch(() => {});
    return picture;
  }

  close(): void {
    this.closed = true;
    this.worker?.end();
    this.camera?.then(
      (camera) => camera.close(),
      () => {},
    );
  }

  private async take(project: Project): Promise<Blob> {
    if (this.closed) throw new Error("The gallery has been closed.");
    this.worker ??= new JobWorker();
    const frame = await this.worker.run((jobs) => jobs.bestMoment(scenarioOf(project)));
    this.camera ??= StillCamera.open(frame, SCALE);
    const picture = await (await this.camera).take(frame);
    taken.set(project, picture);
    return picture;
  }
}
