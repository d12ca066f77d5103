import { chromium } from "playwright-core";
import { findProgram } from "../../../../tools/config/find-program.js";

const FEATURES_OFF = [
  // Each context would load the address bar's pop-ups and a spare renderer, which cost more than most tests.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "SpareRendererForSitePerProcess",
  // Chromium heeds only the last such list, so these repeat Playwright's own.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];

/** Starts the one Chromium that all test files share. Each page still has a context of its own. */
export default async function setup(): Promise<(() => Promise<void>) | undefined> {
  const executablePath = findProgram(["chromium", "chromium-browser", "google-chrome"], "The browser tests");
  if (!executablePath) return;
  const args = ["--disable-gpu", "--disable-quic", `--disable-features=${FEATURES_OFF.join()}`];
  const server = await chromium.launchServer({ executablePath, args, host: "127.0.0.1" });
  process.env.ARCADE_CHROMIUM = server.wsEndpoint();
  return (): Promise<void> => server.close();
}
