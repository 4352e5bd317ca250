import { gzipSync } from 'node:zlib';
import type { Page, Request } from 'playwright-core';

export interface ScriptWeight {
  /** Kilobytes of script files, as they were served. */
  files: number;
  /** The same files with gzip, which is all that a browser takes over plain HTTP. */
  gzipped: number;
  /** Kilobytes of the scripts in the page itself, gzipped: its texts, its view and its first cards. */
  inline: number;
}

/** Loads a table, and weighs all script that comes until it is live and has nothing more to fetch. The cache must be empty. */
export async function weighScript(page: Page, url: string): Promise<ScriptWeight> {
  const scripts: Request[] = [];
  page.on('request', (request) => {
    if (request.resourceType() === 'script') scripts.push(request);
  });
  const [, response] = await Promise.all([page.waitForResponse(/\/events(\?|$)/), page.goto(url)]);
  let [bytes, gzipped, weighed] = [0, 0, 0];
  do {
    for (const script of scripts.slice(weighed)) {
      bytes += (await script.sizes()).responseBodySize;
      gzipped += gzipSync((await (await script.response())?.body()) ?? '').length;
      weighed++;
    }
    await page.evaluate(
      'new Promise((idle) => requestAnimationFrame(() => requestIdleCallback(() => idle())))',
    );
  } while (weighed < scripts.length);
  const html = (await response?.text()) ?? '';
  const inline = Array.from(html.matchAll(/<script[^>]*>(.*?)<\/script>/gs), ([, text]) => text).join('');
  return {
    files: Math.round(bytes / 1000),
    gzipped: Math.round(gzipped / 1000),
    inline: Math.round(gzipSync(inline).length / 1000),
  };
}
