import type { VNode } from "preact";
import type { Fault } from "../../runtime/protocol.ts";
import { Problem } from "../widgets/problem.tsx";

const TITLES: Readonly<Record<Fault["kind"], string>> = {
  source: "There is a mistake in a file",
  replay: "This recording cannot be played",
  memory: "There is not enough memory",
  crash: "The game stopped",
  browser: "This browser cannot run the game",
  other: "The game stopped",
};

export function FaultDialog({ fault, onRetry }: { fault: Fault; onRetry: () => void }): VNode {
  return (
    <Problem title={TITLES[fault.kind]} error={fault.explanation} onRetry={onRetry}>
      Everything that was saved is safe.
    </Problem>
  );
}
