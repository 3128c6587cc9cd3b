/** Phones, and real touch events from several fingers. Use them with `test.use({ hasTouch: true, isMobile: true })`. */
import { expect } from "@playwright/test";

export const PHONES = [
  { width: 375, height: 667 },
  { width: 390, height: 720 },
  { width: 667, height: 280 },
  { width: 802, height: 293 },
  { width: 844, height: 345 },
];

async function pointOf(where) {
  if (!where.boundingBox) return where;
  const { x, y, width, height } = await where.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each finger has a number. `where` is a locator or `{ x, y }`. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const held = new Map();
  const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const place = (type) => async (id, where) => {
    held.set(id, { id, ...(await pointOf(where)) });
    await send(type, [...held.values()]);
  };
  const down = place("touchStart");
  async function up(id) {
    const lifted = held.get(id);
    held.delete(id);
    await send("touchEnd", [lifted]);
  }
  return { down, move: place("touchMove"), up, tap: (id, where) => down(id, where).then(() => up(id)) };
}

/** The controls and headings of the top dialog, or else of the page, that are cut off, out of reach or covered. */
function misfits() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("#app");
  const scrolls = (element, axis) => {
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      const overflows =
        axis === "Y" ? parent.scrollHeight > parent.clientHeight : parent.scrollWidth > parent.clientWidth;
      // Only a strip may scroll sideways, never a whole page or dialog.
      if (axis === "X" && parent.matches("dialog, main")) return false;
      if (overflows && /auto|scroll/.test(getComputedStyle(parent)[`overflow${axis}`])) return true;
    }
    return false;
  };
  return [...scope.querySelectorAll("button, a[href], input, select, h1, h2")].flatMap((element) => {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    if (width < 2 || height < 2 || !element.checkVisibility({ visibilityProperty: true })) return [];
    const name = (element.getAttribute("aria-label") ?? element.textContent) || element.outerHTML;
    if ((left < -1 || right > innerWidth + 1) && !scrolls(element, "X")) return [`${name}: past the side`];
    if (scrolls(element, "Y") || scrolls(element, "X")) return [];
    if (top < -1 || bottom > innerHeight + 1) return [`${name}: past the top or bottom`];
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    return element.matches("h1, h2") || element.contains(hit) || hit?.closest(".notice") ? [] : [`${name}: covered`];
  });
}

export async function expectFits(page) {
  await expect.poll(() => page.evaluate(misfits), { message: JSON.stringify(page.viewportSize()) }).toEqual([]);
}
