import { mkdtempSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import pg from 'pg';
import { parseSettings, readEnvironment, ROOT, SETTING_NAMES } from '../src/settings/settings.ts';

function settingsFrom(bytes, environment = {}) {
  const file = path.join(mkdtempSync(path.join(tmpdir(), 'ai-dm-env-')), '.env');
  writeFileSync(file, bytes);
  return parseSettings(readEnvironment(file, environment));
}

test.each([
  ['plain', 'PORT=4000\nGROQ_API_KEY=k\n'],
  ['with a BOM and CRLF', '\ufeffPORT=4000\r\nGROQ_API_KEY=k\r\n'],
  ['with old Mac line ends', 'PORT=4000\rGROQ_API_KEY=k\r'],
  [
    'with quotes, spaces, export and comments',
    '# mine\nexport PORT = "4000"\nGROQ_API_KEY=k # free\nLLM_BASE_URL=',
  ],
])('a .env %s gives the same settings', (_, text) => {
  expect(settingsFrom(text)).toEqual({ ...parseSettings({}), PORT: 4000, GROQ_API_KEY: 'k' });
});

test('a .env in UTF-16 is named as such, and the environment wins over the file', () => {
  expect(() => settingsFrom(Buffer.from('\ufeffPORT=4000', 'utf16le'))).toThrow('UTF-16');
  expect(settingsFrom('PORT=4000', { PORT: '5000' }).PORT).toBe(5000);
});

test.each([
  ['PORT', 'abc'],
  ['API_PORT', '70000'],
  ['DATABASE_URL', 'mysql://x'],
  ['LLM_BASE_URL', 'localhost:11434'],
  ['HOST', 'a b'],
  ['ICE_SERVERS', 'stun:example.org?transport=udp'],
  ['ICE_SERVERS', 'stun:name@example.org'],
  ['ICE_SERVERS', ','],
  ['GROQ_API_KEY', '“gsk”'],
])('a bad %s is named in one line', (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^The setting ${name} must [^\\n]+$`));
});

const NEON = 'postgresql://ann:pw@ep-calm-sea-a1b2c3d4.eu-central-1.aws.neon.tech/game';

test("Neon's pooled address is refused with the cure, and no other is taken for it", () => {
  expect(() => parseSettings({ DATABASE_URL: NEON.replace('d4', 'd4-pooler') })).toThrow(
    /^The setting DATABASE_URL is a pooled address.+Take "-pooler" out of its host name\.$/,
  );
  for (const DATABASE_URL of [NEON.replace('pw', 'a-pooler.b'), 'postgres://my-pooler.example.org/game'])
    expect(parseSettings({ DATABASE_URL }).DATABASE_URL).toBe(DATABASE_URL);
});

test("the address as Neon shows it makes pg check the server's certificate", () => {
  const { DATABASE_URL } = parseSettings({ DATABASE_URL: `${NEON}?sslmode=require&channel_binding=require` });
  expect(DATABASE_URL).toBe(`${NEON}?sslmode=verify-full&channel_binding=require`);
  expect(new pg.Client(DATABASE_URL).ssl).toEqual({});
  const lax = `${NEON}?uselibpqcompat=true&sslmode=require`;
  expect(parseSettings({ DATABASE_URL: lax }).DATABASE_URL).toBe(lax);
});

test('a relay needs its name and its password, or its secret', () => {
  const relay = { ICE_SERVERS: 'stun:[::1]:3478,turns:example.org?transport=tcp', ICE_USERNAME: 'table' };
  expect(() => parseSettings(relay)).toThrow('ICE_SERVERS must come with ICE_USERNAME and ICE_PASSWORD');
  expect(parseSettings({ ...relay, ICE_PASSWORD: 'relay' }).ICE_SERVERS).toHaveLength(2);
  expect(parseSettings({ ICE_SERVERS: 'turn:example.org', ICE_SECRET: 'relay' }).ICE_SERVERS).toHaveLength(1);
  expect(parseSettings({ ICE_SERVERS: 'stun:example.org' }).ICE_SERVERS).toHaveLength(1);
});

test('.env.example lists every setting', async () => {
  const example = await readFile(path.join(ROOT, '.env.example'), 'utf8');
  expect(SETTING_NAMES.filter((name) => !example.includes(`# ${name}=`))).toEqual([]);
});
