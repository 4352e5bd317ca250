import type { Creature } from '../model/creature.ts';
import type { HasRules } from '../model/state.ts';
import type { RulesStep } from '../model/steps.ts';
import { healthOf } from '../sheet/traits.ts';
import { legalActions, type LegalAction } from './legal-actions.ts';
import { feetBetween, fightOf, foesOf, isMarked, standingOn } from './play.ts';

function nerveOf(state: HasRules, monster: Creature): 'holds' | 'yields' | 'flees' {
  if (monster.build.kind !== 'monster' || monster.build.morale === 'fights') return 'holds';
  const alone = standingOn(state, monster.side).length === 1;
  const hadFriends =
    fightOf(state).order.filter((id) => state.rules.creatures[id]?.side === monster.side).length > 1;
  const bloodied = healthOf(monster) === 'bloodied';
  if (monster.build.morale === 'flees') return bloodied || (alone && hadFriends) ? 'flees' : 'holds';
  return bloodied && alone ? 'yields' : 'holds';
}

/** A monster's next legal action. It leaves fallen heroes alone. */
export function monsterMove(state: HasRules, monster: Creature): RulesStep[] {
  const actions = legalActions(state, monster.id);
  const named = (id: string): LegalAction | undefined => actions.find((action) => action.id === id);
  const endTurn: RulesStep[] = [{ step: 'end-turn', creatureId: monster.id }];
  const [nearest] = foesOf(state, monster).sort(
    (a, b) => feetBetween(state, monster.id, a.id) - feetBetween(state, monster.id, b.id),
  );
  if (!nearest) return endTurn;

  const nerve = nerveOf(state, monster);
  if (nerve !== 'holds' && !isMarked(state, 'action')) {
    const flight = nerve === 'flees' ? named('flee') : undefined;
    return [
      ...(flight ? (named('srd:nimble-escape')?.steps ?? []) : []),
      ...((flight ?? named('surrender'))?.steps ?? []),
      ...endTurn,
    ];
  }
  // A stat block lists its melee attack first, and the sort keeps that order between equal odds.
  const [attack] = actions
    .filter(({ kind, targetId }) => kind === 'attack' && targetId === nearest.id)
    .sort((a, b) => (b.odds ?? 0) - (a.odds ?? 0));
  if (attack) return [...attack.steps, ...endTurn];
  return (named('srd:dash') ?? named(`close-in@${nearest.id}`))?.steps ?? endTurn;
}
