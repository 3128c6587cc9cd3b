import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { MAX_RUNS } from "../../engine/limits.ts";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import type { Lab } from "../lab.ts";
import { LabIcon } from "../lab-icon.tsx";
import { LARGEST_SEED } from "../project/project.ts";
import { BulletCard } from "./bullet-card.tsx";
import { FairnessCard } from "./fairness-card.tsx";
import { GradeCard } from "./grade-card.tsx";
import { ParamSliders } from "./param-sliders.tsx";
import { SpeedCard } from "./speed-card.tsx";
import { StressCard } from "./stress-card.tsx";
import { WholeNumber } from "./whole-number.tsx";

const SPANS_IN_SECONDS = [5, 10, 20, 30, 60];
const RANDOM_SEEDS = 9999;

function ScenarioSettings({ lab: { workspace } }: { lab: Lab }): VNode {
  const { rank, seed, copies } = workspace.project.value;
  return (
    <section class="lab-settings" aria-label="Run">
      <label class="rank">
        <span>Rank</span>
        <input
          type="range"
          aria-label="Rank"
          min="0"
          max="1"
          step="0.01"
          value={rank}
          onInput={(event) => workspace.tune({ rank: event.currentTarget.valueAsNumber })}
        />
        <span class="number">{rank.toFixed(2)}</span>
      </label>
      <div>
        <span>Seed</span>
        <WholeNumber
          label="Seed"
          value={seed}
          least={0}
          most={LARGEST_SEED}
          onChange={(seed) => workspace.tune({ seed })}
        />
        <button
          type="button"
          class="lab-tool"
          aria-label="Roll the dice"
          title="Another seed"
          onClick={() => workspace.tune({ seed: 1 + Math.floor(Math.random() * RANDOM_SEEDS) })}
        >
          <LabIcon name="dice" />
        </button>
      </div>
      <div>
        <span>Copies</span>
        <WholeNumber
          label="Copies"
          value={copies}
          least={1}
          most={MAX_RUNS}
          onChange={(copies) => workspace.tune({ copies })}
        />
      </div>
    </section>
  );
}

function Toggle({
  label,
  hint,
  on,
  busy,
}: {
  label: string;
  hint: string;
  on: Signal<boolean>;
  busy?: boolean;
}): VNode {
  return (
    <label class={busy ? "busy" : undefined} title={hint}>
      <input
        type="checkbox"
        checked={on.value}
        onChange={({ currentTarget }) => {
          on.value = currentTarget.checked;
        }}
      />
      {label}
    </label>
  );
}

function Overlays({ lab }: { lab: Lab }): VNode {
  const heat = lab.analyses.heat.status.value;
  const wantsHeat = lab.analyses.wantsHeat;
  return (
    <section aria-label="Overlays">
      <h2 class="eyebrow">Show</h2>
      <div class="lab-pairs segments">
        <Toggle label="Hitboxes" hint="What can hit, at its true size" on={lab.showsHitboxes} />
        <Toggle label="Hash cells" hint="The spatial hash, lit by the bullets in each cell" on={lab.showsCells} />
        <Toggle
          label="Heat map"
          hint="How often each place is touched"
          on={wantsHeat}
          busy={heat.state === "running"}
        />
        <Toggle label="Sound" hint="The pattern's sound() calls" on={lab.runner.sounds} />
      </div>
      {heat.state === "failed" && <p class="lab-failure">{heat.message}</p>}
    </section>
  );
}

function AnalysisTools({ lab }: { lab: Lab }): VNode {
  const { analyses, runner } = lab;
  const disabled = runner.running.value === undefined || runner.fault.value !== undefined;
  function stress(): void {
    // The running pattern would take its share of the machine.
    runner.pause();
    void analyses.stress.start();
  }
  return (
    <section aria-label="Analyses">
      <header>
        <h2 class="eyebrow">Analyse</h2>
        <select
          aria-label="Length to analyse"
          value={analyses.ticks.value}
          onChange={({ currentTarget }) => {
            analyses.ticks.value = Number(currentTarget.value);
          }}
        >
          {SPANS_IN_SECONDS.map((seconds) => (
            <option key={seconds} value={seconds * TICKS_PER_SECOND}>
              first {seconds} s
            </option>
          ))}
        </select>
      </header>
      <div class="lab-analyses">
        <button
          type="button"
          class="button small"
          title="Can it be dodged?"
          disabled={disabled}
          onClick={() => analyses.fairness.start()}
        >
          Fairness
        </button>
        <button
          type="button"
          class="button small"
          title="How hard is it for a person?"
          disabled={disabled}
          onClick={() => analyses.grade.start()}
        >
          Grade
        </button>
        <button
          type="button"
          class="button small"
          title="How many copies run at full speed?"
          disabled={disabled}
          onClick={stress}
        >
          Stress
        </button>
      </div>
    </section>
  );
}

export function SidePanel({ lab }: { lab: Lab }): VNode {
  return (
    <aside class="lab-side" aria-label="Tools">
      <ScenarioSettings lab={lab} />
      <ParamSliders lab={lab} />
      <Overlays lab={lab} />
      <AnalysisTools lab={lab} />
      <FairnessCard lab={lab} />
      <GradeCard lab={lab} />
      <StressCard lab={lab} />
      <BulletCard lab={lab} />
      <SpeedCard lab={lab} />
    </aside>
  );
}
