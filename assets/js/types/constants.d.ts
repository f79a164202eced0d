// The build puts these constants in front of the bundles that use them. See fritz/site/building/scripts.py.

/** This holds each language's own name, and its translations of the scripts' messages, by language code. */
declare const LANGUAGES: Record<string, { name: string; messages: Record<string, string> }>;
/** This holds the files under static/ by their plain names. Each path is relative to the bundle. */
declare const STATIC_FILES: Record<string, { path: string; size: number }>;
/** This is Pyodide's lock file, with no packages in it. */
declare const PYODIDE_LOCK: object;
declare const PYODIDE_VERSION: string;
/** These styles give an element its size and colours before anything else has arrived. */
declare const PLACEHOLDER_STYLES: string;
/** This name changes whenever embed.js, or a file that it loads, does. */
declare const EMBED_VERSION: string;
/** This is the address of the bundle of start/boot.js, relative to the bundle that uses it. */
declare const BOOT_SCRIPT: string;
/** This is the address of the bundle of offline/follow-updates.js, relative to the page. */
declare const OFFLINE_SCRIPT: string;
/** The one-file game maps each of its files to an address that starts with this. */
declare const ONE_FILE_ROOT: string;
