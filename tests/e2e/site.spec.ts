// The folder for a static host, under a path of its own.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { button, expect, nextDecision, test } from "./support";
import { wholeChromium } from "./support-chromium";

test.use({ launchOptions: wholeChromium });

const PATH = "/club/games/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

/** As many hosts do, it lets everything be cached for a day and sends index.html on to its folder. */
async function serve(folder: string, port = 0) {
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const file = join(folder, path.slice(PATH.length) || "index.html");
    if (path === `${PATH}index.html`)
      response.writeHead(302, { Location: request.url?.replace("index.html", "") }).end();
    else if (!path.startsWith(PATH) || !existsSync(file)) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "Content-Type": TYPES[extname(file)], "Cache-Control": "max-age=86400" })
        .end(readFileSync(file));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { port: (server.address() as AddressInfo).port, stop };
}

test(
  "the site installs, plays with its host gone, and takes up only a whole newer release",
  { tag: "@slow" },
  async ({ page, context }, info) => {
    const folder = info.outputPath("site");
    const publish = (source: string) => execFileSync(process.execPath, ["web/site/build.js", source, folder]);
    const devtools = await context.newCDPSession(page);
    const reopen = async () => {
      await devtools.send("Network.clearBrowserCache");
      await page.reload();
      await nextDecision(page);
    };
    publish("build/sandtable.html");
    let host = await serve(folder);
    try {
      await page.goto(`http://127.0.0.1:${host.port}${PATH}?seed=1&pace=none#/scenario/first-contact`);
      await expect(page.getByLabel("Notices")).toContainText("with no network");
      const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
      // Every test runs in a private window, where nothing may be installed.
      expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
      const { errors, data } = await devtools.send("Page.getAppManifest");
      expect(errors).toEqual([]);
      for (const { src, sizes } of JSON.parse(data ?? "").icons) {
        const png = readFileSync(join(folder, src));
        expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
      }
      await page.evaluate(() => caches.open("another site's"));

      host.stop();
      await button(page, "Begin").click();
      await reopen();
      await button(page, "Hint").click();
      await expect(page.locator(".hint")).toBeVisible();

      const newer = info.outputPath("newer.html");
      writeFileSync(
        newer,
        readFileSync("build/sandtable.html", "utf8").replace('<html lang="en"', "$& data-newer"),
      );
      publish(newer);
      rmSync(join(folder, "icon-512.png"));
      host = await serve(folder, host.port);
      await page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));
      });
      await reopen();
      await expect(page.locator("html")).not.toHaveAttribute("data-newer");

      publish(newer);
      await expect(async () => {
        await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
        await expect(page.getByLabel("Notices")).toContainText("A newer Sandtable", { timeout: 1000 });
      }).toPass();
      host.stop();
      await reopen();
      await expect(page.locator("html")).toHaveAttribute("data-newer");
      expect(await page.evaluate(() => caches.keys())).toEqual([
        "another site's",
        expect.stringMatching(/^sandtable /),
      ]);
    } finally {
      host.stop();
    }
  },
);
