// What the build adds to the scripts in this folder.

/** wasm-bindgen's script for the page. Its default export starts the WASM. */
declare const pageBindings: { default(options: { module_or_path: ArrayBuffer }): Promise<unknown> };

/** Only a file that is named by its content has an `integrity`. */
type SiteFile = { path: string; integrity?: string };

/** What the service worker keeps: `files` always, and each of `optional` once it has been wanted. */
declare const SITE: { version: string; files: SiteFile[]; optional: [name: string, file: SiteFile][] };

/** wasm-bindgen's script for the scanner. */
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): void;
  fitted(width: number, height: number): Uint32Array;
  scan(width: number, height: number, rgba: Uint8Array, corners: Float32Array): Uint8Array;
};
