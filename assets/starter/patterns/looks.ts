// The game's own bullets and sounds. `radius` is what can hit the player; `size` is how large it is drawn.
import { defineSound, defineStyle } from "hailstorm/pattern";

// These pictures are white, so a shot's `color` tints them.
export const petal = defineStyle("petal", { image: "../art/petal.svg", radius: 3, size: 20, points: "down" });
export const star = defineStyle("paper star", { image: "../art/star.svg", radius: 4, size: 22 });
export const feather = defineStyle("feather", { image: "../art/feather.svg", radius: 6, size: 26, points: "up" });

// This one keeps its own colours, and stays upright.
export const cocoon = defineStyle("cocoon", { image: "../art/cocoon.svg", radius: 11, size: 40, points: "none" });

export const bell = defineSound("bell", "../sounds/bell.mp3");
