// The tutorial and embed.html import this module. They have no start screen on which to offer an update.
import { keepOffline, takeWaitingUpdate, watch } from "./offline.js";

/** Stores the site for offline use, and reloads the page for an update unless the reader has touched the page. */
export function followUpdates() {
  let hasBegun = false;
  const begin = () => {
    hasBegun = true;
  };
  for (const type of ["pointerdown", "click", "keydown", "wheel"]) addEventListener(type, begin, true);
  watch(async (news) => {
    if (news === "update" && !hasBegun && (await takeWaitingUpdate()) && !hasBegun) location.reload();
  });
  keepOffline(import.meta.resolve(BOOT_SCRIPT));
}
