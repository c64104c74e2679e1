// The scanner's worker. The browser decodes a picture, and crates/worker/src/bin/scanner.rs reads it.
// The build puts wasm-bindgen's script above this line.

/* global wasm_bindgen */

/**
 * The pixels of `picture`, shrunk to what the reader takes.
 * @param {Blob} picture
 */
async function pixelsOf(picture) {
  const whole = await createImageBitmap(picture);
  const [resizeWidth, resizeHeight] = wasm_bindgen.fitted(whole.width, whole.height);
  const shrunk = await createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "high" });
  whole.close();
  const context = new OffscreenCanvas(resizeWidth, resizeHeight).getContext("2d", { willReadFrequently: true });
  context?.drawImage(shrunk, 0, 0);
  return context?.getImageData(0, 0, resizeWidth, resizeHeight);
}

/** @param {MessageEvent<{ picture: Blob, corners: Float32Array }>} event */
async function answer({ data: { picture, corners } }) {
  // With no pixels, the reader says that the file is no picture.
  const { width = 0, height = 0, data = new Uint8ClampedArray() } = (await pixelsOf(picture).catch(() => undefined)) ?? {};
  postMessage(wasm_bindgen.scan(width, height, new Uint8Array(data.buffer), corners));
}

onmessage = ({ data }) => {
  wasm_bindgen.initSync({ module: data });
  // Only an error that is reported reaches the page.
  onmessage = (event) => answer(event).catch(reportError);
};
