import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { tone } from '../../model-server/wav.ts';

const PRESSES = 20;
/** The speaker has finished, so the page waits for no last syllable. */
const PAUSE_SECONDS = 0.5;
/** It runs in the page, so that the time holds no messages to the browser. */
const STOPWATCH = `addEventListener('pointerup', ({ timeStamp }) => {
  const look = () => {
    if (document.querySelector('textarea').value) window.waited = Math.round(performance.now() - timeStamp);
    else requestAnimationFrame(look);
  };
  look();
}, { capture: true })`;

/** For each press, the milliseconds from letting the button go to the text in the box. */
export async function pushToTalk(executablePath: string, origin: string, seconds: number): Promise<number[]> {
  const folder = mkdtempSync(path.join(tmpdir(), 'ai-dm-bench-'));
  const sound = path.join(folder, 'sound.wav');
  // The pause is in the file, since Chromium's fake microphone need not fall silent at its end.
  writeFileSync(sound, tone(2 * seconds, seconds - PAUSE_SECONDS));
  try {
    await using browser = await chromium.launch({
      executablePath,
      args: [
        '--no-proxy-server',
        '--use-fake-device-for-media-stream',
        `--use-file-for-fake-audio-capture=${sound}%noloop`,
      ],
    });
    const page = await browser.newPage({
      // Waiting for an expression evaluates text, which the page's policy forbids.
      bypassCSP: true,
      permissions: ['microphone'],
      reducedMotion: 'reduce',
      locale: 'en',
    });
    await page.goto(origin);
    for (const name of ['Play', 'Begin the adventure'])
      await page.getByRole('button', { name, exact: true }).click();
    await page.getByRole('button', { name: 'Speak', exact: true }).waitFor();
    await page.evaluate(STOPWATCH);
    const times: number[] = [];
    while (times.length < PRESSES) {
      await page.getByRole('button', { name: 'Speak', exact: true }).hover();
      await page.mouse.down();
      await page.getByText('Recording. Let go to finish.').first().waitFor();
      await sleep(seconds * 1000);
      await page.evaluate('window.waited = 0');
      await page.mouse.up();
      times.push(Number(await (await page.waitForFunction('window.waited')).jsonValue()));
      await page.locator('textarea').fill('');
    }
    return times;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
