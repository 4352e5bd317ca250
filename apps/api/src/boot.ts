import type { NestExpressApplication } from '@nestjs/platform-express';
import { createApp } from './app.ts';
import { migrate } from './database/migrate.ts';
import { logCrashes } from './log.ts';
import { Config } from './settings/config.ts';
import { parseSettings, readEnvironment, SetupError, type Settings } from './settings/settings.ts';

/** Migrates the database and makes the app of this process, which a failed start ends. */
export async function boot(
  begin: (app: NestExpressApplication, settings: Settings) => Promise<void>,
  fixed: Partial<Settings> = {},
): Promise<void> {
  logCrashes();
  try {
    const settings = { ...parseSettings(readEnvironment()), ...fixed };
    if (!settings.DATABASE_URL)
      throw new SetupError(
        'DATABASE_URL is not set. `pnpm start:api` and `start:worker` bring their own database.',
      );
    await migrate(settings.DATABASE_URL);
    const app = await createApp(new Config(settings, settings.DATABASE_URL));
    await begin(app.enableShutdownHooks(['SIGTERM', 'SIGINT', 'SIGHUP'], { useProcessExit: true }), settings);
  } catch (error) {
    console.error(error instanceof SetupError ? error.message : error);
    process.exit(1);
  }
}
