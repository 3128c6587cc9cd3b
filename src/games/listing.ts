/** What a game tells the command line, the benchmark and the site about itself. */
import type { ComponentType } from "preact";
import type { Game, ReadSource, Scenario, SourceError, World } from "../api/game.ts";
import type { DroppedFiles } from "../ui/files/dropped-files.ts";
import type { GameKit } from "../ui/run/game-kit.ts";
import type { SceneLoader } from "../ui/widgets/router.ts";

/** Where a game's files are read from: a disk, or a drop on the page. */
export interface FileSource {
  readonly read: ReadSource;
  /** The paths of the files that a missing one may be a misspelling of. */
  near?(path: string): readonly string[];
  /** Why `read` gives nothing for a file that may well exist, to follow its name: what is wrong, and what to do. */
  refusal?(path: string): string | undefined;
}

/** The JSON files that people write for a game. */
export interface FileFormat {
  /** What one is called in messages: "level". */
  readonly noun: string;
  /** The address that plays the file given to `hailstorm play`. */
  readonly servedAt: string;
  /** Tells such a file, even a faulty one, from other JSON. */
  recognises(text: string): boolean;
  /** Whether the file stands for its whole folder, as a campaign does. */
  leadsFolder?(text: string): boolean;
  /** Every fault that it finds, unless it throws the first, and the pattern files that it names. */
  check(path: string, source: FileSource): { faults: readonly SourceError[]; patterns: readonly string[] };
  /** The scenario that plays the file, with every file that it needs. */
  collect(path: string, source: FileSource): Scenario;
  /** Only for the format that `hailstorm build` has a site for. */
  titleOf?(scenario: Scenario): string;
}

/** A load for `hailstorm bench`. */
export interface BenchScene {
  readonly name: string;
  readonly game: Game;
  readonly scenario: Scenario;
  /** Ticks until as many bullets die as are born. */
  readonly warmUpTicks: number;
}

/** A wave or a boss's phase, as a run of its own. */
export interface Part {
  readonly title: string;
  readonly kind: "wave" | "phase";
  /** The title of its level. */
  readonly level: string;
  /** Rules in which the player cannot lose, and wins when the part is over. */
  readonly game: Game;
  readonly scenario: Scenario;
  /** The most that it lasts, and how many of those pass before it really begins. */
  readonly ticks: number;
  readonly leadInTicks: number;
}

/** How `stress`, `dodge` and `grade` play a game's files. The hooks are those of `hailstorm/analysis`. */
export interface Trials {
  /** In the order of play. */
  partsOf(scenario: Scenario): Part[];
  buttons(world: World): number;
  prefer(world: World): readonly [x: number, y: number];
  shield(world: World): void;
}

/** The default export of `rules/listing.ts`. It runs in Node, so it imports nothing from `page/`. */
export interface RulesListing {
  readonly game: Game;
  readonly format?: FileFormat;
  readonly trials?: Trials;
  readonly benchScenes?: readonly BenchScene[];
}

/** A line of the main menu. It leads to an address, or opens a dialog. */
export type MenuEntry = { readonly label: string; readonly hint: string } & (
  | { readonly address: string }
  | { readonly Dialog: ComponentType<{ onClose: () => void }> }
);

/** The default export of `page/listing.ts`. Every visitor downloads it, so it imports what is large lazily. */
export interface PageListing {
  /** The `id` of the game's rules. */
  readonly id: string;
  /** Each scene by the first word of its address. */
  readonly routes: Readonly<Record<string, SceneLoader>>;
  readonly menu: readonly MenuEntry[];
  /** The words that the kit's `standing` gives as a run's difficulty, easiest first, for History to sort by. */
  readonly difficulties?: readonly string[];
  loadKit(): Promise<GameKit>;
  /** Goes to the scene for a drop. `own` are the files that the game's `format` recognised, among `all`. */
  open?(own: DroppedFiles, all: DroppedFiles): void;
}
