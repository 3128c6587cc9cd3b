/** A player's first game shows, in three steps, how to fly, how to focus, and what can be hit. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { type Pen, rulesVersion } from "../../../api/game.ts";
import { Header, type Session, TICKS_PER_SECOND } from "../../../api/index.ts";
import { defineStore } from "../../../ui/storage/store.ts";
import { useAsync } from "../../../ui/widgets/use-async.ts";
import { Key } from "./key-guide.tsx";
import "./lesson.css";

const lessonStore = defineStore({ name: "lessons", title: "lessons", version: 1, schema: v.boolean() });
const KEY = "focus";

const STEPS = ["fly", "focus", "hitbox"] as const;
/** A step gives way when it is done, but stays long enough to be read, and never outstays its welcome. */
const SECONDS = { fly: { least: 2, most: 5 }, focus: { least: 1, most: 10 }, hitbox: { least: 6, most: 6 } };
const FLOWN_PX = 40;

const WORDS: Readonly<Record<(typeof STEPS)[number], () => VNode>> = {
  fly: () => (
    <>
      <strong class="with-keys">
        <Key action="left" />
        <Key action="up" />
        <Key action="down" />
        <Key action="right" /> to move, hold <Key action="fire" /> to fire
      </strong>
      <strong class="with-touch">Drag anywhere to move</strong>
      <span class="with-touch">Your finger need not cover the ship.</span>
    </>
  ),
  focus: () => (
    <>
      <strong class="with-keys">
        Hold <Key action="focus" /> to Focus
      </strong>
      <strong class="with-touch">Hold the Focus button</strong>
      <span>You slow down for tight gaps, and see your hitbox.</span>
    </>
  ),
  hitbox: () => (
    <>
      <strong>This dot is your hitbox</strong>
      <span>Only the dot can be hit. Bullets pass through the rest of the ship.</span>
    </>
  ),
};

function pointAtHitbox({ frame: { header }, tick }: Session, pen: Pen): void {
  const x = header[Header.playerX];
  const y = header[Header.playerY];
  const closing = (tick % 50) / 50;
  pen
    .alpha(closing)
    .outline(2)
    .disc(x, y, 8 + 46 * (1 - closing), 0xffd772);
  pen.disc(x, y, 4.5, 0xe01848);
  pen.disc(x, y, 2.5, 0xffffff);
}

interface LessonProps {
  readonly session: Session;
  readonly tick: number;
}

function Steps({ session, tick }: LessonProps): VNode | null {
  const { header } = session.frame;
  const now = { tick, x: header[Header.playerX], y: header[Header.playerY] };
  const began = useRef(now);
  const [number, setNumber] = useState(0);
  const step = STEPS.at(number);

  useLayoutEffect(() => {
    if (!step) return;
    const seconds = (now.tick - began.current.tick) / TICKS_PER_SECOND;
    const flown = Math.hypot(now.x - began.current.x, now.y - began.current.y) > FLOWN_PX;
    const done = step === "fly" ? flown : session.global("focus") === 1;
    if (seconds < SECONDS[step][done ? "least" : "most"]) return;
    began.current = now;
    setNumber(number + 1);
  });
  useLayoutEffect(() => {
    if (step !== "hitbox") return;
    lessonStore.put(KEY, true);
    session.setOverlay((pen) => pointAtHitbox(session, pen));
    return () => session.setOverlay(undefined);
  }, [step]);

  if (!step) return null;
  const Words = WORDS[step];
  return (
    <p key={step} class="lesson" role="note">
      <Words />
    </p>
  );
}

/** Render it with each frame of a game that is kept. It shows nothing to a player who has been through it. */
export function Lesson({ session, tick }: LessonProps): VNode | null {
  const taught = useAsync(() => lessonStore.get(KEY), []);
  const isOldRun = rulesVersion(session.header?.scenario ?? {}) < 2;
  return taught.state === "done" && !taught.value && !isOldRun ? <Steps session={session} tick={tick} /> : null;
}
