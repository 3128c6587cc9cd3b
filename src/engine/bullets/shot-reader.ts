import { Refusal, suggest } from "../errors.ts";
import type { Shot } from "../game.ts";
import { COLORS, FIRST_OWN_STYLE, OWN_COLOR, STYLES } from "../looks.ts";
import { warnOnce } from "../misuse.ts";
import { byField, EDGES, FIELD_NAMES, FIRST_FURTHER_FIELD, type Field, maskOf, ShotField } from "../properties.ts";
import { NAME_OF } from "./values.ts";

const { x: X, y: Y, angle: ANGLE, speed: SPEED, style: STYLE, color: COLOR } = ShotField;
const [ALWAYS_READ] = maskOf([X, Y, ANGLE, SPEED, STYLE]);
const TYPE_OF = byField<Field["type"]>(({ type }) => type, "number");
/** What a game's shot has besides the pattern language's fields. */
const FOR_THE_GAME = -1;
const NUMBER_OF = new Map<string, number>([
  ...Object.entries(ShotField),
  ["friendly", FOR_THE_GAME],
  ["payload", FOR_THE_GAME],
]);

/** From a name to its number. It remembers the last, which is nearly always the next. */
export function numbering(kind: string, entries: readonly (readonly [string, number])[]): (name: string) => number {
  const numbers = new Map(entries);
  let [lastName, lastNumber] = entries[0];
  return (name) => {
    if (name === lastName) return lastNumber;
    const number = numbers.get(name) ?? (kind === "color" ? hexColor(name) : undefined);
    if (number === undefined) {
      throw new Refusal(`There is no ${kind} "${name}". ${suggest(String(name), [...numbers.keys()])}`);
    }
    lastName = name;
    lastNumber = number;
    return number;
  };
}

const hexColor = (text: string): number | undefined =>
  /^#[0-9a-f]{6}$/i.test(text) ? OWN_COLOR + Number.parseInt(text.slice(1), 16) : undefined;

export const numbered = (names: readonly string[], first = 0): [string, number][] =>
  names.map((name, index) => [name, first + index]);

/** Turns a game's shots and values into the engine's numbers. */
export class ShotReader {
  /** The fields of the last shot, as `Spawner.prepare` takes them. */
  given = 0;
  further = 0;
  private readonly style: (name: string) => number;
  private readonly color = numbering("color", numbered(COLORS));
  private readonly edge = numbering("edge", numbered(EDGES));

  constructor(
    private readonly fields: Float64Array,
    private readonly ownStyles: readonly string[],
  ) {
    this.style = numbering("style", [...numbered(STYLES), ...numbered(ownStyles, FIRST_OWN_STYLE)]);
  }

  read(shot: Shot): void {
    const { fields } = this;
    // Looking a field up by name is several times slower than a branch, so the commonest are spelt out.
    fields[X] = shot.x ?? 0;
    fields[Y] = shot.y ?? 0;
    fields[ANGLE] = shot.angle ?? 90;
    fields[SPEED] = shot.speed ?? 1;
    fields[STYLE] = this.style(shot.style ?? "ball");
    this.given = ALWAYS_READ;
    this.further = 0;
    for (const key in shot) {
      if (key === "x" || key === "y" || key === "angle" || key === "speed" || key === "style") continue;
      if (key !== "friendly" && key !== "payload") this.put(key, shot[key as keyof Shot]);
    }
    // A class's getters are no keys.
    if (shot.constructor !== Object) for (const name of FIELD_NAMES) this.put(name, shot[name]);
  }

  /** The engine's number for a value of this field. */
  numberFor(field: number, value: number | string | boolean): number {
    const type = TYPE_OF[field];
    if (type === "boolean") return value ? 1 : 0;
    if (type !== "style" && type !== "color" && type !== "edge") return Number(value);
    if (typeof value === "string") return this[type](value);
    return this.checkedChoice(field, Number(value));
  }

  private put(key: string, value: Shot[keyof Shot]): void {
    if (value === undefined || value === null) return;
    const field = NUMBER_OF.get(key);
    if (field === undefined) {
      warnOnce(`A shot has no field "${key}", so it is ignored. ${suggest(key, [...NUMBER_OF.keys()])}`);
    } else if (field !== FOR_THE_GAME) {
      this.fields[field] = this.numberFor(field, value);
      if (field < FIRST_FURTHER_FIELD) this.given |= 1 << field;
      else this.further |= 1 << (field - FIRST_FURTHER_FIELD);
    }
  }

  private checkedChoice(field: number, value: number): number {
    const isIn = (first: number, count: number): boolean => value >= first && value < first + count;
    const stock = field === STYLE ? STYLES : field === COLOR ? COLORS : EDGES;
    if (isIn(0, stock.length)) return value;
    if (field === STYLE ? isIn(FIRST_OWN_STYLE, this.ownStyles.length) : field === COLOR && isIn(OWN_COLOR, 2 ** 24))
      return value;
    throw new Refusal(`${NAME_OF[field]} is ${value}. Give a name, or a number from 0 to ${stock.length - 1}.`);
  }
}
