/** A handle's fields, and the conversions between the pattern's values and the engine's numbers. */
import type * as Js from "acorn";
import type { Place } from "../../../engine/errors.ts";
import type { Expression } from "../../ir.ts";
import { binary, constant, numberIn, ONE, plus, select } from "../code.ts";
import { firstStringOf } from "../compilation.ts";
import { explainChoice, explainHandleKey, isChoice, isProperty, listChoices } from "../fields.ts";
import { CHOICES, type Choice } from "../library-help.ts";
import { BOOLEAN, HANDLE, NUMBER, type Shape, STRING, type Value } from "../shapes.ts";
import { scalar } from "../values.ts";
import type { Body } from "./body.ts";

function shapeOfField(name: string): Shape {
  if (name === "frozen" || name === "alive") return BOOLEAN;
  if (name === "parent") return HANDLE;
  return name === "tag" || isChoice(name) ? STRING : NUMBER;
}

/** The position of a string among the choices. One that is known only at run time is checked then. */
function choiceIndex(body: Body, choice: Choice, code: Expression, where?: Js.Node | Place): Expression {
  const known = numberIn(code);
  const problem = known !== undefined && explainChoice(choice, body.compilation.strings[known]);
  if (problem) throw body.error(problem, where);
  const [id, first] = [body.pinCode(code), firstStringOf(choice)];
  const beyond = binary(">=", id, constant(first + CHOICES[choice].length));
  body.when(select(binary("<", id, constant(first)), ONE, beyond), () => {
    body.fail(`there is no ${choice} "{0}". ${listChoices(choice)}`, "string", id);
  });
  return plus(id, -first);
}

/** The engine's number for a value given as the field or argument `name`. It changes no variable of the pattern. */
export function toEngine(body: Body, name: string, value: Value, where?: Js.Node | Place): Expression {
  const code = body.expect(value, shapeOfField(name), name, where);
  return isChoice(name) ? choiceIndex(body, name, code, where) : code;
}

export function readField(body: Body, handle: Expression, property: string): Value {
  if (property !== "alive" && !isProperty(property)) throw body.error(explainHandleKey(property));
  const read: Expression = { kind: "read", handle, property, site: body.site() };
  return scalar(shapeOfField(property), isChoice(property) ? plus(read, firstStringOf(property)) : read);
}

export function writeField(body: Body, handle: Expression, property: string, value: Value): void {
  if (!isProperty(property)) throw body.error(explainHandleKey(property));
  body.emit({ kind: "write", handle, property, value: toEngine(body, property, value), site: body.site() });
}
