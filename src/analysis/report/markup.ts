/** HTML in which whatever is filled in stays text, unless it is itself `Markup`. */
export class Markup {
  constructor(readonly text: string) {}
}

type Filling = string | number | Markup | false | undefined | readonly Filling[];

function fill(filling: Filling): string {
  if (filling instanceof Markup) return filling.text;
  if (filling === false || filling === undefined) return "";
  if (typeof filling === "object") return filling.map(fill).join("");
  return String(filling).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...fillings: Filling[]): Markup {
  return new Markup(parts.map((part, index) => part.replace(/\n\s+/g, "\n") + fill(fillings[index])).join(""));
}
