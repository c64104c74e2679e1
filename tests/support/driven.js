// The app through any of the drivers.

import { expect } from "./app.js";

/** Each action first waits for what it needs. */
export function appIn(browser) {
  // While a page is being replaced, a script fails; the next poll tries again.
  const poll = (script, argument) => expect.poll(() => browser.evaluate(script, argument).catch(String));
  const click = (xpath) => expect(() => browser.click(xpath)).toPass({ timeout: 20_000 });
  const line = () =>
    [...document.querySelectorAll("[role=gridcell]")]
      .map((cell) => cell.getAttribute("aria-label").split(", ")[2].replace("empty", "."))
      .join("");
  const messages = () => [...document.querySelectorAll("[role=status], [role=alert]")].map((each) => each.innerText).join(" ").replace(/\s+/g, " ");
  return {
    ...browser,
    poll,
    line: () => browser.evaluate(line),
    expectLine: () => poll(line),
    expectMessages: () => poll(messages),
    press: (name) => click(`//button[normalize-space() = "${name}"]`),
    goTo: (screen) => click(`//nav//a[. = "${screen}"]`),
    follow: (link) => click(`//main//a[normalize-space() = "${link}"]`),
    expectText: () => poll(() => document.body.innerText),
    /** Gives a file to the last field that takes one, since no driver can answer every browser's chooser. */
    async choose(name, bytes) {
      const give = ([name, bytes]) => {
        const [field, transfer] = [[...document.querySelectorAll("input[type=file]:not([capture])")].at(-1), new DataTransfer()];
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        field.files = transfer.files;
        return field.dispatchEvent(new Event("change", { bubbles: true }));
      };
      await poll(give, [name, [...bytes]]).toBe(true);
    },
    pick: (index) => click(`(//*[@role = "gridcell"])[${index + 1}]`),
    async reload() {
      // WebDriver's own refresh goes round the service worker in Firefox.
      await browser.evaluate(() => {
        document.title = "Reloading";
        setTimeout(() => location.reload());
      });
      await poll(() => document.title).toMatch(/ · Nonet/);
    },
  };
}
