import { adventureSchema, draftSchema, offLimitsMet, severityOf } from '@ai-dm/adventure';
import { adventureCardSchema, flawSchema, proofSchema, type AdventureCard } from '@ai-dm/shared';
import { z } from 'zod';

// The JSON columns of the table `Adventure`.

export const storedCardSchema = adventureCardSchema.pick({
  title: true,
  imported: true,
  prompt: true,
  language: true,
  level: true,
  partySize: true,
  heroes: true,
  sequelTo: true,
  summary: true,
});
export type StoredCard = z.infer<typeof storedCardSchema>;

/** An imported adventure has no draft. */
export const versionSchema = z.object({
  adventure: adventureSchema,
  proof: proofSchema,
  draft: draftSchema.optional(),
});
export type Version = z.infer<typeof versionSchema>;

export const taskSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('generate'), draft: draftSchema, tablesOnly: z.boolean() }),
  z.object({ kind: z.literal('regenerate'), part: z.string(), tablesOnly: z.boolean() }),
  z.object({ kind: z.literal('prove'), adventure: adventureSchema, draft: draftSchema.optional() }),
]);
export type Task = z.infer<typeof taskSchema>;

export const reportSchema = adventureCardSchema
  .pick({ steps: true, failure: true, modelFailures: true })
  .extend({ flaws: z.array(flawSchema) });
export type Report = z.infer<typeof reportSchema>;
export const NO_REPORT: Report = { steps: [], failure: null, modelFailures: [], flaws: [] };

export const UNDER_WAY: AdventureCard['status'][] = ['queued', 'running'];

export function cardWith(card: StoredCard, { adventure, proof }: Version): StoredCard {
  const { title, language, level, partySize, blurb, cover, minutes, tone, deadliness, offLimits, origin } =
    adventure;
  const [danger = null] = Object.values(proof.fights).sort(
    (a, b) => severityOf(b) - severityOf(a) || b.toll - a.toll,
  );
  const { models = [], fromTables = 0, parts = 0, heard = [] } = origin ?? {};
  return {
    ...card,
    ...{ title, language, level, partySize },
    summary: {
      blurb,
      cover,
      minutes,
      tone,
      deadliness,
      offLimits,
      offLimitsMet: offLimitsMet(adventure),
      danger,
      models,
      fromTables,
      parts,
      heard,
    },
  };
}
