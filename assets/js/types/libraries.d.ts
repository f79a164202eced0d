// These are the parts of other people's libraries, and of some browsers, that our scripts use.

declare module "idiomorph" {
  interface Options {
    morphStyle: "innerHTML" | "outerHTML";
    restoreFocus: boolean;
    callbacks: {
      beforeNodeMorphed(old: Node, fresh: Node): boolean;
      beforeAttributeUpdated(name: string, element: Element): boolean;
    };
  }
  export const Idiomorph: { morph(element: Element, content: Node | string, options: Options): void };
}

interface Pyodide {
  runPython(code: string): unknown;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  runPythonAsync(code: string): Promise<unknown>;
  pyimport(name: "fritz.browser.element"): { Element: MakePythonElement };
}

interface EmscriptenSettings {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}

interface SnapshotOptions {
  _makeSnapshot?: boolean;
  _loadSnapshot?: ArrayBuffer;
}

interface PyodideOptions extends SnapshotOptions {
  indexURL: string;
  stdLibURL: string;
  lockFileContents: object;
  createPyodideModule(settings: EmscriptenSettings): Promise<object>;
}

interface MqttClient {
  on(event: "error" | "close" | "connect", listener: () => void): void;
  on(event: "message", listener: (topic: string, message: Uint8Array, packet: { retain: boolean }) => void): void;
  subscribe(topic: string, done: (error: Error | null) => void): void;
  publish(topic: string, message: string, options: { retain: boolean; properties: object }): void;
  end(force?: boolean): void;
}

interface MqttOptions {
  protocol: "ws";
  createWebsocket(url: string, protocols: string[]): WebSocket;
  clientId: string;
  keepalive: number;
  reconnectPeriod: number;
  resubscribe: boolean;
  protocolVersion: number;
  username: string;
}

/** These are the modules that `script` in runtime/files.js loads, by name. */
interface LateScripts {
  dom: typeof import("../dom/dom.js");
  sound: typeof import("../dom/sound.js");
  relay: typeof import("../remote/relay.js");
  ciphers: typeof import("../remote/ciphers.js");
  qr: object;
  mqtt: { connect(options: MqttOptions): MqttClient };
  pyodide: { loadPyodide(options: PyodideOptions): Promise<Pyodide> };
  "pyodide.asm": { default(settings: EmscriptenSettings): Promise<object> };
  pyscript: { hooks: { main: { onReady: Set<(wrap: { io: { stderr(error: unknown): void } }) => void> } } };
}

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}

interface WindowEventMap {
  beforeinstallprompt: Event & { prompt(): void };
}
