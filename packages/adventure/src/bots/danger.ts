import { maxHitPointsOf, partyOf } from '@ai-dm/rules';
import { DEADLINESS, type Danger, type TableSettings } from '@ai-dm/shared';
import type { Adventure } from '../format/adventure.ts';
import { seedOf } from '../rehearsal/seeded-dice.ts';
import { BotTable, castOf } from './bot-table.ts';
import type { Trial } from './playthrough.ts';
import { takeCall } from './tactics.ts';

const MOST_RUNS = 30;
/** Long fights get fewer runs, so that a high level takes little longer than a low one. */
const MOST_MOVES = 1000;
const FEWEST_RUNS = 8;
const SCOUTING_RUNS = 3;
/** How far the toll of a single run may stray from the average. */
const STRAY = 0.3;
/** Two sides that cannot reach each other would go on for ever. That counts as a defeat. */
const MOST_ROUNDS = 30;
const MOVES_IN_A_TURN = 10;

/** A fight is rated as the first of these whose share of defeats and whose toll it does not pass. */
const CEILINGS: Record<TableSettings['deadliness'], { defeats: number; toll: number }> = {
  gentle: { defeats: 0.07, toll: 0.2 },
  standard: { defeats: 0.17, toll: 0.45 },
  deadly: { defeats: 0.4, toll: 0.75 },
};

const ratingOf = (defeats: number, toll: number): Danger['rating'] =>
  DEADLINESS.find((name) => defeats <= CEILINGS[name].defeats && toll <= CEILINGS[name].toll) ??
  'overwhelming';

export const severityOf = ({ rating }: Pick<Danger, 'rating'>): number =>
  [...DEADLINESS, 'overwhelming'].indexOf(rating);

/** The mildest and the hardest severity that more runs are likely to come to. */
function outlook(runs: number, defeats: number, toll: number): [number, number] {
  const doubt = STRAY / Math.sqrt(runs);
  const severity = (lost: number, sign: number): number =>
    severityOf({ rating: ratingOf(lost / runs, toll + sign * doubt) });
  return [severity(defeats - Math.sqrt(runs) / 1.5, -1), severity(defeats * 2, 1)];
}

/**
 * A fresh party meets the foes with no surprise, and fights to the end.
 * With a range of severities, it stops early once the fight is plainly outside it.
 */
export async function dangerOf(
  adventure: Adventure,
  encounterId: string,
  trial: Trial,
  [least, most] = [0, Infinity],
): Promise<Danger> {
  const { text, go = '' } = adventure.opening;
  const { [go]: scene } = adventure.scenes;
  const staged: Adventure = {
    ...adventure,
    opening: { text, go, fight: encounterId },
    scenes: { ...adventure.scenes, ...(scene && { [go]: { ...scene, onEnter: {} } }) },
  };
  let defeats = 0;
  let tolls = 0;
  let runs = 0;
  for (let moves = 0; runs < MOST_RUNS && (runs < FEWEST_RUNS || moves < MOST_MOVES); runs++) {
    const [mildest, hardest] = runs < SCOUTING_RUNS ? [least, most] : outlook(runs, defeats, tolls / runs);
    if (mildest > most || hardest < least) break;
    const cast = castOf(adventure.partySize, trial.characters, runs);
    const table = new BotTable(staged, cast, seedOf(`${trial.seed}/${encounterId}/${runs}`));
    const lastMove = moves + MOST_ROUNDS * MOVES_IN_A_TURN * cast.length;
    for (let seat; !table.afterFight && (seat = table.called); moves++) {
      if ((table.state.rules.fight?.round ?? 0) > MOST_ROUNDS || moves > lastMove) break;
      await trial.breathe();
      takeCall(table, seat);
    }
    const state = table.afterFight ?? table.state;
    const party = partyOf(state);
    const whole = party.reduce((sum, hero) => sum + maxHitPointsOf(hero), 0);
    defeats += Number(!table.afterFight || state.rules.lastFight === 'lost');
    tolls += 1 - party.reduce((sum, { hitPoints }) => sum + hitPoints, 0) / whole;
  }
  const toll = Math.round((tolls / runs) * 100) / 100;
  return { runs, defeats, toll, rating: ratingOf(defeats / runs, toll) };
}
