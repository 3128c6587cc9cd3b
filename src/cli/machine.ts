import { arch, availableParallelism, cpus, platform, totalmem } from "node:os";

export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const processor = `${cpus()[0]?.model.trim() ?? "unknown processor"}, ${availableParallelism()} cores`;
  return `${processor}, ${memory}, ${platform()} ${arch()}, Node ${process.versions.node}`;
}
