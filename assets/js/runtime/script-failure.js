import { translator } from "./messages.js";

/**
 * Resolves to the reason why a script does not load, or to "" if it now does.
 * A failed import gives no reason, so this fetches the script again.
 * @param {string} url
 * @param {string} [language]
 */
export async function whyScriptFails(url, language) {
  const _ = translator(language);
  const name = url.split("?")[0].split("/").pop() ?? url;
  const response = await fetch(url, { cache: "reload" }).catch(() => null);
  if (!response) return _("The download of {name} failed. Check your connection.", { name });
  const { ok, status } = response;
  if (!ok) return _("The download of {name} failed: the server answered {status}.", { name, status });
  const type = response.headers.get("content-type") ?? "none";
  if (/(java|ecma)script/i.test(type)) return "";
  return _("The server sends {name} with the wrong content type ({type}). It must be text/javascript.", { name, type });
}
