// Stands inside the page, for a browser that is too old even to read early.js.
import { tooOld } from "./too-old.js";

if (!window.fritzShell) {
  document.getElementById("boot-cause").textContent = tooOld();
  document.getElementById("boot").hidden = document.getElementById("boot-failure").hidden = false;
}
