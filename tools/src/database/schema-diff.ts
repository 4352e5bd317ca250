import { readFileSync } from 'node:fs';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';

interface Glue {
  SchemaEngine: typeof SchemaEngine;
  __wbg_set_wasm: (exports: unknown) => void;
}

interface Wasm {
  instantiate: (
    bytes: Uint8Array,
    imports: object,
  ) => Promise<{ instance: { exports: { __wbindgen_start: () => void } } }>;
}
declare const WebAssembly: Wasm;

// Prisma's native schema engine is a download from outside npm. This is the same engine as WebAssembly,
// reached through an internal interface: its version is pinned, and the drift test runs it.
async function loadEngine(): Promise<typeof SchemaEngine> {
  const entry = import.meta.resolve('@prisma/schema-engine-wasm');
  // eslint-disable-next-line @typescript-eslint/no-unsafe-type-assertion -- The package ships no types for this module.
  const glue = (await import(new URL('schema_engine_bg.js', entry).href)) as Glue;
  const { instance } = await WebAssembly.instantiate(readFileSync(new URL('schema_engine_bg.wasm', entry)), {
    './schema_engine_bg.js': glue,
  });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return glue.SchemaEngine;
}

/** The SQL that leads from one schema text, or from none, to another. It reads nothing from the database. */
export async function schemaDiff(databaseUrl: string, from: string | undefined, to: string): Promise<string> {
  const adapter = bindMigrationAwareSqlAdapterFactory(
    new PrismaPg({ connectionString: databaseUrl, idleTimeoutMillis: 50 }),
  );
  const engine = await (
    await loadEngine()
  ).new({ datamodels: [['schema.prisma', to]] }, () => undefined, adapter);
  const asTarget = (content: string): Parameters<SchemaEngine['diff']>[0]['to'] => ({
    tag: 'schemaDatamodel',
    files: [{ path: 'schema.prisma', content }],
  });
  const { exitCode, stdout } = await engine.diff({
    from: from === undefined ? { tag: 'empty' } : asTarget(from),
    to: asTarget(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? '' : (stdout ?? '');
}
