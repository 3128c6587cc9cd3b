import { type ReadonlySignal, signal } from "@preact/signals";
import type { Frame } from "../../engine/frame.ts";
import type { SceneArt } from "../../render/art.ts";
import type { Session } from "../../session/session.ts";
import { download } from "../../ui/files/download.ts";
import { stemOf } from "../project/project.ts";
import type { Runner } from "../run/runner.ts";
import type { Layer } from "./overlays.ts";
import { StillCamera } from "./still-camera.ts";

const PICTURE_SCALE = 2;
export const VIDEO_SECONDS = 10;
const VIDEO_TYPES = ["video/webm;codecs=vp8", "video/webm", "video/mp4"];
/** Thousands of small moving dots are hard to compress. */
const VIDEO_BITS_PER_SECOND = 8_000_000;

/** Pictures and videos of the field. */
export class Exporter {
  /** From 0 to 1 while a video is being recorded. */
  readonly recorded = signal<number | undefined>(undefined);
  private recorder: MediaRecorder | undefined;
  /** By scale. */
  private readonly cameras = new Map<number, { art: SceneArt; quads: number; camera: StillCamera }>();

  constructor(
    private readonly runner: Runner,
    private readonly layers: ReadonlySignal<readonly Layer[]>,
  ) {}

  async picture(): Promise<void> {
    const { session, stem } = this.subject();
    const camera = await this.cameraFor(session, PICTURE_SCALE);
    download(`${stem}-${session.tick}.png`, await camera.take(session.frame, this.layers.peek()));
  }

  /** Plays from the present tick, and records the field until the time is up or `stopVideo` is called. */
  async video(): Promise<void> {
    const { session, stem } = this.subject();
    const mimeType = VIDEO_TYPES.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
    if (!mimeType) throw new Error("This browser cannot record video. Export a picture, or use another browser.");
    if (this.recorded.peek() !== undefined) return;
    this.recorded.value = 0;
    try {
      // Without a GPU, four times the pixels would leave a few frames a second.
      const scale = session.renderer?.device.software ? 1 : PICTURE_SCALE;
      const video = await this.film(session, await this.cameraFor(session, scale), mimeType);
      if (video.size === 0) throw new Error("Nothing was recorded. Let the pattern play for longer.");
      download(`${stem}.${mimeType.includes("mp4") ? "mp4" : "webm"}`, video);
    } finally {
      this.recorder = this.recorded.value = undefined;
    }
  }

  stopVideo(): void {
    if (this.recorder?.state === "recording") this.recorder.stop();
  }

  close(): void {
    this.stopVideo();
    for (const { camera } of this.cameras.values()) camera.close();
    this.cameras.clear();
  }

  /** Compiling a camera's shaders can take seconds, so one is kept for as long as it suits the run. */
  private async cameraFor({ art, frame }: Session, scale: number): Promise<StillCamera> {
    const [kept, quads] = [this.cameras.get(scale), frame.quads.length];
    if (kept && (this.recorder || (kept.art === art && kept.quads >= quads))) return kept.camera;
    const camera = await StillCamera.open(frame, scale, art);
    this.cameras.get(scale)?.camera.close();
    this.cameras.set(scale, { art, quads, camera });
    return camera;
  }

  /** The camera draws each frame again, so that the video's size does not depend on the window's. */
  private async film(session: Session, camera: StillCamera, mimeType: string): Promise<Blob> {
    const draw = (frame: Frame): void => camera.draw(frame, this.layers.peek());
    draw(session.frame);
    const stream = camera.canvas.captureStream();
    const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: VIDEO_BITS_PER_SECOND });
    const pieces: Blob[] = [];
    recorder.ondataavailable = ({ data }) => pieces.push(data);
    const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
    const startedAt = performance.now();
    const timer = setInterval(() => {
      const share = (performance.now() - startedAt) / (1000 * VIDEO_SECONDS);
      this.recorded.value = Math.min(1, share);
      if (share >= 1) this.stopVideo();
    }, 100);
    this.recorder = recorder;
    recorder.start();
    const stopDrawing = session.on("frame", draw);
    draw(session.frame);
    this.runner.play();
    await stopped;
    clearInterval(timer);
    for (const track of stream.getTracks()) track.stop();
    stopDrawing();
    return new Blob(pieces, { type: mimeType });
  }

  private subject(): { session: Session; stem: string } {
    const [session, project] = [this.runner.session.peek(), this.runner.running.peek()];
    if (!session?.renderer || !project) throw new Error("Nothing is running yet. Fix the pattern's error first.");
    return { session, stem: stemOf(project.entry) };
  }
}
