import pg from 'pg';
import { idsOf, plainOf, sectionsOf, type Section } from './sections.ts';
import { SRD_FILES, textOf, type Source } from './sources.ts';

export async function readSrd(source: Source, tell: (progress: string) => void): Promise<Section[]> {
  const sections: Section[] = [];
  for (const [index, file] of SRD_FILES.entries()) {
    const found = sectionsOf(file, await textOf(source, file));
    tell(`[${index + 1}/${SRD_FILES.length}] ${file}: ${found.length} entries`);
    sections.push(...found);
  }
  return sections;
}

const INSERT = `
  INSERT INTO "SrdSection" (id, position, kind, name, context, "parentId", markdown, plain, words)
  SELECT id, position, kind, name, context, "parentId", markdown, plain,
    setweight(to_tsvector('english', name), 'A') || setweight(to_tsvector('english', context), 'B') || to_tsvector('english', plain)
  FROM json_populate_recordset(NULL::"SrdSection", $1)`;

/** Replaces the stored text in one transaction, so that a running server sees the old or the new. */
export async function storeSrd(databaseUrl: string, sections: Section[]): Promise<void> {
  const ids = idsOf(sections);
  const rows = sections.map((section, position) => ({
    id: ids.get(section),
    position,
    kind: section.kind,
    name: section.name,
    context: section.context,
    parentId: section.parent && ids.get(section.parent),
    markdown: section.blocks.join('\n\n'),
    plain: plainOf(section),
  }));
  const client = new pg.Client({ connectionString: databaseUrl });
  await client.connect();
  try {
    await client.query('BEGIN; LOCK TABLE "SrdSection" IN EXCLUSIVE MODE; DELETE FROM "SrdSection"');
    await client.query(INSERT, [JSON.stringify(rows)]);
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}
