import { MAX_LANES } from "../../engine/bullets/tweens.ts";
import { type Place, SourceError } from "../../engine/errors.ts";
import type { Expression, IrFunction, Program, Site, Statement, Variable } from "../ir.ts";
import {
  binary,
  constant,
  FIRST_ARGUMENT,
  FIRST_COUNTER,
  FIRST_FORMULA_LOCAL,
  helperCall,
  LOOP_INDEX,
  local,
  ownParameters,
  PARAMETERS,
  set,
  VALUE,
  when,
} from "./build.ts";
import { Clock } from "./clock.ts";
import { type Element, readDocument } from "./document.ts";
import {
  changeColor,
  changeScale,
  FADE_PARAMETERS,
  FORGET_LOOKS,
  fadeTask,
  LOOK_REGISTERS,
  looksOf,
  rememberLooks,
} from "./looks.ts";
import {
  accel,
  aim,
  changeDirection,
  changeSpeed,
  DIRECTION,
  type MotionContext,
  rememberDirection,
  rememberSpeed,
  SPEED,
  toAngle,
  WRAP_DIRECTION,
} from "./motion.ts";
import { actionsOf, childNamed, Outline, requiredChild } from "./outline.ts";

const EMPTY_MEMORY = [set(DIRECTION, Number.NaN), set(SPEED, Number.NaN)];
/** The children that mean something, for the elements that are not lists of commands. */
const MEANINGFUL: Readonly<Partial<Record<string, readonly string[]>>> = {
  fire: ["direction", "speed", "sprite", "color", "scale", "bullet", "bulletRef"],
  bullet: ["direction", "speed", "sprite", "color", "scale", "action", "actionRef"],
};

/** JavaScript engines compile a long function in more than linear time, so a longer list of commands is cut up. */
const COMMANDS_PER_FUNCTION = 100;
/** In a file with more elements than this, short code matters more than fast code. */
const MOST_ELEMENTS_TO_INLINE = 5000;

/** Where a command stands. A tail command is the last thing that its function does. */
interface Position {
  readonly tail: boolean;
  readonly repeats: number;
}

class Lowering implements MotionContext {
  readonly horizontal: boolean;
  readonly clock: Expression;
  readonly lane: Expression;
  private readonly time: Clock;
  private readonly functions: IrFunction[] = [];
  /** Functions are lowered from a queue, since a chain of references can be far longer than the stack. */
  private readonly queue: { parameters: number; site: Site; body: () => Statement[] }[] = [];
  private readonly functionIndexes = new Map<object, number>();
  private readonly siteIndexes = new Map<Place, Site>();
  private locals = FIRST_FORMULA_LOCAL;
  private labels = 0;

  constructor(private readonly outline: Outline) {
    this.horizontal = outline.root.type === "horizontal";
    this.time = new Clock(2 + (outline.hasLooks ? LOOK_REGISTERS : 0), outline.lags, outline.tops.length > 1);
    this.clock = this.time.now;
    this.lane = this.time.lane;
  }

  lower(): Program {
    const { outline } = this;
    const surplus = outline.tops[MAX_LANES];
    if (surplus)
      throw new SourceError(surplus.place, `there are more top actions than the limit of ${MAX_LANES}. Merge some.`);
    const entries = outline.tops.map((top, index) => this.functionFor({}, top, 0, () => this.topTask(top, index + 1)));
    // Unused definitions are lowered too, so that their mistakes are found.
    for (const definition of outline.definitions) this.definition(definition);
    for (const { parameters, site, body } of this.queue) {
      this.functions.push({ parameters, site, body: body(), locals: this.locals, arrayCells: 0 });
    }
    const { functions } = this;
    const sites = [...this.siteIndexes.keys()];
    const nothing = { globals: outline.hasLooks ? 1 : 0, constants: [], strings: [""] };
    return {
      ...nothing,
      functions,
      entries,
      sites,
      registers: this.time.registers,
      tasksOutlastVanish: true,
      warnings: [...outline.warnings],
    };
  }

  site({ place }: Element): Site {
    const site = this.siteIndexes.get(place) ?? this.siteIndexes.size;
    this.siteIndexes.set(place, site);
    return site;
  }

  evaluate({ formula }: Element, into: Variable): Statement[] {
    if (!formula) return [];
    this.locals = Math.max(this.locals, formula.locals);
    return [...formula.steps, set(into, formula.value)];
  }

  wrapDirection(site: Site): Statement {
    return helperCall(
      this.functionFor(WRAP_DIRECTION, this.outline.root, 0, () => WRAP_DIRECTION),
      [],
      site,
    );
  }

