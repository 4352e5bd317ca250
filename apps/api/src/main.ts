import { Ownership } from './auth/ownership.ts';
import { boot } from './boot.ts';

await boot(async (app, { API_PORT, HOST, AUTH_URL, PORT }) => {
  await app.listen(API_PORT, HOST);
  const link = new URL(
    `/owner?code=${await app.get(Ownership).issueCode()}`,
    AUTH_URL ?? `http://localhost:${PORT}`,
  );
  console.log(`To sign in as this server's owner, open this link. It works once: ${link.href}`);
});
