import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { connect } from '@ai-dm/api/migrate';
import { storedSecret } from '@ai-dm/api/secrets';
import { parseSettings, readEnvironment, SetupError, type Settings } from '@ai-dm/api/settings';
import { loadBackup } from '../backup/load.ts';
import { openBackup } from '../backup/read.ts';
import { writeBackup } from '../backup/write.ts';
import { censusOf, inWords } from '../database/contents.ts';
import { hasDatabase } from '../database/embedded.ts';
import { isInUse } from '../database/in-use.ts';
import { withDatabase } from '../database/with-database.ts';
import { commandLine, pathFrom, readArguments } from '../launcher/command-line.ts';
import { requireDataFolder } from '../launcher/data-folder.ts';

const BACKUP_USAGE = `Usage: ${commandLine('backup')} [file or folder]
Writes all accounts, campaigns, books and maps into one file. The game may be running.`;
const RESTORE_USAGE = `Usage: ${commandLine('restore')} <file> [--force]
Brings a backup back. Stop the game first. --force replaces the data that is there, and keeps a backup of it.`;

const datedName = (): string =>
  `ai-dm-backup-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}Z.zip`;
const secretFileOf = ({ DATA_DIR }: Settings): string => path.join(DATA_DIR, 'auth-secret');
const secretOf = ({ AUTH_SECRET, DATA_DIR }: Settings): string =>
  AUTH_SECRET ?? storedSecret(DATA_DIR, 'auth-secret');

export async function backup(args: string[]): Promise<void> {
  const [target = pathFrom('.')] = readArguments(args, { usage: BACKUP_USAGE, mostPaths: 1 }).paths;
  const file = existsSync(target) && statSync(target).isDirectory() ? path.join(target, datedName()) : target;
  if (existsSync(file)) throw new SetupError(`${file} exists already. Choose another name.`);
  if (!existsSync(path.dirname(file))) throw new SetupError(`There is no folder ${path.dirname(file)}.`);
  const settings = parseSettings(readEnvironment());
  if (!hasDatabase(settings)) throw new SetupError(`There is no game to back up in ${settings.DATA_DIR}.`);
  requireDataFolder(settings.DATA_DIR);
  const isKnown = settings.AUTH_SECRET !== undefined || existsSync(secretFileOf(settings));
  const secret = isKnown ? secretOf(settings) : randomBytes(32).toString('hex');
  const census = await withDatabase((url) => writeBackup(url, secret, file), settings);
  console.log(`Wrote ${inWords(census)} to ${file}`);
  console.log("Keep it private: it opens everyone's accounts and stored keys.");
  if (!isKnown)
    console.log(
      "AUTH_SECRET is not set, so this backup lacks the server's secret, and a restore would lock out guests and stored keys. Set it, and back up again.",
    );
}

/** Refuses to go on, or keeps what is about to be replaced. */
async function makeWay(url: string, settings: Settings, force: boolean): Promise<void> {
  const client = await connect(url);
  try {
    if (await isInUse(client, settings))
      throw new SetupError('The game is running, or something else uses its database. Stop it first.');
    const census = await censusOf(client);
    if (census.accounts + census.campaigns === 0) return;
    if (!force)
      throw new SetupError(
        `The database holds ${inWords(census)}. Add --force to replace them. A backup of them is then kept.`,
      );
  } finally {
    await client.end();
  }
  const file = path.join(settings.DATA_DIR, 'replaced', datedName());
  mkdirSync(path.dirname(file), { recursive: true });
  await writeBackup(url, secretOf(settings), file);
  console.log(`The data from before is kept in ${file}`);
}

export async function restore(args: string[]): Promise<void> {
  const { paths, flags } = readArguments(args, { usage: RESTORE_USAGE, flags: ['--force'], mostPaths: 1 });
  if (!paths[0]) throw new SetupError(RESTORE_USAGE);
  const settings = parseSettings(readEnvironment());
  using opened = await openBackup(paths[0]);
  const { secret, createdAt } = opened.manifest;
  requireDataFolder(settings.DATA_DIR);
  const secretFile = secretFileOf(settings);
  const nextSecret = `${secretFile}.part`;

  const census = await withDatabase(async (url) => {
    await makeWay(url, settings, flags.includes('--force'));
    // A full disk must stop this before the tables change.
    writeFileSync(nextSecret, secret, { mode: 0o600, flush: true });
    try {
      const loaded = await loadBackup(url, opened);
      renameSync(nextSecret, secretFile);
      return loaded;
    } finally {
      rmSync(nextSecret, { force: true });
    }
  }, settings);

  console.log(`Restored ${inWords(census)}, as of ${createdAt}.`);
  if ((settings.AUTH_SECRET ?? secret) !== secret)
    console.log(
      `Your setting AUTH_SECRET is not the backup's, so guests and stored keys are locked out. Remove it, or set it to the text in ${secretFile}`,
    );
}
