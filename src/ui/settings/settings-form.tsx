import type { ComponentChildren, VNode } from "preact";
import { playSound } from "../audio/audio.ts";
import { Choice } from "../widgets/choice.tsx";
import { KeysForm, PadForm } from "./bindings-form.tsx";
import { isFullscreen, setFullscreen } from "./fullscreen.ts";
import { changeSettings, type Settings, settings } from "./settings.ts";
import "./settings.css";

type NameOf<T> = { [Name in keyof Settings]-?: T extends Settings[Name] ? Name : never }[keyof Settings];

const ONE_TO_FIVE = ([1, 2, 3, 4, 5] as const).map((value) => ({ value, label: String(value) }));
const RENDERERS = [
  { value: "regl", label: "WebGL" },
  { value: "webgpu", label: "WebGPU" },
] as const;

function Group({ title, note, children }: { title: string; note?: string; children: ComponentChildren }): VNode {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {note && <p class="muted">{note}</p>}
      {children}
    </section>
  );
}

interface SliderProps {
  readonly label: string;
  readonly name: NameOf<number>;
  /** In percent. */
  readonly min?: number;
  readonly max?: number;
  readonly onChange?: () => void;
}

function Slider({ label, name, min = 0, max = 100, onChange }: SliderProps): VNode {
  const percent = Math.round(100 * (settings.value[name] ?? 1));
  return (
    <label class="field slider">
      <span>{label}</span>
      <input
        type="range"
        {...{ min, max, onChange }}
        step={5}
        value={percent}
        aria-valuetext={`${percent}%`}
        onInput={({ currentTarget }) => changeSettings({ [name]: currentTarget.valueAsNumber / 100 })}
      />
      <span class="number muted" aria-hidden="true">
        {percent}%
      </span>
    </label>
  );
}

function Switch({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input type="checkbox" class="switch" checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}

export function SettingsForm(): VNode {
  const { lives, bombs, renderer } = settings.value;
  const toggle = (label: string, name: NameOf<boolean>): VNode => (
    <Switch label={label} on={settings.value[name]} onChange={(on) => changeSettings({ [name]: on })} />
  );
  return (
    <div class="settings">
      <div>
        <Group title="Sound">
          <Slider label="Music volume" name="musicVolume" />
          <Slider label="Effects volume" name="effectsVolume" onChange={() => playSound("powerUp")} />
        </Group>
        <Group
          title="Game"
          note="Lives and bombs count from the next run. History marks a run that changes any of these."
        >
          <Choice label="Lives" options={ONE_TO_FIVE} value={lives} onChange={(lives) => changeSettings({ lives })} />
          <Choice label="Bombs" options={ONE_TO_FIVE} value={bombs} onChange={(bombs) => changeSettings({ bombs })} />
          <Slider label="Game speed" name="gameSpeed" min={50} max={150} />
        </Group>
        <Group title="Picture" note="A change of renderer counts from the next run.">
          {document.fullscreenEnabled && <Switch label="Fullscreen" on={isFullscreen.value} onChange={setFullscreen} />}
          <Slider label="Your shots' opacity" name="shotOpacity" min={10} />
          <Slider label="Backdrop opacity" name="backdropOpacity" />
          {toggle("Colour-blind palette", "colorBlind")}
          {toggle("Reduced flashes", "reducedFlashes")}
          {toggle("Reduced shake", "reducedShake")}
          <Choice
            label="Renderer"
            options={RENDERERS}
            value={renderer}
            onChange={(renderer) => changeSettings({ renderer })}
          />
        </Group>
      </div>
      <div>
        <Group
          title="Keys"
          note="Keys go by their place on the keyboard, whatever its layout. Where Esc pauses, so does P."
        >
          <KeysForm />
        </Group>
        <Group title="Gamepad" note="Raise the dead zone if the ship drifts by itself.">
          <Slider label="Dead zone" name="deadZone" max={80} />
          <PadForm />
        </Group>
      </div>
    </div>
  );
}
