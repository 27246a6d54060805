import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Fails on any error that the page throws or logs. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      // A test may be about a request that fails, which the browser itself logs.
      const request = message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !request) errors.push(message.text());
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const PAGE = new URL("../../build/sandtable.html", import.meta.url).href;

/** Opens the built page from file://, with seeded dice and, unless a pace is given, no animation. */
export async function openPage(page: Page, address = "", { seed = 1, pace = "none" } = {}): Promise<void> {
  await page.goto(`${PAGE}?seed=${seed}&pace=${pace}${address}`);
  await expect(page.locator("h1")).toBeAttached();
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export async function pasteText(page: Page, text: string): Promise<void> {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** Opens a game file and begins it: Red against the computer, or with two people at the screen. */
export async function beginGame(
  page: Page,
  file: string,
  { pair = false, seed = 1, pace = "none" } = {},
): Promise<void> {
  // Any screen takes a paste, and this one has no maps to draw.
  await openPage(page, "#/scenario", { seed, pace });
  await pasteText(page, file);
  if (pair) await page.getByLabel("Two at this screen").check();
  await button(page, "Begin").click();
}

/** Waits until a person has to decide or the end screen is up, and gives the side or null. */
export async function nextDecision(page: Page): Promise<string | null> {
  const found = await page.waitForFunction(() => {
    const side = document.querySelector<HTMLElement>(".game")?.dataset.deciding;
    return side ? { side } : document.querySelector(".end-reason") && { side: null };
  });
  return (await found.jsonValue())?.side ?? null;
}

export async function fromMenu(page: Page, name: string): Promise<void> {
  await page.locator(".menu summary").click();
  await page.locator(".menu-list").getByText(name, { exact: true }).click();
}

/** The game file, by way of the menu. */
export async function savedFile(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, "Save to a file")]);
  const chunks: Buffer[] = [];
  for await (const chunk of await download.createReadStream()) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}

/** The game as the page has autosaved it. */
export const autosave = (page: Page): Promise<string> =>
  page.evaluate(
    () => JSON.parse(localStorage.getItem(`sandtable:game:${location.hash.split("/")[2]}`) ?? "").file,
  );
