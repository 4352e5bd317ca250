import type { Flaw } from '@ai-dm/shared';
import { adventureSchema, type Adventure } from '../format/adventure.ts';
import { budgetFlaws } from './budgets.ts';
import { clueFlaws, cueFlaws } from './clues.ts';
import { flaw } from './flaw.ts';
import { limitFlaws } from './limits.ts';
import { movesOf } from './moves.ts';
import { referenceFlaws } from './references.ts';
import { reachFlaws, rollFlaws } from './ways.ts';

const MOST_REPORTED = 30;

/** What can be found without playing. Each stage counts on those before it, so the first with flaws is the last. */
export function flawsOf(adventure: Adventure): Flaw[] {
  const stages = [
    limitFlaws,
    referenceFlaws,
    () => {
      const moves = movesOf(adventure);
      const fair = moves.filter(({ rout }) => !rout);
      const blocked = reachFlaws(adventure, moves);
      const brittle =
        blocked.length > 0 ? [] : [...rollFlaws(adventure, fair), ...clueFlaws(adventure, fair)];
      return [...blocked, ...brittle, ...cueFlaws(adventure), ...budgetFlaws(adventure)];
    },
  ];
  for (const stage of stages) {
    const flaws = stage(adventure);
    if (flaws.length > 0) return flaws.slice(0, MOST_REPORTED);
  }
  return [];
}

/** The adventure in a file's JSON, or where that departs from the format. */
export function readAdventure(json: unknown): Adventure | Flaw[] {
  const { data, error } = adventureSchema.safeParse(json);
  return (
    data ??
    error.issues.slice(0, MOST_REPORTED).map(({ path, message }) => flaw('format', path.join('.'), message))
  );
}
