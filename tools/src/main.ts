import { SetupError } from '@ai-dm/api/settings';
import './launcher/end-with-parent.ts';

type Command = (args: string[]) => unknown;

const COMMANDS: Record<string, () => Promise<Command>> = {
  start: async () => (await import('./commands/start.ts')).start,
  dev: async () => (await import('./commands/start.ts')).dev,
  'start-api': async () => (await import('./commands/start.ts')).startApi,
  test: async () => (await import('./commands/test.ts')).test,
  generate: async () => (await import('./launcher/builds.ts')).generateClient,
  'db-migrate': async () => (await import('./commands/database.ts')).migrateDatabase,
  'db-author': async () => (await import('./commands/database.ts')).authorMigration,
  worktree: async () => (await import('./commands/worktree.ts')).worktree,
  'docs-links': async () => (await import('./commands/docs-links.ts')).checkLinks,
  bench: async () => (await import('./commands/bench.ts')).bench,
};

const [name = '', ...args] = process.argv.slice(2);
try {
  const load = COMMANDS[name];
  if (!load) throw new SetupError(`Unknown command "${name}".`);
  await (
    await load()
  )(args);
  process.exit();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
