/** The styles, sounds and parameters that patterns declare. */
import { SourceError } from "../engine/errors.ts";
import { FIRST_OWN_STYLE } from "../engine/looks.ts";
import {
  eventOfSound,
  MAX_OWN_SOUNDS,
  MAX_OWN_STYLES,
  type NamedFile,
  type OwnStyle,
  type ParamInfo,
} from "../engine/own-art.ts";
import { cutProblem, type MediaKind, mediaProblem, pictureSize } from "./media.ts";
import type { Size } from "./picture-header.ts";
import type { ReadSource } from "./sources.ts";

/** What one pattern declares, with the files that it imports. */
export interface Definitions {
  /** The engine's number for each own style. */
  readonly styles: ReadonlyMap<string, number>;
  /** The kind of event for each own sound. */
  readonly sounds: ReadonlyMap<string, number>;
  readonly params: readonly ParamInfo[];
  readonly files: readonly (OwnStyle | NamedFile)[];
}

/** Things that are told apart by where they are defined, so that a file which many patterns import counts once. */
class Numbered<Item extends NamedFile> {
  readonly items: Item[] = [];
  private readonly indexes = new Map<string, number>();

  constructor(
    private readonly what: string,
    private readonly most: number,
  ) {}

  indexOf(item: Item): number {
    const key = JSON.stringify(item);
    const index = this.indexes.get(key) ?? this.items.push(item) - 1;
    if (index >= this.most) {
      throw new SourceError(item.place, `this passes the limit of ${this.most} own ${this.what}. Define fewer.`);
    }
    this.indexes.set(key, index);
    return index;
  }
}

/** Numbers the own styles and sounds of all the patterns in one world. */
export class ArtNumbers {
  readonly styles = new Numbered<OwnStyle>("styles", MAX_OWN_STYLES);
  readonly sounds = new Numbered<NamedFile>("sounds", MAX_OWN_SOUNDS);

  ofStyle(style: OwnStyle): number {
    return FIRST_OWN_STYLE + this.styles.indexOf(style);
  }

  ofSound(sound: NamedFile): number {
    return eventOfSound(this.sounds.indexOf(sound));
  }
}

/** A picture's size, or what is wrong with a file, or nothing for a good sound. */
function examine(kind: MediaKind, file: string, read: ReadSource): Size | string | undefined {
  try {
    const text = read(file);
    return mediaProblem(kind, file, text) ?? (kind === "picture" ? pictureSize(text) : undefined);
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    return error.problem.replace(/^this file/, () => JSON.stringify(file));
  }
}

/** An error for each picture or sound of a pattern's that is missing, unreadable or too large, at the line that names it. */
export function checkPatternMedia(program: { readonly definitions?: Definitions }, read: ReadSource): SourceError[] {
  // Hundreds of styles may come from one sheet.
  const examined = new Map<string, Size | string | undefined>();
  return (program.definitions?.files ?? []).flatMap((named) => {
    const { file, place } = named;
    if (!examined.has(file)) examined.set(file, examine("radius" in named ? "picture" : "sound", file, read));
    const found = examined.get(file);
    if (typeof found === "string") return [new SourceError(place, found)];
    const problem = found && "radius" in named && cutProblem(found, named);
    return problem ? [new SourceError(place, `${JSON.stringify(file)} ${problem}`)] : [];
  });
}
