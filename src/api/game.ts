/** `hailstorm/game`: all that a game's rules need. It touches no DOM or Node API. */
export { closest, locator, type Place, SourceError, suggest } from "../engine/errors.ts";
export type { Outcome } from "../engine/frame.ts";
export type { PatternSignal } from "../engine/game.ts";
export {
  type Burst,
  Button,
  type Command,
  defineGame,
  FIRST_GAME_EVENT,
  FULL_AXIS,
  type Game,
  type Handle,
  type Input,
  type Json,
  type Scenario,
  type Setup,
  type Shot,
  type Table,
  type World,
} from "../engine/game.ts";
export type { ColorName } from "../engine/looks.ts";
export { atan2Degrees as atan2, cosDegrees as cos, hypot, sinDegrees as sin } from "../engine/math/trigonometry.ts";
export type { ScenarioImage } from "../engine/own-art.ts";
export type { Pen } from "../engine/pen.ts";
export { rulesVersion } from "../engine/rules.ts";
export { collectSources, compilePatterns } from "../script/compile.ts";
export { mediaNameProblem, mediaProblem, mediaText, mediaUrl, pictureSize } from "../script/media.ts";
export { checkTextSize, MAX_NESTING, type ReadSource, readerOf, resolvePath } from "../script/sources.ts";
