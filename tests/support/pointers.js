// A mouse and a finger, which make the same gestures at points of the screen.

export const mouse = (page) => ({
  press: ({ x, y }) => page.mouse.click(x, y),
  pressTwice: ({ x, y }) => page.mouse.dblclick(x, y),
  async drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  },
});

export const finger = (page) => ({
  press: ({ x, y }) => page.touchscreen.tap(x, y),
  async pressTwice(point) {
    await this.press(point);
    await this.press(point);
  },
  async drag(...points) {
    const device = await page.context().newCDPSession(page);
    for (const [place, { x, y }] of points.entries()) {
      await device.send("Input.dispatchTouchEvent", { type: place === 0 ? "touchStart" : "touchMove", touchPoints: [{ x, y }] });
    }
    // Chromium ignores a tap that follows a flick, so the finger comes to rest.
    await page.waitForTimeout(200);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  },
});
