import type { VNode } from "preact";
import type { Session } from "../../../../api/index.ts";
import { Dialog } from "../../../../ui/widgets/dialog.tsx";
import { WINNING_WAVE } from "../../rules/data/waves.ts";
import { orders } from "../../rules/messages.ts";
import { rulesOf } from "../../rules/scenario.ts";
import { CAMPAIGN, type MapId, mapScenario } from "../../rules/shipped.ts";
import { MapPicture } from "../picture.tsx";

interface VictoryProps {
  readonly session: Session;
  readonly name: string;
  readonly faction: number;
  /** The shipped map whose win is being kept, if that is what this is. */
  readonly kept: MapId | undefined;
  readonly onClose: () => void;
}

export function Victory({ session, name, faction, kept, onClose }: VictoryProps): VNode {
  const nextId = kept && CAMPAIGN.includes(kept) ? CAMPAIGN[CAMPAIGN.indexOf(kept) + 1] : undefined;
  const next = nextId && rulesOf(mapScenario(nextId)).map;
  function playOn(): void {
    onClose();
    session.resume();
  }
  function finish(): void {
    onClose();
    session.command(orders.finish());
  }
  return (
    <Dialog title={`${name} is won`} eyebrow={`Wave ${WINNING_WAVE}`} class="victory" onClose={playOn}>
      {next && <MapPicture map={next} faction={faction} />}
      <p class="muted">{next && `${next.name} is now open. `}Play on to see how far you can go: the win stays yours.</p>
      <div class="button-row">
        <button type="button" class="button primary" onClick={playOn}>
          Play on
        </button>
        <button type="button" class="button" onClick={finish}>
          Finish
        </button>
      </div>
    </Dialog>
  );
}
