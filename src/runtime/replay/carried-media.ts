/** Which of a scenario's pictures and sounds a replay file carries. */
import type { Scenario } from "../../engine/game.ts";
import { fitMedia, isMediaFile, LEFT_OUT, mediaKind } from "../../script/media.ts";

type Files = NonNullable<Scenario["files"]>;

/** Music is the audio that no pattern names: a pattern must write its sounds' paths out. */
function findMusic(files: Files): Set<string> {
  const paths = Object.keys(files);
  const scripts = paths.filter((path) => /\.[cm]?[jt]s$/i.test(path)).map((path) => files[path]);
  const isNamed = (name: string): boolean => scripts.some((script) => script.includes(name));
  return new Set(paths.filter((path) => mediaKind(path) === "sound" && !isNamed(path.replace(/^.*\//, ""))));
}

const mapFiles = (files: Files, keeps: (path: string) => boolean): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, keeps(path) ? text : LEFT_OUT]));

/** With every picture and sound marked as left out. */
export const withoutMedia = (files: Files): Files => mapFiles(files, (path) => !isMediaFile(path));

/** With no music, and with as many pictures and sounds as `spareBytes` hold. The rest are marked as left out. */
export function withMediaThatFits(files: Files, spareBytes: number): Files {
  const music = findMusic(files);
  const leftOut = new Set(
    fitMedia(
      mapFiles(files, (path) => !music.has(path)),
      spareBytes,
    ).leftOut,
  );
  return mapFiles(files, (path) => !music.has(path) && !leftOut.has(path));
}
