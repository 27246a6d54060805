// On a static host the page installs itself, and takes up newer releases. web/site has the rest.
import type { Feature } from "../../shell/features";
import { notify } from "../../shell/notices";

async function install(workers: ServiceWorkerContainer): Promise<void> {
  let installed = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (installed) notify("A newer Sandtable is ready. It takes over when this page is next opened.");
    else notify("Sandtable now works at this address with no network.");
    installed = true;
  });
  const registration = await workers.register("service-worker.js");
  // A tablet keeps a page open for weeks. With no network, the next time will do.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  // In a mere tab, some browsers would put this to the player as a question.
  if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
}

export default {
  start() {
    // Only the site's copy has a manifest. Where a browser forbids the worker, the page still plays online.
    if (document.querySelector("link[rel=manifest]") && "serviceWorker" in navigator)
      install(navigator.serviceWorker).catch(console.warn);
  },
} satisfies Feature;
