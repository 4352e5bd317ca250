import type { Transaction } from '../database/database.ts';
import { Prisma } from '../generated/client.ts';

/** A change of rows that are stored already. */
type Revision = (transaction: Transaction) => Promise<unknown>;

/** What follows from commits for one table of the database, in order: new rows, and revisions. */
export type Writes<Row> = Iterable<Row | Revision>;

/** One INSERT for any number of rows. It adds them only if the condition holds. */
export type Insertion<Row> = (rows: Row[], condition: Prisma.Sql) => Prisma.Sql;

const isRevision = (write: object): write is Revision => typeof write === 'function';

/** For PostgreSQL's JSON functions, which refuse half a character. */
export const recordsOf = (rows: object[]): string =>
  JSON.stringify(rows, (_, value: unknown) => (typeof value === 'string' ? value.toWellFormed() : value));

export async function applyWrites<Row extends object>(
  transaction: Transaction,
  writes: Writes<Row>,
  insertion: Insertion<Row>,
): Promise<void> {
  const rows: Row[] = [];
  const flush = async (): Promise<void> => {
    if (rows.length > 0) await transaction.$executeRaw(insertion(rows.splice(0), Prisma.sql`true`));
  };
  for (const write of writes)
    if (isRevision(write)) {
      await flush();
      await write(transaction);
    } else rows.push(write);
  await flush();
}

/** The rows, unless something is revised too. */
export function newRowsOf<Row extends object>(writes: Writes<Row>): Row[] | undefined {
  const rows: Row[] = [];
  for (const write of writes) {
    if (isRevision(write)) return undefined;
    rows.push(write);
  }
  return rows;
}
