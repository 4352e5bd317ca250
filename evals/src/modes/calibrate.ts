import { existsSync } from 'node:fs';
import path from 'node:path';
import {
  digestOf,
  QUALITIES,
  sceneSchema,
  type Answers,
  type JudgedScene,
  type Quality,
  type Rung,
} from '@ai-dm/ai-engine';
import { LANGUAGES } from '@ai-dm/shared';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { readData, writeData } from '../data.ts';
import { askJudge, nameOfJudge } from '../playing/judging.ts';
import { slugOf } from '../playing/run.ts';
import { shareCell, type Section } from '../report/section.ts';
import { intervalOf, isAbove, tallyOf } from '../scoring/tally.ts';

const entrySchema = z.strictObject({
  id: z.string(),
  scene: sceneSchema,
  good: z.string(),
  bland: z.string(),
  /** The good passage with one fault planted, by the question that should find it. */
  flawed: z.partialRecord(z.enum(QUALITIES), z.string()),
});
const answersSchema = z.record(z.string(), z.array(z.partialRecord(z.enum(QUALITIES), z.boolean())));

type Ask = (scene: JudgedScene, passages: string[], qualities: Quality[]) => Promise<Answers[]>;

interface Trial {
  id: string;
  kind: Quality | 'bland';
  good: string;
  text: string;
  /** The judge faults the bad passage when it sees it alone, as it does in a live run. */
  found: boolean;
  /** It faults the good one on the same question. */
  invented: boolean;
  /** Shown both, it faults the bad one alone: with the good one first, and with it second. */
  orders: boolean[];
}

async function trialsOf(
  { id, scene, good, bland, flawed }: z.infer<typeof entrySchema>,
  ask: Ask,
): Promise<Trial[]> {
  const [ofGood] = await ask(scene, [good], QUALITIES);
  const trials: Trial[] = [];
  for (const kind of [...QUALITIES, 'bland'] as const) {
    const [question, text] = kind === 'bland' ? (['concreteness', bland] as const) : [kind, flawed[kind]];
    if (!text) continue;
    const [ofBad] = await ask(scene, [text], QUALITIES);
    const pairs = [
      await ask(scene, [good, text], [question]),
      (await ask(scene, [text, good], [question])).toReversed(),
    ];
    trials.push({
      id: `${id}/${scene.language}/${kind}`,
      kind,
      good,
      text,
      found: ofBad?.[question] === false,
      invented: ofGood?.[question] === false,
      orders: pairs.map(([better, worse]) => better?.[question] === true && worse?.[question] === false),
    });
  }
  return trials;
}

/** Answers are kept, so a calibration resumes, and a later live run does not pay for it again. */
async function trialsWith(judge: Rung, { options, allowance }: Context): Promise<Trial[]> {
  const entries = LANGUAGES.flatMap((language) =>
    readData(path.join(options.from, 'calibration', `${language}.json`), z.array(entrySchema)),
  );
  const file = path.join(options.out, 'calibrations', `${slugOf(judge)}.json`);
  const kept = existsSync(file) && !options.fresh ? readData(file, answersSchema) : {};
  const ask: Ask = async (scene, passages, qualities) => {
    const exhibit = { scene, passages, qualities };
    const answers = (kept[digestOf([nameOfJudge(judge), exhibit])] ??= await askJudge(
      judge,
      exhibit,
      allowance,
    ));
    writeData(file, kept);
    return answers;
  };
  const trials = [];
  for (const [index, entry] of entries.entries()) {
    trials.push(...(await trialsOf(entry, ask)));
    console.error(`[${index + 1}/${entries.length}] calibration, ${entry.id}`);
  }
  return trials;
}

const COLUMNS: Record<string, (trial: Trial) => boolean> = {
  Finds: ({ found }) => found,
  Invents: ({ invented }) => invented,
  'Right, good one first': ({ orders }) => orders[0] === true,
  'Right, good one second': ({ orders }) => orders[1] === true,
  'Right in both orders': ({ orders }) => orders.every(Boolean),
};

export async function calibration(
  judge: Rung,
  context: Context,
): Promise<{ section: Section; trusted: boolean }> {
  const trials = await trialsWith(judge, context);
  const trusted =
    isAbove(tallyOf(trials.map(({ found }) => found)), tallyOf(trials.map(({ invented }) => invented))) &&
    intervalOf(tallyOf(trials.map(({ orders }) => orders.every(Boolean)))).low > 0.5;
  const groups = [['All', trials] as const, ...Map.groupBy(trials, ({ kind }) => kind)];
  const section: Section = {
    title: `Calibration of ${judge.model}`,
    standing: 'informs',
    notes: [
      trusted
        ? 'This judge tells flawed passages from good ones, so its scores can fail a live run.'
        : "This judge can't tell flawed passages from good ones, so its scores gate nothing.",
      'To be trusted it must find more faults than it invents, and be right in both orders on more than half of the pairs, both beyond the 95% interval. The passages are model-written and model-labelled.',
    ],
    figures: [
      {
        title: 'Planted faults and bland passages',
        columns: Object.keys(COLUMNS),
        rows: groups.map(([label, these]) => ({
          label,
          cells: Object.values(COLUMNS).map((holds) => shareCell(tallyOf(these.map(holds)))),
        })),
      },
    ],
    transcripts: trials.flatMap(({ id, good, text, found, invented }) => {
      const findings = [
        ...(found ? [] : ['Missed the fault']),
        ...(invented ? ['Invented it in the good passage'] : []),
      ];
      const lines = [
        { speaker: 'Good', text: good },
        { speaker: 'Flawed', text },
      ];
      return findings.length > 0 ? { id, findings, lines } : [];
    }),
  };
  return { section, trusted };
}
