import { expect } from "@playwright/test";
import { expectStat } from "./stats.ts";

/** Fires `count` bullets, on line 3, which stand in a circle round the emitter. */
export const circle = (count, head = "") => `import { rank, ring } from "hailstorm/pattern";${head}
export default function* () {
  ring(${count}, { speed: 0, offset: 100, style: "orb" });
  yield 99999;
}`;

/** The lab's controls, as a user finds them. */
export function labOn(page) {
  const editor = page.getByRole("textbox", { name: "Pattern source" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const lab = {
    editor,
    button,
    alert: page.getByRole("alert"),
    expectBullets: (count) => expectStat(page, ({ bullets }) => bullets).toBe(count),
    expectTick: (wanted) => expectStat(page, ({ tick }) => tick).toBe(wanted),

    async write(text) {
      await editor.focus();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },

    async hashAt(tick) {
      return page.locator(`code[data-tick="${tick}"]`).textContent();
    },

    async goTo(tick) {
      await page.getByRole("spinbutton", { name: "Tick" }).fill(String(tick));
      await page.keyboard.press("Enter");
      return lab.hashAt(tick);
    },

    async clickField(x, y) {
      const box = await page.getByRole("img", { name: "The running pattern" }).boundingBox();
      await page.mouse.click(box.x + (x * box.width) / 480, box.y + (y * box.height) / 640);
    },

    async share({ atTick = false } = {}) {
      await button("Share").click();
      if (atTick) await page.getByRole("checkbox", { name: /Open paused.*moves/ }).check();
      const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toBeHidden();
      return link;
    },

    /** `files` are texts, or arrays of bytes, by name. */
    async drop(files) {
      const dataTransfer = await page.evaluateHandle((contents) => {
        const transfer = new DataTransfer();
        for (const [name, content] of Object.entries(contents)) {
          transfer.items.add(new File([Array.isArray(content) ? new Uint8Array(content) : content], name));
        }
        return transfer;
      }, files);
      await editor.dispatchEvent("drop", { dataTransfer });
    },

    async download(trigger) {
      // By key, since two quick clicks are a double click, which downloads once.
      const [download] = await Promise.all([page.waitForEvent("download"), trigger.press("Enter")]);
      const chunks = await (await download.createReadStream()).toArray();
      return { name: download.suggestedFilename(), bytes: Buffer.concat(chunks) };
    },
  };
  return lab;
}
