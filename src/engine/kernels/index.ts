export { compact, listFlagged } from "./compact";
export { buildGrid } from "./grid";
export { prepare } from "./prepare";
export { publish } from "./publish";
export { hitShots } from "./shots";
export { sweep, sweepAndPublish } from "./sweep";
export { stepTweens, tweenValue } from "./tweens";
