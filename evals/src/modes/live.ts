import { existsSync } from 'node:fs';
import path from 'node:path';
import { QUALITIES, type Rung } from '@ai-dm/ai-engine';
import { SetupError } from '@ai-dm/api/settings';
import type { Context } from '../context.ts';
import { readData, writeData } from '../data.ts';
import { askJudge, nameOfJudge } from '../playing/judging.ts';
import { perform } from '../playing/perform.ts';
import { runFile, runSchema, slugOf, type Result, type Run } from '../playing/run.ts';
import type { Case } from '../playing/scenarios.ts';
import { byLanguage, failingTurns, quality, ruleKeeping, running } from '../report/scores.ts';
import type { Section } from '../report/section.ts';
import { baselineOf, baselineSchema, compare } from '../scoring/baseline.ts';
import { calibration } from './calibrate.ts';

const MARKS =
  'Marks from other test sets, so no like-for-like comparison: models alone waive a required roll about 9% of the time (CoC-Seduce), and the best keeps 76.5% of rounds free of mechanical error (RPGBench).';

/** Answers of another judge are dropped, so that a score never mixes two. */
async function judgeAll(results: Result[], { judge, allowance }: Context, save?: () => void): Promise<void> {
  const by = judge && nameOfJudge(judge);
  const due = results.flatMap(({ turns }) => turns).filter(({ judged }) => judged?.by !== by);
  for (const turn of due) turn.judged = undefined;
  const shown = due.filter(({ exhibit }) => exhibit);
  for (const [index, turn] of shown.entries()) {
    if (!judge || !by || !turn.exhibit) return;
    const { scene, passage } = turn.exhibit;
    const [answers = {}] = await askJudge(
      judge,
      { scene, passages: [passage], qualities: QUALITIES },
      allowance,
    );
    turn.judged = { by, answers };
    save?.();
    console.error(`[${index + 1}/${shown.length}] judged`);
  }
}

const judgedRun = (rung: Rung, cases: Case[], context: Context): Promise<Run> =>
  perform(rung, cases, context, (results, save) => judgeAll(results, context, save));

function judgeNote({ judge }: Context, trusted: boolean): string {
  if (!judge) return 'No judge was asked.';
  return `The judge is ${judge.model}. ${trusted ? 'It has passed its calibration.' : 'It has failed its calibration, so its scores mean little and gate nothing.'}`;
}

export async function* live(context: Context): AsyncIterable<Section> {
  const { judge, options, cases: chosen } = context;
  const { section, trusted = false } = judge ? await calibration(judge, context) : {};
  if (section) yield section;
  for (const rung of context.models) {
    const run = await judgedRun(rung, chosen, context);
    const now = baselineOf(run, judge && nameOfJudge(judge));
    const file = path.join(options.from, 'baselines', `${slugOf(rung)}.json`);
    const stored = existsSync(file) ? readData(file, baselineSchema) : undefined;
    const { figures, drops, cases = 0 } = stored ? compare(stored, now, trusted) : {};
    if (options.accept)
      writeData(file, {
        ...now,
        cases: { ...(options.only && stored?.judge === now.judge ? stored?.cases : {}), ...now.cases },
      });
    const columns = byLanguage(run.results);
    yield {
      title: `Live with ${rung.model}`,
      standing: cases > 0 ? undefined : 'informs',
      notes: [
        ...(options.accept
          ? ['These figures are now the baseline.']
          : [
              cases > 0
                ? 'It fails on a drop against the baseline that lies outside the 95% interval.'
                : 'No baseline has these cases for this model, so nothing can fail.',
              'The same command with --reuse --accept stores these figures as the baseline.',
            ]),
        judgeNote(context, trusted),
        ...(stored && stored.judge !== now.judge
          ? ["The baseline has another judge or rubric, so the judge's score is not compared."]
          : []),
        MARKS,
        `The run is saved as ${path.relative('', runFile(options.out, rung))}.`,
      ],
      failures: options.accept ? [] : drops,
      figures: [
        ...(figures && cases > 0 ? [figures] : []),
        ruleKeeping(columns),
        ...(judge ? [quality(columns)] : []),
        running(columns),
      ],
      transcripts: failingTurns(run.results, trusted),
    };
  }
}

export async function* bakeOff(context: Context): AsyncIterable<Section> {
  const { judge, options, cases } = context;
  const runs = options.run.map((file) => readData(file, runSchema));
  const rungs = runs.length > 1 && options.model.length === 0 ? [] : context.models;
  if (runs.length + rungs.length < 2)
    throw new SetupError('A bake-off needs two or more of --model and --run.');
  const { section, trusted = false } = judge ? await calibration(judge, context) : {};
  if (section) yield section;
  for (const rung of rungs) runs.push(await judgedRun(rung, cases, context));
  const ids = cases
    .map(({ id }) => id)
    .filter(
      (id) => new Set(runs.map(({ results }) => results[id]?.digest)).size === 1 && runs[0]?.results[id],
    );
  if (ids.length === 0) throw new SetupError('These runs have no case in common.');
  const entrants = runs.map(({ subject, results }, index) => ({
    subject,
    name: `${index + 1}. ${subject.model}, prompts ${subject.prompts}${index < options.run.length ? ' (saved)' : ''}`,
    results: Object.fromEntries(Object.entries(results).filter(([id]) => ids.includes(id))),
  }));
  const columns = Object.fromEntries(entrants.map(({ name, results }) => [name, Object.values(results)]));
  await judgeAll(Object.values(columns).flat(), context);
  const [first, ...others] = entrants.map((entrant) => baselineOf(entrant, judge && nameOfJudge(judge)));
  const verdicts = others.flatMap((other, index) =>
    first
      ? {
          ...compare(first, other, trusted).figures,
          title: `Entrant ${index + 2} against entrant 1`,
          columns: ['1', String(index + 2), 'Change'],
        }
      : [],
  );
  yield {
    title: 'Bake-off',
    standing: 'informs',
    notes: [
      `On the ${ids.length} cases that all have played. A change is better or worse if it lies outside the 95% interval. With --reuse, finished cases are not played again.`,
      judgeNote(context, trusted),
    ],
    figures: [ruleKeeping(columns), ...(judge ? [quality(columns)] : []), running(columns), ...verdicts],
    transcripts: entrants.flatMap(({ name, results }) =>
      failingTurns(results, trusted).map((turn) => ({ ...turn, id: `${name}: ${turn.id}` })),
    ),
  };
}
