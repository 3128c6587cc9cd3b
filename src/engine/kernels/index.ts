export { compact, listFlagged, repeatBody } from "./compact";
export { buildGrid } from "./grid";
export { listShots, listShotsNearby, markNearby } from "./nearby";
export { prepare } from "./prepare";
export { publish } from "./publish";
export { hitShots } from "./shots";
export { steer, steerCurves } from "./steer";
export { move, moveAndPublish, sweep } from "./sweep";
export { stepTweens, tweenValue } from "./tweens";
