import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { migrate } from '@ai-dm/api/migrate';
import { startEmbedded } from './embedded.ts';

/** A migrated database that is thrown away afterwards. */
export async function scratchDatabase(): Promise<{ url: string } & AsyncDisposable> {
  const folder = mkdtempSync(path.join(tmpdir(), 'ai-dm-scratch-'));
  const database = await startEmbedded(folder);
  await migrate(database.url);
  return {
    url: database.url,
    async [Symbol.asyncDispose]() {
      await database.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
