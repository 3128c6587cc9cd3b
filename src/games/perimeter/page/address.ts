/** `#/defence/loop?faction=lady-luck&sandbox` */
import { suggest } from "../../../api/game.ts";
import { FACTIONS } from "../rules/data/spells.ts";

export const MENU_ADDRESS = "#/defence";

export interface Choices {
  readonly faction: number;
  readonly sandbox: boolean;
}

const SLUGS = FACTIONS.map(({ name }) => name.toLowerCase().replaceAll(" ", "-"));

export function addressOf(map: string, { faction, sandbox }: Choices): string {
  const query = [faction > 0 && `faction=${SLUGS[faction]}`, sandbox && "sandbox"].filter(Boolean).join("&");
  return `${MENU_ADDRESS}/${map}${query && `?${query}`}`;
}

export function isSandbox(query: URLSearchParams): boolean {
  return !["0", "false"].includes(query.get("sandbox") ?? "0");
}

export function factionIn(query: URLSearchParams): number {
  const slug = query.get("faction") ?? SLUGS[0];
  if (!SLUGS.includes(slug)) throw new Error(`There is no faction "${slug}". ${suggest(slug, SLUGS)}`);
  return SLUGS.indexOf(slug);
}
