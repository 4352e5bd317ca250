import pg from 'pg';

const BATCH = 500;

/** Copies every row into a database with the same schema and no rows, as of one moment. */
export async function copyRows(fromUrl: string, toUrl: string): Promise<void> {
  const [from, to] = [new pg.Client(fromUrl), new pg.Client(toUrl)];
  try {
    await Promise.all([from.connect(), to.connect()]);
    await from.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    // Foreign keys are not checked in this mode, so the order of the tables does not matter.
    await to.query('BEGIN; SET LOCAL session_replication_role = replica');
    const { rows: tables } = await from.query<{ name: string }>(
      "SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = current_schema() AND tablename <> '_prisma_migrations'",
    );
    for (const { name } of tables) {
      await from.query(`DECLARE copying CURSOR FOR SELECT row_to_json(t)::text AS row FROM ${name} t`);
      for (;;) {
        const { rows } = await from.query<{ row: string }>(`FETCH ${BATCH} FROM copying`);
        if (rows.length === 0) break;
        await to.query(`INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`, [
          `[${rows.map(({ row }) => row).join(',')}]`,
        ]);
      }
      await from.query('CLOSE copying');
    }
    await to.query('COMMIT');
  } finally {
    await Promise.all([from.end(), to.end()]);
  }
}
