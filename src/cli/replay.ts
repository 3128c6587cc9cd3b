import { readFileSync, statSync } from "node:fs";
import type { Command } from "commander";
import { arena } from "../arena/arena.ts";
import { SourceError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { GAME_RULES } from "../games/rules.ts";
import { decodeReplay, MAX_REPLAY_BYTES, replayTooLarge } from "../runtime/replay/codec.ts";
import { ReplayError } from "../runtime/replay/replay.ts";
import { type ReplayResult, verifyReplay } from "../runtime/replay/verify.ts";
import { requireFile } from "./files.ts";
import { loadGames } from "./game-module.ts";
import { addThreadsOption } from "./options.ts";

const OUR_GAMES: readonly Game[] = [arena, ...GAME_RULES.map(({ game }) => game)];

const HELP = `
Exits with 1 if the file is damaged, goes out of sync, or needs rules that this version lacks.
A replay from an earlier release plays by its own rules, and exits with 0, but its hashes are not compared.
With --json it prints {"verified","game","ticks","score","hits","peakBullets","outcome","hash"}.

Examples:
  hailstorm replay best-run.replay
  hailstorm replay run.replay --game ./my-game.js --json`;

function readBytes(file: string): Uint8Array {
  // Deflate adds well under a sixteenth to what it cannot shrink.
  if (statSync(file).size > MAX_REPLAY_BYTES * (17 / 16)) throw replayTooLarge();
  return readFileSync(file);
}

function describe(file: string, result: ReplayResult): string {
  const { verified, game, ticks, outcome, score, hits, peakBullets, hash, speed } = result;
  const rows = { game, outcome, ticks, score, hits, "peak bullets": peakBullets, ...(speed < 1 && { speed }), hash };
  const lines = Object.entries(rows).map(([name, value]) => `  ${name.padEnd(14)}${value}`);
  return [`${file}: ${verified ? "verified" : "not verified"}`, ...lines].join("\n");
}

function run(file: string, games: readonly Game[], threads: number): ReplayResult {
  requireFile(file, "a .replay file");
  let files: Readonly<Record<string, string>> | undefined;
  try {
    const recorded = decodeReplay(readBytes(file));
    if (!games.some(({ id }) => id === recorded.game)) {
      const game = JSON.stringify(recorded.game);
      throw new ReplayError(`this is a replay of the game ${game}. Give that game's module with --game MODULE.`);
    }
    files = recorded.scenario.files;
    return verifyReplay(recorded, games, undefined, { threads });
  } catch (error) {
    if (!(error instanceof SourceError)) throw new Error(`${file}:1:1: ${(error as Error).message}`);
    // The source is the replay's own copy, whatever lies on the disk under that name.
    throw new Error(`${file}:1:1: what this replay holds is faulty.\n${error.explain(files?.[error.place.file])}`);
  }
}

async function replay(file: string, options: { json?: boolean; game?: string; threads: number }): Promise<void> {
  const result = run(file, [...(options.game ? await loadGames(options.game) : []), ...OUR_GAMES], options.threads);
  console.log(options.json ? JSON.stringify(result) : describe(file, result));
  if (result.notice) console.error(`${file}: ${result.notice}`);
  if (result.problem) throw new Error(`${file}:1:1: ${result.problem}`);
}

export function addReplay(program: Command): void {
  addThreadsOption(program.command("replay"))
    .description("run a replay again, and check that it plays out as it was recorded")
    .argument("<file>", "a .replay file")
    .option("--json", "print the result as JSON")
    .option("--game <module>", "a JavaScript module that exports your own game")
    .addHelpText("after", HELP)
    .action(replay);
}
