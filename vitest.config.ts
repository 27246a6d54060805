import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: "build/vitest",
  // The limits only catch a hang: no test is about time.
  test: {
    include: ["tests/{cli,server,web}/**/*.test.{ts,tsx}"],
    // The default leaves a core idle.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
