// The message that covers the page when it cannot start, or has crashed.

/* global applyUpdate, words */
/* exported halt, showCrash */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Covers the page with a message that offers Reload. Only the first call shows one.
 * @param {string} heading
 * @param {string} advice
 * @param {string} details
 * @param {HTMLElement[]} otherButtons
 */
function halt(heading, advice, details, ...otherButtons) {
  console.error(details);
  if (document.querySelector("dialog.halt")) return;
  const reload = element("button", { className: "button primary", onclick: applyUpdate }, words("start-reload"));
  const dialog = element(
    "dialog",
    { className: "halt", ariaLabel: heading, onclose: () => dialog.showModal() },
    element("div", { role: "alert" }, element("h1", {}, heading), element("p", {}, advice)),
    element("div", { className: "row" }, reload, ...otherButtons),
    element("details", { className: "muted" }, element("summary", {}, words("start-details")), details),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {string} details A panic's message, file and line, or a trap's name. */
function showCrash(details) {
  // A way out, should this screen crash every time.
  const leave = () => {
    history.replaceState(null, "", "#/library");
    applyUpdate();
  };
  const library = element("button", { className: "button", onclick: leave }, words("start-to-library"));
  halt(words("start-crashed"), words("start-crashed-advice"), details, library);
}
