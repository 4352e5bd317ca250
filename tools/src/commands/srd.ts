import path from 'node:path';
import { migrate } from '@ai-dm/api/migrate';
import { SetupError } from '@ai-dm/api/settings';
import { readSrd, storeSrd } from '../srd/ingest.ts';
import { downloaded, inFolder } from '../srd/sources.ts';
import { withDatabase } from './database.ts';

const USAGE = `Usage: pnpm srd:ingest [folder]
Adds the SRD's full text to the compendium. With no folder it downloads the pinned public copy.`;

export async function ingestSrd([folder, ...rest]: string[]): Promise<void> {
  if (folder === '--help') {
    console.log(USAGE);
    return;
  }
  if (folder?.startsWith('-') || rest.length > 0) throw new SetupError(USAGE);
  // A package manager runs its scripts in the project's root, and notes where the person was.
  const source = folder ? inFolder(path.resolve(process.env.INIT_CWD ?? '', folder)) : downloaded();
  const sections = await readSrd(source, console.log);
  await withDatabase(async (url) => {
    await migrate(url);
    await storeSrd(url, sections);
  });
  console.log(`The compendium has ${sections.length.toLocaleString('en')} entries of the SRD.`);
}
