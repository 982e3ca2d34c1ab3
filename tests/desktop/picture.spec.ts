import { expect, resize, shot, test } from '../support/desktop';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const picture = (page) => page.locator('.game-canvas').evaluate((canvas) => canvas.toDataURL());

test("the picture has one pixel for each of the display's, at any size and density", async ({ launch }) => {
  const { app, page } = await launch();
  await press(page, 'Start fight');
  await press(page, 'Pause');
  const mismatch = () =>
    page.locator('.game-canvas').evaluate((canvas) => {
      const { width, height } = canvas.getBoundingClientRect();
      return Math.max(
        Math.abs(canvas.width - width * devicePixelRatio),
        Math.abs(canvas.height - height * devicePixelRatio),
      );
    });
  for (const [width, height, zoom] of [
    [960, 640, 1],
    [1500, 1000, 1.25],
    [1900, 1190, 2],
  ]) {
    await resize(app, width, height);
    await app.evaluate(
      ({ BrowserWindow }, factor) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(factor),
      zoom,
    );
    await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(zoom);
    await expect.poll(mismatch).toBeLessThanOrEqual(1.5);
  }
});

test('the waiting fighters move, unless motion is reduced', async ({ launch }) => {
  const { page } = await launch();
  const movesSoon = async () => {
    const before = await picture(page);
    await page.waitForTimeout(400);
    return (await picture(page)) !== before;
  };
  await expect.poll(movesSoon).toBe(true);
  await shot(page, 'picture-idle');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(movesSoon).toBe(false);
  expect(await movesSoon()).toBe(false);
});

test('a fight is heard at the chosen volume, and muting lets go of the device', async ({ launch }) => {
  const { page, invoke } = await launch({ settings: { volume: 0.5 } });
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        window.output = {
          master: this,
          meter: connect.call(this, new AnalyserNode(this.context, { fftSize: 32_768 })),
        };
      }
      return connect.call(this, target);
    };
  });
  const peak = () =>
    page.evaluate(() => {
      const samples = new Float32Array(32_768);
      window.output?.meter.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  const gain = () => page.evaluate(() => window.output.master.gain.value);

  await press(page, 'Start fight');
  await expect.poll(peak).toBeGreaterThan(0.01);
  expect(await gain()).toBe(0.25);
  await shot(page, 'picture-fight');
  await invoke('system.updateSettings', { volume: 1 });
  await expect.poll(gain).toBe(1);
  await press(page, 'Mute');
  await expect.poll(() => page.evaluate(() => window.output.master.context.state)).toBe('closed');
});
