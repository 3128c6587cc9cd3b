import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../../../../api/index.ts";
import { TOWER_SIZE } from "../../rules/data/towers.ts";
import { describeTower } from "../descriptions.ts";
import { hideTip, showTip } from "../tip.tsx";
import { drawHand } from "./draw-hand.ts";
import { Gestures, placeIn } from "./gestures.ts";
import type { Hand, Spot } from "./hand.ts";
import type { Lens } from "./lens.ts";

/** How far from a tower a press may land and still pick it, in CSS px. */
const SLACK_PX = { touch: 24, mouse: 10 };

type FieldEvent = PointerEvent & { readonly currentTarget: HTMLElement };

interface FieldProps {
  readonly session: Session;
  readonly hand: Hand;
  readonly lens: Lens;
  readonly isPlaying: boolean;
  readonly children: ComponentChildren;
}

function ZoomButtons({ lens }: { lens: Lens }): VNode {
  const buttons = [
    ["Zoom in", "M1 5h4V1h2v4h4v2H7v4H5V7H1z", () => lens.step(1)],
    ["Zoom out", "M1 5h10v2H1z", () => lens.step(-1)],
    [
      "Show the whole field",
      "M1 1h4v1.5H2.5V5H1zM11 1v4H9.5V2.5H7V1zM11 11H7V9.5h2.5V7H11zM1 11V7h1.5v2.5H5V11z",
      () => lens.showAll(),
    ],
  ] as const;
  return (
    <nav class="zoom" aria-label="Zoom">
      {buttons.map(([label, icon, onClick]) => (
        <button key={label} type="button" class="button small" aria-label={label} title={label} onClick={onClick}>
          <svg viewBox="0 0 12 12" aria-hidden="true">
            <path d={icon} />
          </svg>
        </button>
      ))}
    </nav>
  );
}

/** The picture, and the pointer over it. The hand acts on release, so a finger can slide to the right place first. */
export function Field({ session, hand, lens, isPlaying, children }: FieldProps): VNode {
  const { field, scale } = hand.rules.map;
  const gestures = useMemo(() => new Gestures(lens), [lens]);
  const { zoom } = lens.view.value;

  useLayoutEffect(() => lens.view.subscribe((view) => session.configure({ lens: view })), [session, lens]);
  useLayoutEffect(() => {
    session.setOverlay(isPlaying ? (pen) => drawHand(pen, hand) : undefined);
    const redraw = (): void => session.redraw();
    const stops = [hand.held.subscribe(redraw), hand.held.subscribe(hideTip), hand.spot.subscribe(redraw)];
    return () => {
      for (const stop of stops) stop();
      session.setOverlay(undefined);
    };
  }, [session, hand, isPlaying]);

  function spotOf({ currentTarget, clientX, clientY }: FieldEvent): Spot | undefined {
    const { x, y } = placeIn(currentTarget, { x: clientX, y: clientY });
    return x >= 0 && y >= 0 && x <= 1 && y <= 1 ? session.renderer?.toField(clientX, clientY) : undefined;
  }

  function slackOf({ pointerType, currentTarget }: FieldEvent): number {
    return (SLACK_PX[pointerType === "touch" ? "touch" : "mouse"] * field.width) / zoom / currentTarget.clientWidth;
  }

  function follow(event: FieldEvent): void {
    const held = hand.held.value;
    gestures.move(event, held !== undefined && held.kind !== "tower");
    const spot = gestures.isLooking ? undefined : spotOf(event);
    hand.spot.value = spot;
    const tower = spot && event.pointerType !== "touch" && !held && hand.towerAt(spot, slackOf(event));
    const { renderer } = session;
    if (tower && renderer) {
      const { x, y: top } = renderer.toClient(tower.x, tower.y - 0.7 * TOWER_SIZE);
      const { y: bottom } = renderer.toClient(tower.x, tower.y + 0.7 * TOWER_SIZE);
      showTip(describeTower(tower), { left: x, right: x, top, bottom });
    } else {
      hideTip();
    }
  }

  function press(event: FieldEvent): void {
    if (event.button <= 1) gestures.press(event);
    follow(event);
  }

  function release(event: FieldEvent): void {
    const spot = spotOf(event);
    if (gestures.release(event) && spot && isPlaying) hand.use(spot, { keep: event.shiftKey, slack: slackOf(event) });
  }

  function leave(event: FieldEvent): void {
    gestures.release(event);
    hand.spot.value = undefined;
    hideTip();
  }

  return (
    <div class="field-frame" style={{ "--ratio": field.width / field.height }}>
      <div
        class="playfield"
        role="application"
        aria-label="The field. Arrow keys move the hand, and Enter uses it. Plus and minus zoom."
        onPointerMove={follow}
        onPointerDown={press}
        onPointerUp={release}
        onPointerLeave={leave}
        onWheel={(event) => gestures.turnWheel(event)}
        onContextMenu={(event) => {
          event.preventDefault();
          // A long touch also asks for the menu, but is only a finger taking its time.
          if (!gestures.isPressed) hand.empty();
        }}
      >
        {children}
      </div>
      {(scale > 1 || zoom > 1) && <ZoomButtons lens={lens} />}
    </div>
  );
}
