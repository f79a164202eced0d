// Stands inside the one-file game. Turns the files that it carries into blobs, for imports and links to use.
import { gunzip } from "../runtime/gunzip.js";

/** Unpack every file, and map `${inside}/${path}` to it. */
async function unpack(inside) {
  const blobs = new Map();
  const carriers = [...document.querySelectorAll("script[data-path]")];
  await Promise.all(carriers.map(async (carrier) => blobs.set(carrier.dataset.path, await inflate(carrier))));
  const urls = new Map([...blobs].map(([path, blob]) => [path, URL.createObjectURL(blob)]));
  const imports = Object.fromEntries([...urls].map(([path, url]) => [`${inside}/${path}`, url]));
  const map = Object.assign(document.createElement("script"), { type: "importmap" });
  map.textContent = JSON.stringify({ imports });
  document.head.append(map);
  followLinks(document, "");

  async function inflate(carrier) {
    const text = carrier.textContent;
    carrier.remove();
    const packed = Uint8Array.fromBase64?.(text) ?? (await (await fetch(`data:;base64,${text}`)).arrayBuffer());
    const blob = new Blob([packed]);
    const stream = globalThis.DecompressionStream
      ? blob.stream().pipeThrough(new DecompressionStream("gzip"))
      : await gunzip(blob);
    return new Blob([await new Response(stream).arrayBuffer()], { type: carrier.dataset.type });
  }

  /** The path that a relative address means on the page at `from`, or null for any other address. */
  function resolve(address, from) {
    if (/^([a-z][a-z0-9+.-]*:|#|\/)/i.test(address)) return null;
    return new URL(address, `file:///${from}`).pathname.slice(1);
  }

  function followLinks(page, from) {
    page.addEventListener("click", (event) => {
      const link = event.target.closest("a[href]");
      const path = link && resolve(link.getAttribute("href"), from);
      if (path === null) return;
      event.preventDefault();
      if (path.endsWith(".html") && blobs.has(path)) show(path);
      else if (blobs.has(path)) save(path, page);
      else if (page !== document) page.defaultView.close(); // A link back to the game, which is still open.
    });
  }

  function save(path, page) {
    Object.assign(page.createElement("a"), { href: urls.get(path), download: path.split("/").pop() }).click();
  }

  async function show(path) {
    const tab = window.open();
    if (!tab) return;
    const inline = (whole, before, address) => {
      const url = urls.get(resolve(address, path));
      return url ? before + url : whole;
    };
    const html = (await blobs.get(path).text()).replace(/(url\(|src="|<link [^>]*href=")([^")]+)/g, inline);
    tab.document.write(html.replace("<html ", `<html data-game-language="${document.documentElement.lang}" `));
    tab.document.close();
    followLinks(tab.document, path);
  }
}
