// Usage: npm run bench -- window-drawing [SECONDS]
import { launchDesktop } from '../tests/support/launch';
import { heading, median, percentile, report } from './report';

const seconds = Number(process.argv[2] ?? 20);
const { app, page, quit } = await launchDesktop();
await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1760, 1000));
await page.getByRole('button', { name: 'Start fight' }).click();

const { width, times } = await page.locator('.ring canvas').evaluate(async (canvas, ms) => {
  const pen = canvas.getContext('2d');
  const paints = [];
  let painted = false;
  const { setTransform } = pen;
  pen.setTransform = (...matrix) => {
    painted = true;
    setTransform.apply(pen, matrix);
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      painted = false;
      callback(now);
      if (!painted) return;
      // Reading a pixel makes the canvas carry out what it has only recorded.
      pen.getImageData(0, 0, 1, 1);
      paints.push(performance.now() - start);
    });
  await new Promise((resolve) => setTimeout(resolve, ms));
  return { width: canvas.width, times: paints };
}, seconds * 1000);
await quit();

heading(`Painting ${times.length} frames of a live fight in the window, ${width} px wide`);
report('median', median(times), 'ms', { atMost: 5 });
report('99th percentile', percentile(times, 0.99), 'ms', { atMost: 16 });
