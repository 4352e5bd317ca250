import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { textsReachedFrom } from '../bundling/texts-reached.js';

function reached(page) {
  using folder = mkdtempDisposableSync(path.join(tmpdir(), 'texts-'));
  writeFileSync(path.join(folder.path, 'page.tsx'), page);
  writeFileSync(
    path.join(folder.path, 'part.tsx'),
    "export const Part = () => useTranslations('part')('title');",
  );
  return textsReachedFrom([path.join(folder.path, 'page.tsx')]);
}

test.each([
  ["const t = useTranslations('a'); <p>{t('b')}{t.rich(on ? 'c' : `d.${e}`)}</p>", ['a.b.', 'a.c.', 'a.d.']],
  ["const all = useTranslations(); all('a.b')", ['a.b.']],
  ["const t = useTranslations('a'); t(code)", ['a.']],
  ["const t = useTranslations('a'); describe(t)", ['a.']],
  ["say({ t: useTranslations('a') })", ['a.']],
  ["useTranslations(`a.${kind}`)('b')", ['a.']],
  ["import { Part } from './part.tsx'", ['part.title.']],
  ["export { Part } from './part.tsx'", ['part.title.']],
  ["dynamic(() => import('./part.tsx'))", ['part.title.']],
  ["deferredScript(() => import('./part.tsx'))", ['part.title.']],
  ["deferred(() => import('./part.tsx'))", []],
  ["import type { Part } from './part.tsx'", []],
])('%s needs %j', (page, texts) => {
  expect(reached(page)).toEqual(texts);
});

test('code that could ask for any text fails the build', () => {
  expect(() => reached('const t = useTranslations(); t(label)')).toThrow(/page\.tsx could ask for any text/);
});
