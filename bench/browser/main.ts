// Usage: node scripts/run.mjs bench/browser/main.ts [--sprites N] [--frames N] [--size 4|8|16] [--against NAME...] [--json]
import { Command, InvalidArgumentError, Option } from "commander";
import { formatBrowserBench } from "./report.ts";
import { type BrowserBenchOptions, CONTENDERS, SIZES_PX } from "./results.ts";
import { runBrowserBench } from "./run.ts";

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1.");
  return Number(text);
}

const { json, size, ...options } = new Command("bench/browser/main.ts")
  .option("--sprites <n>", "how many sprites to draw (default: 100000)", count)
  .option("--frames <n>", "timed frames for each contender (default: 30)", count)
  .addOption(new Option("--size <px>", "the side of a sprite (default: 8)").choices(SIZES_PX.map(String)))
  .addOption(new Option("--against <names...>", "those to race against our regl (default: all)").choices(CONTENDERS))
  .option("--json", "print the results as JSON")
  .parse()
  .opts<BrowserBenchOptions & { json?: boolean; size?: string }>();
const result = await runBrowserBench({ ...options, sizePx: SIZES_PX.find((px) => String(px) === size) });
console.log(json ? JSON.stringify(result, null, 2) : formatBrowserBench(result));
