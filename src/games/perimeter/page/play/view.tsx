import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { playSound, useMusic } from "../../../../ui/audio/audio.ts";
import type { RunViewProps } from "../../../../ui/run/game-kit.ts";
import { useFrame } from "../../../../ui/run/use-frame.ts";
import { SPELLS_PER_FACTION } from "../../rules/data/spells.ts";
import { WINNING_WAVE } from "../../rules/data/waves.ts";
import { PerimeterEvent } from "../../rules/messages.ts";
import { rulesOf } from "../../rules/scenario.ts";
import { mapIdOf } from "../../rules/shipped.ts";
import { spellIn } from "../../rules/spells.ts";
import { describeEffect } from "../descriptions.ts";
import { useProgress } from "../progress.ts";
import { Tip } from "../tip.tsx";
import { CalloutLayer, Callouts } from "./callouts.tsx";
import { Field } from "./field.tsx";
import { Hand } from "./hand.ts";
import { Hints } from "./hints.tsx";
import { Inspector } from "./inspector.tsx";
import { useKeptProgress, useUnlockNotices } from "./keep-progress.ts";
import { useKeys } from "./keys.ts";
import { Lens } from "./lens.ts";
import { Outlook } from "./outlook.tsx";
import { Shop, Spells } from "./shelves.tsx";
import { Clock, StatusBar } from "./status-bar.tsx";
import { Victory } from "./victory.tsx";
import { WaveButton } from "./wave-button.tsx";
import "../perimeter.css";
import "./layout.css";
import "./panels.css";
import "./compact.css";

export function PerimeterView(props: RunViewProps): VNode {
  const { session, state, scenario, picture, openMenu } = props;
  const earns = props.kept && !props.takenOver;
  const { rules, mapId, callouts, hand, lens } = useMemo(() => {
    const rules = rulesOf(scenario);
    const callouts = new Callouts();
    const hand = new Hand(session, rules, (reason, at) => {
      callouts.say("refusal", reason, at);
      playSound("refuse", at.x / rules.map.field.width);
    });
    return { rules, mapId: mapIdOf(scenario), callouts, hand, lens: new Lens(rules.map) };
  }, [session, scenario]);
  const [hasJustWon, setHasJustWon] = useState(false);
  const progress = useProgress();
  const isLive = state.mode === "play" && !state.loading && state.progress === undefined;
  const isPlaying = isLive && !state.ended;

  const isWin = (kind: number, value: number): boolean =>
    rules.clearsToWin ? kind === PerimeterEvent.mapWon : kind === PerimeterEvent.waveBegan && value === WINNING_WAVE;

  useFrame(session);
  useLayoutEffect(() => () => hand.withdrawOffers(), [hand, isPlaying]);
  useLayoutEffect(() => {
    if (isLive && rules.map.scale > 1) callouts.say("news", "Scroll or pinch to zoom, and drag to look around");
  }, [isLive]);
  useMusic("defence");
  useKeys({ session, hand, lens, openMenu }, isPlaying);
  useKeptProgress(session, rules, mapId, earns && isLive && !rules.sandbox);
  useUnlockNotices(progress?.experience, callouts);
  useLayoutEffect(
    () =>
      session.on("event", (kind, x, y, value) => {
        if (kind === PerimeterEvent.cast) {
          const spell = spellIn(rules, value % SPELLS_PER_FACTION);
          const effect = spell.outcomes[Math.floor(value / SPELLS_PER_FACTION)];
          if (spell.outcomes.length > 1) callouts.say("luck", describeEffect(effect, spell), { x, y });
        } else if (isWin(kind, value) && session.state.mode === "play") {
          session.pause();
          playSound("win");
          setHasJustWon(true);
        } else if (kind === PerimeterEvent.waveBegan && !rules.map.swarm) {
          callouts.say("headline", `Wave ${value}`);
        }
      }),
    [session, rules, callouts],
  );

  const { view } = hand;
  const panel = { hand, view, isPlaying };
  return (
    <div class="perimeter game">
      <StatusBar view={view} rules={rules} experience={progress?.experience ?? 0} />
      {state.mode === "play" && <Clock session={session} openMenu={openMenu} />}
      <Field session={session} hand={hand} lens={lens} isPlaying={isPlaying}>
        {picture}
        <CalloutLayer callouts={callouts} lens={lens} />
        {isPlaying && state.paused && <p class="paused">Paused</p>}
        {isPlaying && earns && !rules.map.swarm && progress?.hasSeenHints === false && <Hints {...panel} />}
      </Field>
      <aside class="panels">
        {state.mode === "play" && <WaveButton {...panel} />}
        <Shop {...panel} />
        <Spells {...panel} />
        <Inspector {...panel} />
        <Outlook {...panel} session={session} />
      </aside>
      <Tip />
      {hasJustWon && isPlaying && (
        <Victory session={session} scenario={scenario} isKept={earns} onClose={() => setHasJustWon(false)} />
      )}
    </div>
  );
}
