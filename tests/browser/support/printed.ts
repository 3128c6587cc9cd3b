import { execFileSync } from "node:child_process";

/** The JSON that a program prints. */
export const printedBy = (program, ...args) => JSON.parse(execFileSync(program, args, { encoding: "utf8" }));

/** The first JSON object that a page logs. */
export async function loggedBy(page, url) {
  const result = new Promise((resolve, reject) => {
    page.on("console", (message) => message.text().startsWith("{") && resolve(JSON.parse(message.text())));
    page.on("pageerror", reject);
  });
  await page.goto(url, { timeout: 0 });
  return result;
}
