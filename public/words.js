// The scripts' sentences, which the build takes from start.ftl. It is ES5, as preflight.js is.

/* exported words */

/** @param {string} id Written out in the call, where the build finds it. */
function words(id) {
  var block = /** @type {HTMLElement} */ (document.getElementById("nonet-words"));
  return /** @type {string} */ (JSON.parse(block.textContent)[id]);
}
