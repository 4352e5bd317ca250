import { boot } from './boot.ts';
import { Channel } from './database/channel.ts';

const DAY_MS = 86_400_000;

await boot(
  async (app) => {
    await app.init();
    // It has no port, so news is all that wakes it, and nothing else keeps it alive while the database is away.
    app.get(Channel).insist();
    setInterval(() => undefined, DAY_MS);
    console.log('The worker is ready.');
  },
  { RUN_JOBS: true },
);
