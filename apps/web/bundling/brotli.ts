import { globSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';

// Next's own server knows only gzip, which leaves a script a sixth larger.
const asked = {
  source: '/_next/static/chunks/:name.js',
  has: [{ type: 'header' as const, key: 'accept-encoding', value: '.*\\bbr\\b.*' }],
};

export const BROTLI_REWRITE = { ...asked, destination: '/_next/static/chunks/:name.js.br' };

export const BROTLI_HEADERS = {
  ...asked,
  headers: [
    { key: 'Content-Type', value: 'text/javascript; charset=utf-8' },
    { key: 'Content-Encoding', value: 'br' },
    { key: 'Vary', value: 'Accept-Encoding' },
  ],
};

export async function compressScripts({ distDir }: { distDir: string }): Promise<void> {
  await Promise.all(
    globSync('static/chunks/*.js', { cwd: distDir }).map(async (name) => {
      const file = path.join(distDir, name);
      await writeFile(`${file}.br`, await promisify(brotliCompress)(await readFile(file)));
    }),
  );
}
