import { positions, simulate, stepped } from "./arena.ts";

export const file = (top, rest = "") => `<bulletml>\n<action label="top">${top}</action>\n${rest}</bulletml>`;
export const SHOT = "<fire><bullet/></fire>";
export const down = (speed, inside = "") =>
  `<fire><direction type="absolute">180</direction><speed>${speed}</speed><bullet>${inside}</bullet></fire>`;
export const repeat = (times, body) => `<repeat><times>${times}</times><action>${body}</action></repeat>`;
export const run = (source, ticks = 2, more = {}) => stepped(simulate(source, more), ticks);
export const speeds = (source, more) => positions(run(source, 2, more)).map(([, y]) => y - 160);
