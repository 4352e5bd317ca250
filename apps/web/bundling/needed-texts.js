import { globSync } from 'node:fs';
import path from 'node:path';
import { textsReachedFrom } from './texts-reached.js';

const APP = path.join(import.meta.dirname, '../src/app');
const TABLE = path.join('play', '[id]', 'page.tsx');

const textsOf = (files) => textsReachedFrom(files.map((file) => path.join(APP, file))).join(' ');

/** The constants that src/server/texts.tsx declares. */
export const neededTexts = () => ({
  FRAME_TEXTS: textsOf(
    globSync('**/*.tsx', { cwd: APP }).filter((file) => !file.startsWith('(site)') && file !== TABLE),
  ),
  TABLE_TEXTS: textsOf([TABLE]),
});
