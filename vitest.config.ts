import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: "build/vitest",
  // The limits only catch a hang: no test is about time.
  test: {
    include: ["tests/{cli,server,web}/**/*.test.{ts,tsx}"],
    // The page uses `toSorted` and its like, which its browsers have and Debian 12's Node 18 lacks.
    setupFiles: "toSorted" in Array.prototype ? [] : ["core-js/stable/array"],
    // The default leaves a core idle.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
