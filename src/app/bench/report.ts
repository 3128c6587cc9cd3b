import type { Renderer, RendererKind } from "../../render/renderer.ts";
import type { Transport } from "../../runtime/protocol.ts";
import type { Outcome } from "./search.ts";

export const PARTS = ["simulation", "upload", "drawing"] as const;
export type PartName = (typeof PARTS)[number];

export interface Trial extends Outcome {
  readonly framesPerSecond: number;
  readonly ticksPerSecond: number;
  readonly tickMs: number;
  readonly mainThreadMs: number;
}

export interface Measured {
  readonly renderer: RendererKind;
  readonly device: Renderer["device"];
  readonly transport: Transport;
  readonly canvas: { readonly width: number; readonly height: number };
  /** The largest count that held the frame rate, or 0. */
  readonly bullets: number;
  /** "capacity" when the largest count allowed held, and "memory" when the next could not be allocated. */
  readonly limitedBy: PartName | "capacity" | "memory";
  /** What each part costs a frame, at the smallest count that failed, or else at the largest that held. */
  readonly costs: { readonly bullets: number; readonly ms: Readonly<Record<PartName, number>> };
  /** From a press to the end of the draw calls that show it, at the largest count that held. The display adds its own. */
  readonly keyToFrameMs: number | undefined;
  readonly trials: readonly Trial[];
}

export interface Skipped {
  readonly renderer: RendererKind;
  readonly skipped: string;
}

export interface Report {
  readonly hailstorm: string;
  readonly date: string;
  readonly browser: string;
  readonly cores: number;
  /** 60, or the display's rate if that is lower. */
  readonly targetFps: number;
  readonly softwareRendered: boolean;
  readonly backEnds: readonly (Measured | Skipped)[];
}

/** The simulation has a thread of its own, while uploading and drawing follow one another. */
export function slowestPart({ simulation, upload, drawing }: Measured["costs"]["ms"]): PartName {
  if (simulation > upload + drawing) return "simulation";
  return upload > drawing ? "upload" : "drawing";
}

export function formatReport(report: Report): string {
  return JSON.stringify(report, (_, value) => (typeof value === "number" ? Math.round(100 * value) / 100 : value), 2);
}
