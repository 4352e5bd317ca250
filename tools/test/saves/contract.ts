import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { MIGRATIONS } from '@ai-dm/api/migrate';
import { ROOT } from '@ai-dm/api/settings';
import { toolsOf } from '../../../apps/api/src/mcp/tools.ts';
import manifest from '../../../package.json' with { type: 'json' };
import { inputBreaks, outputBreaks } from './schema-breaks.ts';

const checksumOf = (migration) =>
  createHash('sha256')
    .update(readFileSync(path.join(MIGRATIONS, migration, 'migration.sql')))
    .digest('hex');

/** What people and programs rely on, besides the OpenAPI document. */
export const publicNames = () => ({
  // This also lists those that only the web app reads.
  settings: readFileSync(path.join(ROOT, '.env.example'), 'utf8').match(/(?<=^# )[A-Z_]+(?==)/gm),
  scripts: Object.keys(manifest.scripts),
  mcpTools: toolsOf().map(({ name }) => name),
  migrations: readdirSync(MIGRATIONS)
    .filter((name) => /^\d/.test(name))
    .map((name) => `${name} ${checksumOf(name)}`),
});

export const lostNames = (old, now) =>
  Object.entries(old).flatMap(([kind, names]) =>
    names.filter((name) => !now[kind].includes(name)).map((name) => `${kind}: ${name} is gone`),
  );

/** Every entry of `old` is still in `now`, and passes `compare`. */
const each = (old = {}, now = {}, at, compare) =>
  Object.entries(old).flatMap(([key, value]) => {
    const where = `${at} ${key}`.trim();
    return now[key] ? compare(value, now[key], where) : `${where} is gone`;
  });

const contents = (old, now, at, compare) =>
  each(old?.content, now?.content, at, (before, after, where) => compare(before.schema, after.schema, where));

function queryOf({ parameters = [] }) {
  const given = parameters.filter((parameter) => parameter.in !== 'path');
  return {
    type: 'object',
    properties: Object.fromEntries(given.map(({ name, schema }) => [name, schema])),
    required: given.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** A file's limit is in its description alone. */
function kilobytesOf({ requestBody }) {
  const file = requestBody?.content['multipart/form-data']?.schema.properties.file;
  return Number(/\d+/.exec(file?.description));
}

/** No requirement means what an empty one means: anyone may call. */
const callersOf = ({ security }) => (security.length > 0 ? security : [{}]).map((one) => JSON.stringify(one));

function operationBreaks(old, now, at) {
  const shutOut = callersOf(old).filter((one) => !callersOf(now).some((open) => [one, '{}'].includes(open)));
  const newBody = old.requestBody ? [] : Object.values(now.requestBody?.content ?? {});
  return [
    ...(old.operationId === now.operationId ? [] : [`${at} has another operationId`]),
    ...shutOut.map((caller) => `${at} is closed to ${caller}`),
    ...(kilobytesOf(now) < kilobytesOf(old) ? [`${at} takes only smaller files`] : []),
    ...inputBreaks(queryOf(old), queryOf(now), `${at} query`),
    ...contents(old.requestBody, now.requestBody, at, inputBreaks),
    ...newBody.flatMap(({ schema }) => inputBreaks({ type: 'object' }, schema, `${at} body`)),
    ...each(old.responses, now.responses, at, (before, after, where) =>
      contents(before, after, where, outputBreaks),
    ),
  ];
}

/** What a client of the old OpenAPI document could trip over in the new one. Additions are free. */
export const breakingChanges = (old, now) => [
  ...each(old.paths, now.paths, '', (before, after, at) => each(before, after, at, operationBreaks)),
  ...each(old.components.schemas, now.components.schemas, '', outputBreaks),
];