  aim(site: Site): Statement[] {
    if (this.outline.elementCount <= MOST_ELEMENTS_TO_INLINE) return aim(site);
    return [
      helperCall(
        this.functionFor(aim, this.outline.root, 0, () => aim(site)),
        [],
        site,
      ),
    ];
  }

  private get countsLoops(): boolean {
    return this.outline.root.parameters > PARAMETERS;
  }

  /** How many parameters a function for these elements takes. */
  private parametersOf(elements: readonly Element[]): number {
    return this.countsLoops ? PARAMETERS + 1 : elements.reduce((most, { parameters }) => Math.max(most, parameters), 0);
  }

  /** The function for `key`, queued the first time that it is asked for. */
  private functionFor(key: object, element: Element, parameters: number, body: () => Statement[]): number {
    const index = this.functionIndexes.get(key) ?? this.queue.push({ parameters, site: this.site(element), body }) - 1;
    this.functionIndexes.set(key, index);
    return index;
  }

  private definition(element: Element): number {
    return this.functionFor(element, element, this.parametersOf([element]), () => {
      if (element.name === "action") return this.commands(element.children, { tail: true, repeats: 0 });
      return element.name === "fire" ? this.fire(element) : this.bullet(element);
    });
  }

  private topTask(top: Element, lane: number): Statement[] {
    const args = Array.from({ length: this.parametersOf([top]) }, (_, at) => constant(at < PARAMETERS ? 1 : 0));
    const site = this.site(top);
    const call = helperCall(this.definition(top), args, site, this.outline.tops.length === 1);
    return [...EMPTY_MEMORY, ...this.time.onLane(lane, [call], site)];
  }

  private bulletTask(actions: readonly Element[]): Statement[] {
    return actions.reduce(
      (task, action, index) => {
        const tail = index === actions.length - 1;
        const between = tail ? [] : this.time.betweenActions(this.site(action));
        for (const statement of [...this.command(action, { tail, repeats: 0 }), ...between]) task.push(statement);
        return task;
      },
      [...EMPTY_MEMORY],
    );
  }

  private commands(elements: readonly Element[], position: Position): Statement[] {
    if (elements.length > COMMANDS_PER_FUNCTION) return this.inParts(elements, position.tail);
    const last = elements.at(-1);
    const statements = elements.flatMap((element) =>
      this.command(element, { ...position, tail: position.tail && element === last }),
    );
    const lastDecides = last && ["wait", "action", "actionRef", "repeat"].includes(last.name);
    return lastDecides ? statements : statements.concat(this.time.endsBusy());
  }

  private inParts(elements: readonly Element[], tail: boolean): Statement[] {
    const calls: Statement[] = [];
    for (let from = 0; from < elements.length; from += COMMANDS_PER_FUNCTION) {
      const part = elements.slice(from, from + COMMANDS_PER_FUNCTION);
      const position = { tail: tail && from + part.length === elements.length, repeats: 0 };
      const parameters = this.parametersOf(part);
      const callee = this.functionFor(part, part[0], parameters, () => this.commands(part, position));
      calls.push(helperCall(callee, ownParameters(parameters), this.site(part[0]), position.tail));
    }
    return calls;
  }

  private command(element: Element, position: Position): Statement[] {
    const site = this.site(element);
    switch (element.name) {
      case "action":
        if (element.label === undefined) return this.commands(element.children, position);
        return [helperCall(this.definition(element), ownParameters(this.parametersOf([element])), site, position.tail)];
      case "actionRef":
        return this.reference(element, position.tail);
      case "fireRef":
        return this.reference(element, false);
      case "fire":
        return this.fire(element);
      case "bullet":
      case "bulletRef":
        return this.fire({ ...element, name: "fire", children: [element] });
      case "repeat":
        return this.repeat(element, position.repeats);
      case "wait":
        return this.wait(element);
      case "vanish":
        return [{ kind: "vanish", handle: { kind: "context", name: "self" }, site }];
      case "changeDirection":
        return changeDirection(this, element);
      case "changeSpeed":
        return changeSpeed(this, element);
      case "changeScale":
        return changeScale(this, element);
      case "changeColor":
        return changeColor(
          this,
          element,
          this.functionFor(fadeTask, element, FADE_PARAMETERS, () => fadeTask(site)),
        );
      case "accel":
        return accel(this, element);
      default:
        if (element.name !== "times") this.ignore(element);
        return [];
    }
  }

  private ignore({ name, place }: Element): void {
    this.outline.warn(place, `<${name}> does nothing here. Move or remove it.`);
  }

