// This script is inside a sheet to print, and saves its PDFs. An app installed on iOS would show one with no way back.
// A plain `download` attribute will not do: with it Chromium goes past the service worker, and so fails offline.
addEventListener("click", async (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("button.print")) return print(); // For a language whose PDFs have not been made.
  const link = /** @type {HTMLAnchorElement | null} */ (target.closest("a.download"));
  if (!link || event.defaultPrevented) return; // The one file has saved it already.
  event.preventDefault();
  const pdf = await fetch(link.href)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (!pdf) return location.assign(link.href);
  const href = URL.createObjectURL(pdf);
  Object.assign(document.createElement("a"), { href, download: link.getAttribute("href") }).click();
});
