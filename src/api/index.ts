/** `hailstorm`: runs games, on a page or headless. Importing it touches no DOM, so it serves Node and workers too. */

export { arena } from "../arena/arena.ts";
export { type Frame, Header } from "../engine/frame.ts";
export { createSimulation } from "../engine/simulation.ts";
export type { Simulation } from "../engine/simulation-types.ts";
export { verifyGame } from "../engine/verify.ts";
export type { Art } from "../render/art.ts";
export { type BulletAppearance, FrameReader, type LaserAppearance } from "../render/frame-reader.ts";
export { type Fault, TICKS_PER_SECOND } from "../runtime/protocol.ts";
export { decodeReplay, encodeReplay } from "../runtime/replay/codec.ts";
export { Recorder } from "../runtime/replay/recorder.ts";
export type { Replay, SavedRun } from "../runtime/replay/replay.ts";
export { verifyReplay } from "../runtime/replay/verify.ts";
export { serve } from "../runtime/serve.ts";
export { loadInterpreter } from "../script/interpreter/load.ts";
export type { Action } from "../session/input/bindings.ts";
export { mount } from "../session/mount.ts";
export type { MountOptions, Session, SessionState, Stats } from "../session/session.ts";
