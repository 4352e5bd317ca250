import { digestOf, type Miss, type Rung } from '@ai-dm/ai-engine';
import type { Context } from '../context.ts';
import { writeData } from '../data.ts';
import { findingsIn } from '../scoring/score.ts';
import { isProvidersFault } from './allowance.ts';
import { resultOf, runFile, runIn, subjectOf, type Result, type Run } from './run.ts';
import type { Case } from './scenarios.ts';
import { Theatre, type PlayedTurn } from './theatre.ts';

function troubleIn(turn?: PlayedTurn): Miss | undefined {
  const lost = turn?.asked
    .flatMap(({ verdict }) => verdict.failures)
    .find(({ cause }) => isProvidersFault(cause));
  return (
    lost &&
    (turn?.misses.findLast(({ cause }) => cause === lost.cause) ?? { ...lost, provider: '', detail: '' })
  );
}

function playOne(theatre: Theatre, played: Case, { allowance }: Context): Promise<Result> {
  const count = (turn?: PlayedTurn): void => {
    allowance.made(turn ? Math.max(turn.exchanges.length, turn.misses.length) : 0);
  };
  return allowance.persist(async () => {
    const play = await theatre.play(played, async (turns) => {
      if (troubleIn(turns.at(-1))) return false;
      count(turns.at(-1));
      await allowance.next();
      return true;
    });
    count(play.turns.at(-1));
    return troubleIn(play.turns.at(-1)) ?? { value: resultOf(play, played) };
  });
}

/**
 * Plays the cases with a real model, and saves after each. An interrupted run goes on where it was.
 * `finish` does what else belongs to the run.
 */
export async function perform(
  rung: Rung,
  cases: Case[],
  context: Context,
  finish?: (results: Result[], save: () => void) => Promise<void>,
): Promise<Run> {
  const { options } = context;
  const file = runFile(options.out, rung);
  const run = runIn(file, rung);
  const save = (): void => {
    writeData(file, run);
  };
  const ids = cases.map(({ id }) => id);
  const anew = ids.filter((id) => options.fresh || (run.finished.includes(id) && !options.reuse));
  run.results = Object.fromEntries(Object.entries(run.results).filter(([id]) => !anew.includes(id)));
  run.finished = run.finished.filter((id) => !ids.includes(id));
  const due = cases.filter((played) => run.results[played.id]?.digest !== digestOf(played));
  if (due.length < cases.length)
    console.error(`${rung.model} has played ${cases.length - due.length} of these already.`);
  else console.error('Each case is saved. After an interruption, the same command goes on.');

  await using theatre = await Theatre.open(await context.database(), rung, ({ dollars }) => {
    context.allowance.dollars += dollars;
  });
  for (const [index, played] of due.entries()) {
    const result = await playOne(theatre, played, context);
    run.results[played.id] = result;
    run.subject = subjectOf(theatre.rung);
    save();
    const found = new Set(result.turns.flatMap(({ score }) => findingsIn(score)));
    console.error(`[${index + 1}/${due.length}] ${played.id}: ${[...found].join(', ') || 'clean'}`);
  }
  const selected = Object.entries(run.results).filter(([id]) => ids.includes(id));
  await finish?.(
    selected.map(([, result]) => result),
    save,
  );
  run.finished.push(...ids);
  save();
  return { ...run, results: Object.fromEntries(selected) };
}
