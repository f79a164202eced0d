// These are the objects through which our scripts and fritz/browser/ reach each other.

/** This translates a message, and fills its {places}. */
type Translate = (message: string, places?: Record<string, string | number | null>) => string;

/** This is whatever stopped the start. A StartError has `describe`, and a failed import has `url`. */
type Failure = { message?: string; url?: string; describe?(translate: Translate): string } | undefined;

/** This is what `data-options` on the page's first script holds. */
interface PageOptions {
  singleFile: boolean;
  baseUrl: string;
  largeFiles: string[];
  snapshotWorker: string;
  build: string;
  siteName: string;
  relay: string;
  suggestedRelay: string;
  language: string;
}

/** This returns the address of the current screen, its markup, and the starts of the storage keys that it shows. */
type DescribeScreen = () => [address: string, markup: string, madeFrom: string[]] | undefined;

/** start/early.js makes this object, and Python reads it. start/boot.js adds what loads files and takes updates. */
interface Shell {
  /** Each of the site's storage keys starts with this. */
  prefix: string;
  singleFile: boolean;
  publicUrl: string;
  build: string;
  /** This text differs between any two builds. */
  edition: string;
  siteName: string;
  relay: string;
  suggestedRelay: string;
  /** These are the actions that the player tapped while Python was starting. */
  earlyTaps: string[];
  earlyFields: Record<string, string>;
  showsKeptScreen: boolean;
  languageNames: string[][];
  languageFor(setting: string | undefined): string;
  showLanguage(code: string): void;
  showFirstScreen(): void;
  keepScreens(describe: DescribeScreen): () => void;
  launch(importBoot: () => Promise<typeof import("../start/boot.js")>): Promise<void>;
  /** start/interpreter.js calls this when PyScript asks for Pyodide. */
  loadPyodide?(): Promise<Pyodide>;
}

declare var fritzShell: Shell;
declare var fritzShowLanguage: () => void;

/** This is the Python side of one <fritz-game>. */
interface PythonElement {
  speak(code: string, languageFile: Uint8Array | null): void;
  configure(attributesAsJson: string): void;
  reset(): void;
  close(): void;
  destroy(): void;
}

type MakePythonElement = (
  shell: object,
  container: HTMLElement,
  emit: (name: string, detailAsJson: string) => void,
) => PythonElement;
