// Starts Web Workers, for src/runtime/pool.rs and for scanning.js.

/* global codeFile, translation */
/* exported compiledOnce, spawnWorker, startWorker, workerCode */

/** @typedef {Promise<[string, WebAssembly.Module]>} WorkerCode The address of a script, and its WASM. */

/**
 * A program's code, fetched and compiled once for all its workers. What fails is tried again when it is wanted.
 * @param {() => Promise<[BlobPart, BufferSource]>} fetchBoth Its script, which starts the first message as WASM, and that WASM.
 */
function compiledOnce(fetchBoth) {
  /** @type {WorkerCode | undefined} */
  let code;
  return () => {
    code ??= fetchBoth().then(([script, wasm]) => Promise.all([URL.createObjectURL(new Blob([script], { type: "text/javascript" })), WebAssembly.compile(wasm)]));
    code.catch(() => (code = undefined));
    return code;
  };
}

const workerCode = compiledOnce(() => {
  const start = "\nonmessage = (event) => wasm_bindgen.initSync({ module: event.data });";
  return Promise.all([codeFile("worker.js").then((code) => new Blob([code, start])), codeFile("worker.wasm").then((code) => code.arrayBuffer())]);
});

/**
 * @param {WorkerCode} code
 * @param {(message: Uint8Array) => void} onMessage
 * @param {(neverStarted: boolean) => void} onCrash Hears true if the code could not be fetched or
 *   compiled, and false if the worker crashed.
 */
function startWorker(code, onMessage, onCrash) {
  const started = code.then(([script, module]) => {
    const worker = new Worker(script);
    worker.onmessage = (event) => onMessage(event.data);
    worker.onerror = () => onCrash(false);
    worker.postMessage(module);
    return worker;
  });
  started.catch(() => onCrash(true));
  return {
    /** @param {unknown} message */
    post(message) {
      started.then((worker) => worker.postMessage(message), () => {});
    },
    terminate() {
      started.then((worker) => worker.terminate(), () => {});
    },
  };
}

/**
 * A worker for the core's jobs.
 * @param {(message: Uint8Array) => void} onMessage
 * @param {(neverStarted: boolean) => void} onCrash
 */
function spawnWorker(onMessage, onCrash) {
  const { post, terminate } = startWorker(workerCode(), onMessage, onCrash);
  let told = "";
  return {
    /** @param {Uint8Array} message a view of WASM memory, valid only during the call */
    post(message) {
      // The worker has only English of its own.
      if (told !== translation) post((told = translation));
      post(message.slice());
    },
    terminate,
  };
}
