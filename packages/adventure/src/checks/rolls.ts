import type { Flaw } from '@ai-dm/shared';
import { must } from '@ai-dm/table';
import { ROLL_MINUTES, type Adventure, type Outcome } from '../format/adventure.ts';
import { flaw } from './flaw.ts';
import { gainsOf, reach, wins, type Move } from './moves.ts';

/** An outcome and all that it sets off at once, for a party that has nothing but `facts`. */
function aftermath({ scenes, clock }: Adventure, first: Outcome, facts: string[]): Outcome[] {
  const known = new Set(facts);
  const hold = (terms: string[]): boolean =>
    terms.every((term) =>
      term.split('|').some((fact) => (fact.startsWith('!') ? !known.has(fact.slice(1)) : known.has(fact))),
    );
  const outcomes = new Set([first]);
  let passed = 0;
  for (const outcome of outcomes) {
    if (outcome.end) return [...outcomes].slice(0, [...outcomes].indexOf(outcome) + 1);
    for (const fact of gainsOf(outcome)) known.add(fact);
    passed = Math.max(passed + (outcome.minutes ?? 0), outcome.until ?? 0);
    const arrivals = outcome.go ? Object.values(must(scenes, outcome.go).onEnter) : [];
    const omens = known.has('clock-stopped')
      ? []
      : Object.values(clock).filter(({ after }) => after <= passed);
    for (const next of [...arrivals, ...omens]) if (hold(next.when)) outcomes.add(next.outcome);
  }
  return [...outcomes];
}

/** Whether a victory can be reached from where a failure of this roll leaves the party. */
function isSurvived(adventure: Adventure, fair: Move[], id: string): boolean {
  const { scene, repeatable, failure } = must(adventure.options, id);
  const success = fair.find(({ path }) => path === `options.${id}.outcome`);
  const before = [`been:${scene}`, ...(success?.needs ?? [])];
  const results = aftermath(adventure, { minutes: ROLL_MINUTES, ...failure }, [...before, `did:${id}`]);
  const brought = new Set([`did:${id}`, ...results.flatMap(gainsOf)]);
  if (results.some(({ end }) => end)) return wins(adventure, brought);

  const isClosed = (term: string): boolean =>
    term.split('|').every((either) => either.startsWith('!') && brought.has(either.slice(1)));
  const open = fair.filter((move) => (repeatable || move !== success) && !move.needs.some(isClosed));
  const taken = new Set(results.flatMap(({ take = [] }) => take.map((item) => `has:${item}`)));
  // What is taken is gone for good, unless it can be had twice.
  const gone = [...taken].filter((fact) => {
    const givers = open.filter(({ gains }) => gains.includes(fact));
    return new Set(givers.map(({ source }) => source)).size < 2 && !givers.some(({ again }) => again);
  });
  const kept = [...before, ...brought].filter((fact) => !taken.has(fact));
  const held = [...reach(open, kept, gone)].filter((fact) => !/^(?:at|end):/.test(fact) && !taken.has(fact));
  const onward = open.filter(({ path }) => path !== 'opening');
  const place = results.findLast(({ go }) => go)?.go ?? scene;
  return wins(adventure, reach(onward, [...held, `at:${place}`], gone));
}

export function* rollFlaws(adventure: Adventure, fair: Move[]): Generator<Flaw[]> {
  const reachable = reach(fair);
  for (const [id, { check }] of Object.entries(adventure.options))
    if (check && reachable.has(`did:${id}`))
      yield isSurvived(adventure, fair, id)
        ? []
        : [
            flaw(
              'single-roll',
              `options.${id}`,
              'After one failure of this roll, no victory can be reached.',
              id,
            ),
          ];
}
