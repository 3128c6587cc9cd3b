import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../../../../api/index.ts";
import { TOWER_SIZE } from "../../rules/data/towers.ts";
import { describeTower } from "../descriptions.ts";
import { hideTip, showTip } from "../tip.tsx";
import { drawHand } from "./draw-hand.ts";
import type { Hand, Spot } from "./hand.ts";

/** How far from a tower a finger may land and still pick it, in CSS px. */
const FINGER_PX = 24;

interface FieldProps {
  readonly session: Session;
  readonly hand: Hand;
  readonly isPlaying: boolean;
  readonly children: ComponentChildren;
}

/** The picture, and the pointer over it. The hand acts on release, so a finger can slide to the right place first. */
export function Field({ session, hand, isPlaying, children }: FieldProps): VNode {
  const { width, height } = hand.rules.map.field;
  const pressedBy = useRef<number | undefined>(undefined);

  useLayoutEffect(() => {
    session.setOverlay(isPlaying ? (pen) => drawHand(pen, hand) : undefined);
    const redraw = (): void => session.redraw();
    const stops = [hand.held.subscribe(redraw), hand.held.subscribe(hideTip), hand.spot.subscribe(redraw)];
    return () => {
      for (const stop of stops) stop();
      session.setOverlay(undefined);
    };
  }, [session, hand, isPlaying]);

  function spotOf({ clientX, clientY }: PointerEvent): Spot | undefined {
    const spot = session.renderer?.toField(clientX, clientY);
    return spot && spot.x >= 0 && spot.y >= 0 && spot.x <= width && spot.y <= height ? { ...spot } : undefined;
  }

  function follow(event: PointerEvent): void {
    const spot = spotOf(event);
    hand.spot.value = spot;
    const tower = spot && event.pointerType !== "touch" && !hand.held.value && hand.towerAt(spot);
    const { renderer } = session;
    if (tower && renderer) {
      const { x, y: top } = renderer.toClient(tower.x, tower.y - 0.7 * TOWER_SIZE);
      const { y: bottom } = renderer.toClient(tower.x, tower.y + 0.7 * TOWER_SIZE);
      showTip(describeTower(tower), { left: x, right: x, top, bottom });
    } else {
      hideTip();
    }
  }

  function press(event: PointerEvent): void {
    if (event.button === 0) pressedBy.current = event.pointerId;
    follow(event);
  }

  function release(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const spot = spotOf(event);
    if (!spot || !isPlaying || pressedBy.current !== event.pointerId) return;
    pressedBy.current = undefined;
    const slack = event.pointerType === "touch" ? (FINGER_PX * width) / event.currentTarget.clientWidth : 0;
    hand.use(spot, { keep: event.shiftKey, slack });
  }

  function leave(): void {
    pressedBy.current = undefined;
    hand.spot.value = undefined;
    hideTip();
  }

  return (
    <div class="field-frame">
      <div
        class="playfield"
        role="application"
        aria-label="The field. Arrow keys move the hand, and Enter uses it."
        style={{ "--ratio": width / height }}
        onPointerMove={follow}
        onPointerDown={press}
        onPointerUp={release}
        onPointerLeave={leave}
        onContextMenu={(event) => {
          event.preventDefault();
          // A long touch also asks for the menu, but is only a finger taking its time.
          if (pressedBy.current === undefined) hand.empty();
        }}
      >
        {children}
      </div>
    </div>
  );
}
