import { respond } from '../src/index.ts';
import { inFight, Table, WAY_TO } from './table.ts';

/** `right`: it did what a GM would. `offered`: it did nothing, and one of its three offers was right. */
export function judge({ language, at, hero, text, want }) {
  const table =
    at === 'fight' ? inFight({ language, hero }) : new Table({ language, hero }).play(...WAY_TO[at]);
  const understand = (words) =>
    respond(table.state, { seatId: 'host', messageId: 'm', speaker: '', text: words });
  const actionOf = (response) => response.plan?.[0].input.actionId ?? 'talk';
  const response = understand(text);
  const got = actionOf(response);
  if (got === want) return { verdict: 'right', got };
  if (got !== 'talk') return { verdict: 'wrong', got };
  const offered = response.suggestions.some((suggestion) => actionOf(understand(suggestion)) === want);
  return { verdict: offered ? 'offered' : 'missed', got };
}

// `pnpm phrasings` prints the figures that the docs quote.
if (import.meta.main) {
  for (const file of ['phrasings.json', 'phrasings-held-out.json']) {
    const { default: cases } = await import(`./${file}`, { with: { type: 'json' } });
    const counts = {};
    for (const phrasing of cases)
      (counts[phrasing.language] ??= { right: 0, offered: 0, missed: 0, wrong: 0 })[
        judge(phrasing).verdict
      ] += 1;
    console.log(file);
    console.table(counts);
  }
}
