/** Icons and thumbnails, from the game's own drawing code. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Pen } from "../../../api/game.ts";
import { useShapes } from "../../../ui/widgets/pen-shapes.tsx";
import { CREEPS } from "../rules/data/creeps.ts";
import type { Spell } from "../rules/data/spells.ts";
import type { Form } from "../rules/data/towers.ts";
import { drawBase, drawEmblem } from "../rules/draw/base.ts";
import { FROST, mix, scatter, WHITE } from "../rules/draw/colors.ts";
import { drawIdleCreep } from "../rules/draw/creeps.ts";
import { MOTIFS } from "../rules/draw/motifs.ts";
import { drawRoad, drawRoadSides } from "../rules/draw/road.ts";
import { drawIdleTower } from "../rules/draw/towers.ts";
import type { PerimeterMap } from "../rules/map.ts";
import { FULL_HEALTH } from "../rules/state.ts";
import { SPRITES } from "./art/art.ts";
import { groundOf } from "./art/ground.ts";

function Icon({ subject, radius, draw }: { subject: unknown; radius: number; draw: (pen: Pen) => void }): VNode {
  return (
    <svg class="glyph" viewBox={`${-radius} ${-radius} ${2 * radius} ${2 * radius}`} aria-hidden="true">
      {useShapes(subject, draw, SPRITES)}
    </svg>
  );
}

export function TowerIcon({ form }: { form: Form }): VNode {
  const draw = (pen: Pen): void => {
    pen.disc(0, 0, 30, mix(form.family.color, WHITE, 0.62));
    drawIdleTower(pen, form, 0, 0);
  };
  return <Icon subject={form} radius={31} draw={draw} />;
}

export function SpellIcon({ spell }: { spell: Spell }): VNode {
  return <Icon subject={spell} radius={22} draw={(pen) => MOTIFS[spell.motif](pen, 0, 0, 20, spell.color)} />;
}

export function FactionIcon({ faction }: { faction: number }): VNode {
  return <Icon subject={faction} radius={21} draw={(pen) => drawEmblem(pen, faction, 0, 0, 20, 0)} />;
}

export function CreepIcon({ kind }: { kind: number }): VNode {
  return <Icon subject={kind} radius={Math.max(19, CREEPS[kind].width / 2)} draw={(pen) => drawIdleCreep(pen, kind)} />;
}

/** A few creeps at every waypoint, with fewer layers the nearer they are to the base. */
function sketchSwarm(pen: Pen, { paths, pathWidth }: PerimeterMap): void {
  let seed = 0;
  const near = (at: number): number => at + 0.8 * pathWidth * (scatter(seed++) - 0.5);
  for (const path of paths) {
    path.slice(0, -3).forEach(([x, y], index, shown) => {
      const { color } = CREEPS[Math.floor(6 * (1 - (index + 1) / shown.length))];
      for (let i = 0; i < 5; i++) pen.turned(18 * i).rectangle(near(x), near(y), 36, 36, color);
    });
  }
}

export function MapPicture({ map, faction }: { map: PerimeterMap; faction: number }): VNode {
  const ground = useMemo(() => `data:image/svg+xml,${encodeURIComponent(groundOf(map).svg)}`, [map.name]);
  const { width, height } = map.field;
  const shapes = useShapes(`${map.name}/${faction}`, (pen) => {
    drawRoad(pen, map, 0);
    drawRoadSides(pen, map);
    drawBase(pen, map, faction, FULL_HEALTH, 0);
    for (const { x, y } of map.towers) pen.outline(4 * map.scale).disc(x, y, 12 * map.scale, FROST);
    if (map.swarm) sketchSwarm(pen, map);
  });
  return (
    <svg class="map-picture" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <image href={ground} width={width} height={height} />
      {shapes}
    </svg>
  );
}
