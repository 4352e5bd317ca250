import { SPELL } from '../content/content.ts';
import type { Creature } from '../model/creature.ts';
import type { Credit } from '../model/events.ts';
import type { HasRules } from '../model/state.ts';
import type { Way } from '../model/steps.ts';
import { canAct } from '../sheet/body.ts';
import { holds, numberOf, tagValue, type Situation } from '../sheet/judge.ts';
import { flagged, modified } from '../sheet/modifiers.ts';
import { ownFeetLeft } from '../sheet/numbers.ts';
import type { Power } from '../sheet/power.ts';
import { usesLeft } from '../sheet/resources.ts';
import { LEGENDARY_ACTIONS } from '../sheet/stats.ts';
import { fightOf, isMarked, squareOf } from '../space/field.ts';
import { isControlled } from '../space/riders.ts';
import type { Activation } from '../vocabulary/activity.ts';
import { directMount, mark, spend, type Play } from './play.ts';
import { tagsOf, type Intent } from './use.ts';

export const situationFor = (state: HasRules, intent: Intent, target?: Creature): Situation => ({
  state,
  self: intent.actor,
  target,
  tags: tagsOf(state, intent),
  held: intent.power.held,
  trigger: intent.trigger,
});

export function canReact(state: HasRules, self: Creature): boolean {
  if (!canAct(self)) return false;
  if (!state.rules.fight?.reacted.includes(self.id)) return true;
  return flagged({ state, self }, 'reactive') !== undefined && !isMarked(state, `reacted ${self.id}`);
}

export function spendReaction(play: Play, creatureId: string): void {
  if (!play.state.rules.fight) return;
  play.emit({ type: 'reaction-spent', creatureId });
  mark(play, `reacted ${creatureId}`);
}

export const slotMark = (creatureId: string): string => `slot ${creatureId}`;
export const castsWithSlot = ({ level, activity }: Power, { cost }: Way): boolean =>
  (Boolean(level) || activity.options === 'spells') && cost?.resource.includes('slot') === true;

const ONE_SLOT = 'Only one spell slot can be spent in a turn.';

function materialPrice({ actor, power, way }: Intent): number {
  if (power.activity.price) return power.activity.price;
  const material = power.level === undefined ? undefined : SPELL.find(power.id)?.material;
  return material?.consumed &&
    actor.build.kind === 'character' &&
    !way.consumes &&
    !way.tags?.some((tag) => tag === 'subtle' || tag === 'label:no-material')
    ? material.price
    : 0;
}

const priceOf = (situation: Situation, { way }: Intent): number => numberOf(situation, way.cost?.amount ?? 1);

/** Why the creature cannot pay for it or may not do it, leaving aside its actions. */
export function obstacleTo(situation: Situation, intent: Intent): string | undefined {
  const { state } = situation;
  const { actor, power, way } = intent;
  const { activity } = power;
  if (
    way.cost &&
    usesLeft(actor, way.cost.resource) < Math.max(1, situation.target ? priceOf(situation, intent) : 0)
  )
    return 'No use of it is left.';
  if (way.consumes && !(way.consumes in actor.items)) return 'What it uses up is not in the pack.';
  if (actor.coins < materialPrice(intent)) return 'The hero cannot pay for its material.';
  if (activity.feet && state.rules.fight && ownFeetLeft(state, actor) < activity.feet)
    return 'Too little movement is left.';
  if (activity.once && isMarked(state, `${activity.once} ${actor.id}`))
    return 'That can be done once in a turn.';
  if (state.rules.fight && (activity.minutes ?? way.key === 'ritual') && !way.activation)
    return 'That takes too long for a fight.';
  if (castsWithSlot(power, way) && isMarked(state, slotMark(actor.id))) return ONE_SLOT;
  if (!holds(situation, activity.when) || !holds(situation, way.when)) return 'Its conditions are not met.';
  if (activity.activation === 'automatic') return undefined;
  const forbidden =
    flagged(situation, 'forbids') ?? (activity.concentration && flagged(situation, 'no-concentration'));
  return forbidden ? `${forbidden} forbids it.` : undefined;
}

const MOST_ATTACKS = 20;
const EXTRA_ATTACK = 'attack-action';
const narrowness = ({ only, action }: Credit): number =>
  action ? 2000 : only[0] === EXTRA_ATTACK ? 1000 : only.join().length;

export interface Slice {
  as: Activation;
  credit?: Credit;
}

function mayAttackAgain(state: HasRules, { actor, power }: Intent): boolean {
  // The extra attack needs a second Light weapon, after an attack with the first.
  return fightOf(state).marks.some(
    (name) =>
      name.startsWith('light ') && (name !== `light ${power.nameId}` || (actor.items[power.nameId] ?? 0) > 1),
  );
}

