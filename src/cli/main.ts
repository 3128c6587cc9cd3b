#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { addBench } from "./bench.ts";
import { addBuild } from "./build/build.ts";
import { addCheck } from "./check.ts";
import { addDodge } from "./dodge/dodge.ts";
import { reportFault } from "./faults.ts";
import { addGrade } from "./grade/grade.ts";
import { addLab } from "./lab.ts";
import { addNew } from "./new.ts";
import { addPlay } from "./play.ts";
import { addReplay } from "./replay.ts";
import { guardStreams } from "./streams.ts";
import { addStress } from "./stress/stress.ts";
import { addTrace } from "./trace.ts";

const program = new Command("hailstorm")
  .description("Make, play, test and ship bullet-hell games and patterns.")
  .version(version)
  .showHelpAfterError("Add --help to see the options.")
  .exitOverride();

addNew(program);
addPlay(program);
addBuild(program);
addLab(program);
addCheck(program);
addTrace(program);
addStress(program);
addDodge(program);
addGrade(program);
addReplay(program);
addBench(program);

guardStreams();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else reportFault(error);
}
