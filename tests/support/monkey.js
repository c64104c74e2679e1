// Gestures chosen at random from what is on the screen.

/** Mulberry32. It is also run in the page, so it refers to nothing outside itself. */
export function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

const CONTROLS = 'button:not(nav *), main a[href^="#"], dialog a[href^="#"], summary, [role=switch], input:is([type=checkbox], [type=radio], [type=range])';
const CELLS = "[role=gridcell]";
const FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file], [readonly])";

const KEYS = [..."1234567890hnpzw", "Shift+Digit3", "Control+z", "Control+y", "Backspace", "Escape", "Space", "Tab", "ArrowUp", "ArrowRight", "Shift+ArrowDown"];
const TEXTS = ["", "3", "-1", "9".repeat(30), "2.5-3", "<b>数独</b>", "1.....2..3.....4", "2027-02-30"];
const WINDOWS = [{ width: 360, height: 640 }, { width: 844, height: 390 }, { width: 1280, height: 800 }];

/** Runs in the page. Scrolls to one of the matching elements that can be reached, and tells what and where it is. */
function reach([selector, share]) {
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  const all = [...scope.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }) && !it.disabled);
  const element = all[Math.floor(share * all.length)];
  if (!element) return undefined;
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  globalThis.reached = element;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { name: (element.ariaLabel ?? element.textContent).trim().slice(0, 40), x: x + width / 2, y: y + height / 2 };
}

/** Gives a function that makes one gesture, with the keys or `pointer`, and says what it was. */
export function monkey(page, pointer, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const find = (selector) => page.evaluate(reach, [selector, random()]);
  const on = (selector, act) => async () => {
    const target = await find(selector);
    return target && `${(await act(target)) ?? "press"} ${target.name}`;
  };
  const press = async () => {
    const key = pick(KEYS);
    await page.keyboard.press(key);
    return key;
  };
  const drag = async (from) => {
    await pointer.drag(from, { x: from.x + (random() - 0.5) * 250, y: from.y + (random() - 0.5) * 250 });
    return "drag from";
  };
  const write = async () => {
    const text = pick(TEXTS);
    await page.evaluate(() => globalThis.reached.select());
    await page.keyboard.insertText(text);
    return `write "${text}" in`;
  };
  const choose = (share) => {
    const select = globalThis.reached;
    select.selectedIndex = Math.floor(share * select.length);
    for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
    return `choose ${select.value} in`;
  };
  const weighted = [
    [18, on(CONTROLS, pointer.press)],
    [2, on(CONTROLS, (control) => pointer.pressTwice(control).then(() => "press twice"))],
    [6, on(CELLS, (cell) => pointer.press(cell).then(press))],
    [2, on(CELLS, drag)],
    [3, on(FIELDS, write)],
    [2, on("select", () => page.evaluate(choose, random()))],
    [5, press],
    [1, () => page.goBack().then(() => "Back")],
    [1, () => page.reload().then(() => "reload")],
    [1, () => page.setViewportSize(pick(WINDOWS)).then(() => `resize to ${page.viewportSize().width}`)],
  ];
  const gestures = weighted.flatMap(([weight, gesture]) => Array(weight).fill(gesture));
  return async () => {
    for (;;) {
      const done = await pick(gestures)();
      if (done) return done;
    }
  };
}
