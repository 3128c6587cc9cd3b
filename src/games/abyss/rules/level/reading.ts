/** What is gathered while a game's files are read: its patterns, its pictures, and every fault. */
import {
  closest,
  mediaNameProblem,
  mediaProblem,
  pictureSize,
  resolvePath,
  type ScenarioImage,
  SourceError,
} from "../../../../api/game.ts";
import type { JsonDocument, JsonPath } from "../../../json/document.ts";
import type { FileSource } from "../../../listing.ts";
import { STOCK_IMAGES } from "../sprites.ts";
import type { Size } from "./content.ts";

/** The width and height of each picture, by path. */
export type Sizes = Record<string, readonly [number, number]>;

/** A place in a level file. */
export interface Spot {
  readonly document: JsonDocument;
  readonly path: JsonPath;
}

export const within = ({ document, path }: Spot, ...steps: JsonPath): Spot => ({ document, path: [...path, ...steps] });
export const faultAt = ({ document, path }: Spot, problem: string): SourceError => document.fault(path, problem);

const MAX_IMAGES = 4096;
const MOST_FAULTS = 100;
const STAND_IN_PX = 48;
const ADDRESS = /^([a-z][a-z\d+.-]*:|[/\\]{2})/i;
const ABSOLUTE = /^[/\\]./;
const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export class Reading {
  readonly faults: SourceError[] = [];
  readonly images: ScenarioImage[] = [];
  readonly sizes: Sizes = Object.create(null);
  /** In all levels, with their copies. */
  actions = 0;
  private readonly imageNumbers = new Map<string, number>();
  private readonly checkedMedia = new Set<string>();

  /** With `knownSizes`, pictures and music are not checked and need not be there: a run plays the same without them. */
  constructor(
    readonly files: FileSource,
    private readonly knownSizes?: Readonly<Sizes>,
    readonly patterns: string[] = [],
  ) {}

  /** Notes the fault that `read` throws, so that reading can go on and find the next. */
  attempt<T>(read: () => T): T | undefined {
    if (this.faults.length >= MOST_FAULTS) return undefined;
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      this.faults.push(error);
      return undefined;
    }
  }

  /** Reads the file that is named at this spot. */
  follow(spot: Spot, name: string, kind: string): { file: string; text: string } {
    const file = resolvePath(spot.document.file, name);
    const text = ADDRESS.test(name) ? undefined : this.read(spot, name, file);
    if (text === undefined) throw faultAt(spot, this.whyMissing(name, file, kind));
    return { file, text };
  }

  /** The pattern's index in `patterns`. */
  pattern(spot: Spot, name: string): number {
    const known = this.patterns.indexOf(resolvePath(spot.document.file, name));
    if (known >= 0) return known;
    const { file } = this.follow(spot, name, "pattern");
    if (/\.(m?[jt]s|xml)$/i.test(file)) return this.patterns.push(file) - 1;
    throw faultAt(spot, `"${name}" is not a pattern. Name a .js, a .ts or an .xml file.`);
  }

  /** The path of a picture or of music that is fit for use. */
  media(spot: Spot, name: string, kind: "picture" | "sound"): string {
    const file = resolvePath(spot.document.file, name);
    if (this.knownSizes || this.checkedMedia.has(`${kind} ${file}`)) return file;
    const misnamed =
      ADDRESS.test(name) || ABSOLUTE.test(name) ? this.whyMissing(name, file, kind) : mediaNameProblem(kind, name);
    const problem = misnamed ?? mediaProblem(kind, name, this.follow(spot, name, kind).text);
    if (problem) throw faultAt(spot, problem);
    this.checkedMedia.add(`${kind} ${file}`);
    return file;
  }

  /** Undefined only for a picture that a run has lost, with no note of its size. */
  measure(file: string): Size | undefined {
    let size = this.sizes[file];
    if (!size && this.knownSizes && Object.hasOwn(this.knownSizes, file)) size = this.knownSizes[file];
    if (!size) {
      const text = this.files.read(file);
      const measured = text === undefined ? undefined : pictureSize(text);
      if (!measured) return undefined;
      size = [measured.width, measured.height];
    }
    this.sizes[file] = size;
    return { width: size[0], height: size[1] };
  }

  sizeOf(file: string): Size {
    return this.measure(file) ?? { width: STAND_IN_PX, height: STAND_IN_PX };
  }

  /** The number that `pen.image` knows this picture by. */
  image(spot: Spot, image: ScenarioImage): number {
    const key = JSON.stringify(image);
    const known = this.imageNumbers.get(key);
    if (known !== undefined) return known;
    if (this.images.length === MAX_IMAGES) {
      throw faultAt(spot, `the game is over the limit of ${MAX_IMAGES} frames of sprites and backdrops. Use fewer.`);
    }
    const number = STOCK_IMAGES + this.images.push(image) - 1;
    this.imageNumbers.set(key, number);
    return number;
  }

  /** A file that is too large, or closed to us, is a fault of the line that asks for it. */
  private read(spot: Spot, name: string, file: string): string | undefined {
    try {
      return this.files.read(file);
    } catch (error) {
      throw error instanceof SourceError
        ? faultAt(
            spot,
            error.problem.replace(/^this file/, () => `"${name}"`),
          )
        : error;
    }
  }

  private whyMissing(name: string, file: string, kind: string): string {
    if (ADDRESS.test(name) || ABSOLUTE.test(name)) {
      const what = /^([a-z][a-z\d+.-]+:|\/\/)/i.test(name) ? "an address" : "an absolute path";
      return `"${name.slice(0, 200)}" is ${what}, and a level uses only its project's files. Copy the file into the project, and give its path from this file's folder.`;
    }
    const refusal = this.files.refusal?.(file);
    if (refusal) return `"${name}" ${refusal}`;
    const folder = file.slice(0, -baseName(file).length);
    const neighbours = (this.files.near?.(file) ?? []).filter((other) => other === folder + baseName(other));
    const guess = closest(baseName(file), neighbours.map(baseName));
    const fix = guess
      ? `Did you mean "${name.replace(/[^/\\]*$/, () => guess)}"?`
      : "Add it, or correct the path, which starts from this file's folder.";
    return `there is no ${kind} file "${name}". ${fix}`;
  }
}
