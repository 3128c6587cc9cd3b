import { expect, test } from "@playwright/test";
import { harnessUrl } from "./harness.ts";
import { Picture } from "./pictures.ts";

/** One page of harness/render.ts for a whole file of tests, each of which fails on any error or graphics warning. */
export function useRenderPage() {
  const complaints = [];
  const shared = {
    page: undefined,
    complaints,
    /** Runs `draw` in the page. It returns a PNG in base 64, or a list of them. */
    async pictures(draw, argument) {
      const pngs = await shared.page.evaluate(draw, argument);
      return Array.isArray(pngs) ? pngs.map((png) => new Picture(png)) : new Picture(pngs);
    },
  };
  test.beforeAll(async ({ browser }) => {
    shared.page = await browser.newPage();
    shared.page.on("pageerror", (error) => complaints.push(error.message));
    shared.page.on("console", (message) => {
      if (!/GPU stall|CONTEXT_LOST_WEBGL|Failed to load resource/.test(message.text())) complaints.push(message.text());
    });
    await shared.page.goto(await harnessUrl("render"));
  });
  test.afterEach(() => expect(complaints.splice(0)).toEqual([]));
  test.afterAll(() => shared.page.close());
  return shared;
}
