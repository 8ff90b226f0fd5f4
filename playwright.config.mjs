import { defineConfig } from "@playwright/test";

// Every test runs on the built files in dist/. `npm test` builds them and finds the browser.
export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.test.mjs",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  snapshotPathTemplate: "{testDir}/cases/{arg}{ext}",
  updateSnapshots: "none",
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
