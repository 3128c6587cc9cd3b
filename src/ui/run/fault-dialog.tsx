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

interface FaultDialogProps {
  readonly fault: Fault;
  readonly onRetry: () => void;
  readonly remedies?: VNode;
}

export function FaultDialog({ fault, onRetry, remedies }: FaultDialogProps): VNode {
  return (
    <Problem
      title={TITLES[fault.kind]}
      error={fault.explanation}
      onRetry={onRetry}
      remedies={fault.kind === "source" ? remedies : undefined}
    >
      Everything that was saved is safe.
    </Problem>
  );
}
