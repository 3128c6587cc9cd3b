import type { VNode } from "preact";
import { cssColor } from "../../analysis/shades.ts";
import type { BulletInfo } from "../../engine/game.ts";
import { COLORS, FIRST_OWN_STYLE, rgbOf, STYLES } from "../../engine/looks.ts";
import { EDGES } from "../../engine/properties.ts";
import type { Lab } from "../lab.ts";
import { PlaceLink } from "./place-link.tsx";
import { ResultCard } from "./result-card.tsx";

const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 2, useGrouping: false });
const SMALL_NUMBER = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** The values that every bullet has, and then those that this one uses. */
function valuesOf(bullet: BulletInfo): [name: string, text: string][] {
  const names = [
    ...(["x", "y", "angle", "speed", "radius"] as const),
    ...(["accel", "turn", "driftX", "driftY", "ax", "ay", "orbit", "spin", "health"] as const).filter(
      (name) => bullet[name] !== 0,
    ),
    ...(["minSpeed", "maxSpeed"] as const).filter((name) => bullet.accel !== 0 && Math.abs(bullet[name]) !== 1000),
    ...(bullet.length > 0 ? (["length", "width"] as const) : []),
    ...(["scale", "alpha"] as const).filter((name) => bullet[name] !== 1),
  ];
  const values = names.map((name): [string, string] => {
    return [name, (Math.abs(bullet[name]) < 0.1 ? SMALL_NUMBER : NUMBER).format(bullet[name])];
  });
  if (bullet.edge !== 0) values.push(["edge", EDGES[bullet.edge]]);
  if (bullet.frozen) values.push(["frozen", "true"]);
  if (bullet.sturdy) values.push(["sturdy", "true"]);
  if (bullet.parent) values.push(["parent", "set"]);
  return values;
}

export function BulletCard({ lab }: { lab: Lab }): VNode {
  const { selected } = lab.readings;
  const bullet = selected.value;
  if (!bullet) return <p class="lab-hint">Click a bullet to see its values, and the line that fired it.</p>;
  const color = cssColor(rgbOf(bullet.color));
  const style = STYLES[bullet.style] ?? lab.runner.session.value?.art.ownStyles?.[bullet.style - FIRST_OWN_STYLE]?.name;
  const title = (
    <>
      <span class="lab-swatch" style={{ color: color }} />
      {COLORS[bullet.color] ?? color} {bullet.length > 0 ? "laser" : style}
    </>
  );
  const clear = (): void => {
    selected.value = undefined;
  };
  return (
    <ResultCard key={bullet.handle} name="Bullet" title={title} onClose={clear}>
      {bullet.firedFrom && (
        <p>
          Fired by <PlaceLink lab={lab} place={bullet.firedFrom} />
          {!bullet.alive && ". Not alive now."}
        </p>
      )}
      <dl class={`lab-values number ${bullet.alive ? "" : "gone"}`}>
        {valuesOf(bullet).map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </ResultCard>
  );
}
