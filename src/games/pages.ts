/** The pages of every game in the catalogue. */
import { inCatalogue } from "./catalogue.ts";
import type { PageListing } from "./listing.ts";

export const GAME_PAGES = inCatalogue(
  import.meta.glob<PageListing>("./*/page/listing.ts", { eager: true, import: "default" }),
  "page/listing.ts",
);
