// The shape of a snow crystal of radius 1, with six arms.
import { random } from "hailstorm/pattern";

const ROOT_3 = Math.sqrt(3);

/** No two are alike. */
export const growCrystal = () => ({
  pitch: random(0.14, 0.22),
  branch: random(0.5, 0.75),
  ring: random(0.2, 0.42),
  plate: random(0.02, 0.16),
  wave: random(0, 1),
});

/** How deep (x, y) lies in the ice: 1 in the middle of an arm or a branch, and 0 or less outside. */
export function depthIn({ pitch, branch, ring, plate, wave }, x, y) {
  // Mirror the point until it lies beside the arm along the x axis.
  let along = Math.abs(x);
  let aside = Math.abs(y);
  if (aside > ROOT_3 * along) [along, aside] = [(ROOT_3 * aside - along) / 2, (ROOT_3 * along + aside) / 2];
  if (ROOT_3 * aside > along) [along, aside] = [(along + ROOT_3 * aside) / 2, (ROOT_3 * along - aside) / 2];

  const arm = 1 - aside / (0.05 * Math.min(1.25 - 0.8 * along, 12 * Math.abs(1.001 - along)));
  const hexagon = 1 - Math.abs(along + aside / ROOT_3 - ring) / 0.028;
  const heart = 1 - (along + aside / ROOT_3) / 0.13;
  const tip = 1 - Math.abs(Math.abs(along - 0.97 + plate) + ROOT_3 * aside - plate) / 0.035;

  // Branches leave the arm at 60 degrees.
  const foot = along - aside / ROOT_3;
  const nearest = Math.round(foot / pitch);
  const length = branch * (1.02 - nearest * pitch) * (0.6 + 0.4 * ((nearest * 0.5 + wave) % 1));
  const spare = nearest * pitch < ring - 0.1 ? 0 : 1 - (2 * aside) / ROOT_3 / length;
  const twig = spare > 0 ? 1 - Math.abs(foot - nearest * pitch) / (0.042 * Math.sqrt(spare)) : -1;
  return Math.max(arm, hexagon, heart, tip, twig);
}
