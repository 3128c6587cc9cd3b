import { dropAt } from "../../../ui/files/dropped-files.ts";
import type { PageListing } from "../../listing.ts";

const ADDRESS = "#/defence";

export default {
  id: "defence",
  routes: { defence: async () => (await import("./perimeter-scene.tsx")).PerimeterScene },
  menu: [{ label: "Tower defence", hint: "Hold the Perimeter", address: ADDRESS }],
  loadKit: async () => (await import("./kit.ts")).perimeterKit,
  open: (maps) => dropAt(ADDRESS, maps),
} satisfies PageListing;
