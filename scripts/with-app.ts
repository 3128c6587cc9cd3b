import { chromium, type Page, type ViewportSize } from "@playwright/test";
import { startServer } from "../src/cli/server.ts";
import { launchOptions } from "./browsers.mjs";

/** Serves dist/app to a new Chromium for as long as `use` runs. `page.goto` takes a route, such as "#/arena". */
export async function withApp(viewport: ViewportSize, use: (page: Page) => Promise<void>): Promise<void> {
  const server = await startServer({ port: 0, folders: { "/": "dist/app" } });
  const browser = await chromium.launch(launchOptions({ webgpu: true }));
  try {
    const page = await browser.newPage({ viewport, baseURL: server.url });
    page.on("pageerror", (error) => console.error(error));
    page.on("console", (message) => message.type() === "error" && console.error(message.text()));
    await use(page);
  } finally {
    await browser.close();
    server.close();
  }
}
