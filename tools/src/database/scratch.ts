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
    // Nothing here has to survive a crash.
    url: `${database.url}?options=${encodeURIComponent('-c synchronous_commit=off')}`,
    async [Symbol.asyncDispose]() {
      await database.stop();
      rmSync(folder, { recursive: true });
    },
  };
}
