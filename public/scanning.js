// The browser's side of scanning, for src/scan/browser.rs: the scanner's worker, and the camera.
// It is in the page because the policy lets no script come later.

/* global compiledOnce, optionalFile, startWorker */
/* exported scanning */

const scannerCode = compiledOnce(() => Promise.all([optionalFile("scanner.js"), optionalFile("scanner_bg.wasm")]));

/** @type {(() => void) | undefined} */
let endScan;

const scanning = {
  fetchScanner: scannerCode,

  /**
   * Each scan has a worker to itself, since only ending that can stop it.
   * @param {Blob} picture
   * @param {Float32Array} corners Those of the grid, or none: a view of WASM memory, valid only during the call.
   * @returns {Promise<Uint8Array>} What public/scanner.js makes of it.
   */
  scanPicture(picture, corners) {
    return new Promise((answer, fail) => {
      const { post, terminate } = startWorker(scannerCode(), answer, fail);
      post({ picture, corners: corners.slice() });
      endScan = () => {
        terminate();
        fail();
      };
    });
  },

  stopScanner: () => endScan?.(),

  /** @param {HTMLVideoElement} video It shows the camera for as long as it is in the page. */
  async showCamera(video) {
    const camera = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1920 } });
    const stop = () => camera.getTracks().forEach((track) => track.stop());
    // Leaving the page pauses it.
    Object.assign(video, { srcObject: camera, onpause: stop });
    await (video.isConnected ? video.play().catch(stop) : stop());
  },

  /** @param {HTMLVideoElement} video */
  takePhoto(video) {
    const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
    canvas.getContext("2d")?.drawImage(video, 0, 0);
    return canvas.convertToBlob();
  },

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Uint8Array} rgba As many pixels as it has.
   */
  paintPixels(canvas, rgba) {
    canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), canvas.width), 0, 0);
  },
};
