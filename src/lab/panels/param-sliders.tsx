import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ParamInfo } from "../../engine/own-art.ts";
import type { Lab } from "../lab.ts";
import { LabIcon } from "../lab-icon.tsx";
import { rangeOf } from "./param-range.ts";

function Param({ lab, info }: { lab: Lab; info: ParamInfo }): VNode {
  const { name, fallback, place } = info;
  const { params = {} } = lab.workspace.project.value;
  const isSet = Object.hasOwn(params, name);
  const value = isSet ? params[name] : fallback;
  /** Kept as typed, or "1." and "0.0" would be rewritten under the cursor. */
  const [typed, setTyped] = useState<string>();
  function set(to?: number): void {
    const { [name]: _old, ...others } = params;
    if (to === undefined || Number.isFinite(to))
      lab.workspace.tune({ params: to === undefined ? others : { ...others, [name]: to } });
  }
  return (
    <div class="lab-param">
      <button type="button" class="lab-link" title={`Go to line ${place.line}`} onClick={() => lab.reveal(place)}>
        {name}
      </button>
      <input
        type="number"
        class="number"
        aria-label={`Value of ${name}`}
        step="any"
        value={typed ?? value}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          set(currentTarget.valueAsNumber);
        }}
        onBlur={() => setTyped(undefined)}
      />
      <input
        type="range"
        aria-label={name}
        {...rangeOf(info)}
        value={value}
        onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        class="lab-tool"
        aria-label={`Reset ${name}`}
        title={`Back to the pattern's own ${fallback}`}
        disabled={!isSet}
        onClick={() => set()}
      >
        <LabIcon name="restart" />
      </button>
    </div>
  );
}

/** A slider for each name that the pattern gives to `param`. */
export function ParamSliders({ lab }: { lab: Lab }): VNode | null {
  const params = new Map(lab.runner.state.value.params.toReversed().map((info) => [info.name, info]));
  if (params.size === 0 || !lab.runner.running.value) return null;
  return (
    <section aria-label="Parameters">
      <h2 class="eyebrow">Parameters</h2>
      {[...params.values()].reverse().map((info) => (
        <Param key={info.name} lab={lab} info={info} />
      ))}
    </section>
  );
}
