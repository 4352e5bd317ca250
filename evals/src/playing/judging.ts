import { assess, detailOf, ModelFailure, RUBRIC_HASH, type Answers, type Rung } from '@ai-dm/ai-engine';
import { isProvidersFault, type Allowance } from './allowance.ts';

/** Answers are comparable only from the same model with the same rubric. */
export const nameOfJudge = ({ provider, model }: Rung): string =>
  `${provider}:${model}, rubric ${RUBRIC_HASH}`;

/** One call to the judge, within the cap and the rate. */
export function askJudge(
  judge: Rung,
  exhibit: Parameters<typeof assess>[1],
  allowance: Allowance,
): Promise<Answers[]> {
  return allowance.persist<Answers[]>(async () => {
    await allowance.next();
    allowance.made(1);
    try {
      const value = await assess(judge, exhibit, {
        campaignId: 'judge',
        signal: new AbortController().signal,
        onUsage: (_, { dollars }) => {
          allowance.dollars += dollars;
          return Promise.resolve();
        },
      });
      return { value };
    } catch (error) {
      if (!(error instanceof ModelFailure)) throw error;
      const { why: cause, particulars } = error;
      return isProvidersFault(cause)
        ? { cause, detail: detailOf(error, judge), waitMs: particulars.waitMs }
        : { value: [] };
    }
  });
}