  private wait(element: Element): Statement[] {
    const site = this.site(element);
    const ticks = element.formula?.value;
    if (this.time.isPlain && ticks?.kind === "constant" && ticks.value < 2 ** 53)
      return [{ kind: "wait", ticks, site }];
    return [...this.evaluate(element, VALUE), ...this.time.wait(site, () => this.sleep(element))];
  }

  private sleep(wait: Element): Statement {
    const site = this.site(wait);
    const callee = this.functionFor(this.time, wait, 1, () => this.time.sleepBody(site));
    return helperCall(callee, [VALUE], site);
  }

  private repeat(element: Element, repeats: number): Statement[] {
    const times = requiredChild(element, "times");
    const first = element.children.indexOf(requiredChild(element, "action", "actionRef"));
    for (const skipped of element.children.slice(0, first)) if (skipped !== times) this.ignore(skipped);
    const [left, outerIndex] = [0, 1].map((at) => local(FIRST_COUNTER + 2 * repeats + at));
    const counting = (...statements: Statement[]): Statement[] => (this.countsLoops ? statements : []);
    const label = ++this.labels;
    const body = this.commands(element.children.slice(first), { tail: false, repeats: repeats + 1 });
    body.push(...counting(set(LOOP_INDEX, binary(LOOP_INDEX, "+", 1))));
    body.push(set(left, binary(left, "-", 1)), when(binary(left, ">", 0), [], [{ kind: "break", label }]));
    return [
      ...this.evaluate(times, left),
      set(left, { kind: "count", value: left, what: "times", site: this.site(times) }),
      ...counting(set(outerIndex, LOOP_INDEX), set(LOOP_INDEX, 0)),
      { kind: "loop", label, body, site: this.site(element) },
      ...counting(set(LOOP_INDEX, outerIndex)),
    ];
  }

  private reference(element: Element, tail: boolean): Statement[] {
    const site = this.site(element);
    const target = this.outline.resolve(element);
    if (typeof target === "string") return [{ kind: "fail", message: target, values: [], site }];
    const given = element.children.filter((child) => child.name === "param").slice(0, PARAMETERS);
    const args = Array.from({ length: this.parametersOf([target]) }, (_, at) =>
      at < given.length ? local(FIRST_ARGUMENT + at) : at < PARAMETERS ? constant(1) : LOOP_INDEX,
    );
    return [
      ...given.flatMap((param, at) => this.evaluate(param, local(FIRST_ARGUMENT + at))),
      {
        kind: "call",
        callee: this.definition(target),
        args,
        results: [],
        site,
        tail,
        shallow: target.name !== "action",
      },
    ];
  }

  /** Every value goes through the sequence memory, so the bullet is fired with whatever was remembered last. */
  private remember(element: Element): Statement[] {
    for (const child of element.children) if (!MEANINGFUL[element.name]?.includes(child.name)) this.ignore(child);
    const speed = childNamed(element, "speed");
    const direction = childNamed(element, "direction");
    return [
      ...(speed ? rememberSpeed(this, speed) : []),
      ...(direction ? rememberDirection(this, direction) : []),
      ...rememberLooks(this, element),
    ];
  }

  private fire(fire: Element): Statement[] {
    const inner = requiredChild(fire, "bullet", "bulletRef");
    const bullet = inner.name === "bullet" ? inner : this.outline.resolve(inner);
    if (typeof bullet === "string") return this.reference(inner, false);
    const unsaid = (name: string): boolean => !childNamed(fire, name) && !childNamed(bullet, name);
    return [
      ...(this.outline.hasLooks ? FORGET_LOOKS : []),
      ...this.remember(fire),
      ...(unsaid("speed") ? [set(SPEED, 1)] : []),
      ...(unsaid("direction") ? this.aim(this.site(fire)) : []),
      ...(inner === bullet ? this.bullet(bullet) : this.reference(inner, false)),
    ];
  }

  private bullet(bullet: Element): Statement[] {
    const actions = actionsOf(bullet);
    const parameters = this.parametersOf(actions);
    const callee =
      actions.length > 0
        ? this.functionFor(bullet.children, bullet, parameters, () => this.bulletTask(actions))
        : undefined;
    const fields = { angle: toAngle(DIRECTION), speed: SPEED, ...looksOf(this.outline, bullet) };
    const script = callee === undefined ? undefined : { callee, args: ownParameters(parameters), indexed: false };
    return [...this.remember(bullet), { kind: "shoot", fields, script, site: this.site(bullet) }];
  }
}

export function compileBulletML(file: string, source: string): Program {
  return new Lowering(new Outline(readDocument(file, source))).lower();
}
