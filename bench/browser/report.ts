import { type Row, ratioRow } from "../report.ts";
import { type BrowserBenchResult, type Measured, OWN_STYLES, type Ratio } from "./results.ts";

function verdict(work: string, ratio: Ratio | undefined): string {
  if (!ratio) return `${work}: no peer to compare with`;
  const outcome = ratio.met ? "met" : "MISSED";
  return `${work}: ${ratio.ratio.toFixed(2)} of ${ratio.peer}'s (target ${ratio.target.toFixed(2)} or less: ${outcome})`;
}

export function formatBrowserBench(result: BrowserBenchResult): string {
  const { sprites, sizePx, width, height, frames, device } = result;
  const row = (name: string, ...cells: string[]): string =>
    name.padEnd(26) + cells.map((cell) => cell.padStart(16)).join("");
  const rows = result.contenders.map((contender) =>
    "skipped" in contender
      ? `${row(contender.name)}skipped: ${contender.skipped}`
      : row(
          `${contender.name} ${contender.version}`,
          contender.mainThreadMs.median.toFixed(3),
          contender.wholeFrameMs.median.toFixed(1),
          String(contender.quads),
          `${contender.pictureDifference.sameTick.toFixed(1)} / ${contender.pictureDifference.otherTick.toFixed(1)}`,
          contender.sameWork ? "yes" : "NO",
        ),
  );
  return [
    `${sprites.toLocaleString("en")} sprites of ${sizePx} px on ${width}×${height}, medians of ${frames} frames, ${result.browser}`,
    `${device.software ? "Software rendering, no GPU" : "GPU"}: ${device.name}`,
    row("", "main thread ms", "whole frame ms", "quads", "picture diff", "same work"),
    ...rows,
    verdict("Main thread", result.mainThread),
    verdict("Whole frame", result.wholeFrame),
    verdict(`Main thread for ${OWN_STYLES} own styles`, result.ownStyles),
  ].join("\n");
}

/** For the table of `npm run bench`. */
export function browserRows(result: BrowserBenchResult): Row[] {
  const { contenders, device, sprites, mainThread, wholeFrame, ownStyles } = result;
  const measured = contenders.filter(
    (contender): contender is Measured => "sameWork" in contender && contender.sameWork,
  );
  const ours = measured.find(({ name }) => name === "hailstorm-regl");
  const scene = `${sprites.toLocaleString("en")} sprites, ${device.software ? "software rendering" : device.name}`;
  const compare = (work: string, time: "mainThreadMs" | "wholeFrameMs", ratio: Ratio | undefined): Row[] =>
    contenders.flatMap((other): Row[] => {
      const label = `${work}, ${scene}: regl ÷ ${other.name}`;
      if (other === ours || other.name === "regl-own-styles") return [];
      if ("skipped" in other) return [{ work: label, skipped: other.skipped }];
      if (!ours || !other.sameWork) return [{ work: label, skipped: "the two did not draw the same picture" }];
      return [
        ratioRow(
          label,
          ours[time].median,
          other[time].median,
          ratio?.peer === other.name ? { atMost: ratio.target } : undefined,
        ),
      ];
    });
  const own = measured.find(({ name }) => name === "regl-own-styles");
  const ownLabel = `main thread, ${scene}: ${OWN_STYLES} own styles and colours ÷ stock`;
  const ownRow: Row =
    own && ours && ownStyles
      ? ratioRow(ownLabel, own.mainThreadMs.median, ours.mainThreadMs.median, { atMost: ownStyles.target })
      : { work: ownLabel, skipped: "the two did not draw the same picture" };
  return [
    ...compare("main thread", "mainThreadMs", mainThread),
    ownRow,
    ...compare("whole frame", "wholeFrameMs", wholeFrame),
  ];
}
