/** The moment that a map is won, and the end of a run. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Scenario } from "../../../../api/game.ts";
import type { Session } from "../../../../api/index.ts";
import { StandardEnding } from "../../../../ui/run/ending.tsx";
import type { EndingProps } from "../../../../ui/run/game-kit.ts";
import { Dialog } from "../../../../ui/widgets/dialog.tsx";
import { navigate } from "../../../../ui/widgets/router.ts";
import { WINNING_WAVE } from "../../rules/data/waves.ts";
import { orders } from "../../rules/messages.ts";
import { rulesOf } from "../../rules/scenario.ts";
import { CAMPAIGN, type MapId, mapIdOf, mapScenario } from "../../rules/shipped.ts";
import { readView } from "../../rules/view.ts";
import { LEAKS_FOR_TWO_STARS } from "../../rules/winning.ts";
import { addressOf } from "../address.ts";
import { Stars } from "../parts.tsx";
import { MapPicture } from "../picture.tsx";

/** Runs that were finished by Next map. They go on from their ending, which comes once they are in History. */
const movingOn = new WeakSet<Session>();

function nextMapOf(scenario: Scenario): MapId | undefined {
  const id = mapIdOf(scenario);
  return id && CAMPAIGN.includes(id) ? CAMPAIGN[CAMPAIGN.indexOf(id) + 1] : undefined;
}

function explainRating(leaked: number): string {
  if (leaked === 0) return "No creep reached the base.";
  const better =
    leaked <= LEAKS_FOR_TWO_STARS ? "Lose none for three stars" : `Lose ${LEAKS_FOR_TWO_STARS} at most for two stars`;
  return `Creeps took ${leaked} health. ${better}.`;
}

interface VictoryProps {
  readonly session: Session;
  readonly scenario: Scenario;
  /** Whether the win goes into the player's records. */
  readonly isKept: boolean;
  readonly onClose: () => void;
}

export function Victory({ session, scenario, isKept, onClose }: VictoryProps): VNode {
  const { map, faction, sandbox } = rulesOf(scenario);
  const { stars, leaked } = readView(session.frame);
  const nextId = nextMapOf(scenario);
  const next = nextId && rulesOf(mapScenario(nextId)).map;
  function playOn(): void {
    onClose();
    session.resume();
  }
  function finish(): void {
    onClose();
    session.command(orders.finish());
  }
  function moveOn(): void {
    movingOn.add(session);
    finish();
  }
  const record = sandbox ? "Sandbox records nothing." : isKept && next ? `${next.name} is now open.` : "";
  return (
    <Dialog sudden title={`${map.name} is won`} eyebrow={`Wave ${WINNING_WAVE}`} class="victory" onClose={playOn}>
      {stars > 0 && (
        <div class="rating">
          <Stars count={stars} />
          <p>{explainRating(leaked)}</p>
        </div>
      )}
      {next && <MapPicture map={next} faction={faction} />}
      <p class="muted">
        {record} Play on to see how far you can go{sandbox ? "." : ": the run counts as won however it ends."}
      </p>
      <div class="button-row">
        {next && (
          <button type="button" class="button primary" onClick={moveOn}>
            Next map
          </button>
        )}
        <button type="button" class={next ? "button" : "button primary"} onClick={playOn}>
          Play on
        </button>
        <button type="button" class="button" onClick={finish}>
          Finish
        </button>
      </div>
    </Dialog>
  );
}

export function PerimeterEnding(props: EndingProps): VNode | null {
  const { session, scenario, won, actions } = props;
  const nextId = won ? nextMapOf(scenario) : undefined;
  const address = nextId && addressOf(nextId, rulesOf(scenario));
  const isMovingOn = address !== undefined && movingOn.has(session);
  useLayoutEffect(() => {
    if (isMovingOn) navigate(address);
  }, []);
  if (isMovingOn) return null;
  // Play again is the first of the usual buttons, and gives way to this one.
  const withNextMap = address ? (
    <div class="button-row onward">
      <a class="button primary" href={address}>
        Next map
      </a>
      {actions}
    </div>
  ) : (
    actions
  );
  return <StandardEnding {...props} actions={withNextMap} />;
}