/** What part of its turn the creature would use for it, or why none is left. */
export function sliceFor(situation: Situation, intent: Intent): Slice | string {
  const { state, self, tags = [] } = situation;
  const as = intent.way.activation ?? intent.power.activity.activation;
  const { fight } = state.rules;
  if (as === 'automatic') return { as };
  if (as === 'free' && intent.trigger) return { as };
  if (!canAct(self)) return 'The creature is Incapacitated.';
  if (as === 'reaction') return canReact(state, self) ? { as } : 'Its Reaction is spent.';
  if (!fight) return { as };
  if ((as === 'action' || as === 'attack') && isControlled(state, self)) return 'Its action is spent.';
  if (as === 'legendary')
    return usesLeft(self, LEGENDARY_ACTIONS) > 0 && fight.current !== self.id
      ? { as }
      : 'No Legendary Action can be taken now.';
  if (fight.current !== self.id || !fight.acting) return 'It is not its turn.';
  if (tags.includes('extra') && !mayAttackAgain(state, intent))
    return 'It needs an attack with another Light weapon first.';
  if (as === 'free') return { as };

  const loaded = tags.includes('property:loading') && isMarked(state, `loaded ${intent.power.nameId}`);
  return partOfTurn(situation, as, loaded);
}

/** What is left of the running turn to pay for an action, an attack or a Bonus Action, or why nothing is. */
export function partOfTurn(situation: Situation, as: Slice['as'], loaded = false): Slice | string {
  const { state } = situation;
  const fight = fightOf(state);
  const [credit] = fight.credits
    .filter(({ only, action }) => (action ? as !== 'bonus' : !loaded) && holds(situation, only))
    .sort((a, b) => narrowness(a) - narrowness(b));
  if (credit) return { as: credit.action ? as : 'free', credit };
  const one = flagged(situation, 'one-thing');
  const spent = (part: string): boolean =>
    isMarked(state, part) ||
    ((one ?? flagged(situation, 'action-or-bonus')) !== undefined &&
      (isMarked(state, 'action') || isMarked(state, 'bonus'))) ||
    (one !== undefined && fight.movedFeet > 0);
  if ((as === 'bonus' || flagged(situation, 'as-bonus-action')) && !spent('bonus')) return { as: 'bonus' };
  return as === 'bonus' ? 'Its Bonus Action is spent.' : spent('action') ? 'Its action is spent.' : { as };
}

export function takeSlice(play: Play, situation: Situation, { as, credit }: Slice): void {
  const { self, tags = [] } = situation;
  if (as === 'reaction') spendReaction(play, self.id);
  if (as === 'legendary') spend(play, self.id, LEGENDARY_ACTIONS);
  if (!play.state.rules.fight) return;
  if (credit) play.emit({ type: 'credit-used', key: credit.key });
  else if (as === 'action' || as === 'attack' || as === 'bonus') mark(play, as === 'bonus' ? as : 'action');
  const itemId = tagValue(tags, 'item') ?? '';
  if (tags.includes('property:loading')) mark(play, `loaded ${itemId}`);
  if (tags.includes('property:light') && (as === 'attack' || credit?.only[0] === EXTRA_ATTACK))
    mark(play, `light ${tags.includes('thrown') ? 'thrown' : itemId}`);
  if (as !== 'attack' || credit?.tags?.includes('label:one-attack')) return;
  for (let attack = Math.min(MOST_ATTACKS, modified(situation, 'attacks', 1)); attack > 1; attack--)
    play.emit({ type: 'credit-granted', credit: { key: play.newId(), only: [EXTRA_ATTACK] } });
}

export function consume(play: Play, creatureId: string, itemId: string): void {
  play.emit({ type: 'goods-changed', creatureId, coins: 0, items: { [itemId]: -1 }, used: true });
}

/** Returns how much of its resource it has cost. */
export function pay(play: Play, situation: Situation, intent: Intent): number {
  const { actor, power, way } = intent;
  const paid = way.cost ? priceOf(situation, intent) : 0;
  if (way.cost) spend(play, actor.id, way.cost.resource, paid);
  if (castsWithSlot(power, way)) mark(play, slotMark(actor.id));
  if (power.activity.once) mark(play, `${power.activity.once} ${actor.id}`);
  if (power.activity.once === 'mount-action' && power.held?.sourceId) directMount(play, power.held.sourceId);
  const { feet } = power.activity;
  if (feet && play.state.rules.fight)
    play.emit({ type: 'creature-moved', creatureId: actor.id, to: squareOf(play.state, actor.id), feet });
  // A weapon's magic has to work until it has struck.
  if (way.consumes && !power.tags.includes('weapon')) consume(play, actor.id, way.consumes);
  const price = materialPrice(intent);
  if (price > 0)
    play.emit({ type: 'goods-changed', creatureId: actor.id, coins: -price, items: {}, used: false });
  return paid;
}
