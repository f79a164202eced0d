from fritz.site import pseudo
from fritz.site.catalogues import catalogues

OTHERS = [*(catalogue.code for catalogue in catalogues()), pseudo.CODE]
# The parser is watched, since a page that arrives slowly is painted in parts.
NOTE_WHAT_SHOWS = """window.shown = new Set();
new MutationObserver(() => {
  const heading = document.querySelector("#app .welcome p") ?? document.querySelector("h1");
  if (heading?.textContent && heading.checkVisibility({ visibilityProperty: true })) shown.add(heading.textContent);
}).observe(document, { childList: true, subtree: true, attributes: true })"""
