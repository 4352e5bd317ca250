import type { Question } from '@ai-dm/table';
import type { HasRules } from '../model/state.ts';
import type { DamagePart, Moment, RulesStep, StepOf, Use } from '../model/steps.ts';
import { maxHitPointsOf, sumOf } from '../sheet/body.ts';
import { amountOf, isConcentrating } from '../sheet/judge.ts';
import { flagged, modifiersOn, onceMark } from '../sheet/modifiers.ts';
import { afterDefences, withType } from '../sheet/numbers.ts';
import { creatureOf } from '../space/field.ts';
import { happen } from './effects.ts';
import { changeLife, countDeathSaves, die, heal } from './life.ts';
import { asBonuses, mark, opsStep, rollAmount, totalOf, type Play } from './play.ts';
import { offer } from './triggers.ts';
import { plainUse } from './use.ts';

const tagsWith = (use: Use, parts: DamagePart[]): string[] => [
  ...parts.map(({ type }) => `type:${type}`),
  ...use.tags.filter((tag) => !tag.startsWith('type:')),
];

const rawOf = (use: Use, part: DamagePart): number =>
  Math.floor(Math.max(0, totalOf(part)) / (use.halved ? 2 : 1));

/** What is coming, before Resistance. */
export const incoming = ({ use, parts, reduced }: StepOf<'damage'>): number =>
  Math.max(
    0,
    parts.reduce((sum, part) => sum + rawOf(use, part), sumOf(reduced)),
  );

function takesDamage(step: StepOf<'damage'>): Moment {
  const { use, parts } = step;
  return {
    on: 'takes-damage',
    subjectId: use.targetId,
    otherId: use.actorId,
    tags: [...tagsWith(use, parts), ...(use.halved ? ['halved'] : [])],
    amount: incoming(step),
  };
}

function concentrationSave(state: HasRules, creatureId: string, damage: number): RulesStep[] {
  const held = Object.values(state.rules.creatures)
    .flatMap(({ effects }) => effects)
    .find((effect) => effect.concentration && effect.sourceId === creatureId);
  const tags = ['concentration', ...(held?.origin?.tags.filter((tag) => tag.startsWith('id:')) ?? [])];
  if (flagged({ state, self: creatureOf(state, creatureId), tags }, 'keeps-concentration')) return [];
  const dc = Math.min(30, Math.max(10, Math.floor(damage / 2)));
  const then = {
    use: plainUse(creatureId, creatureId, 'concentration'),
    pass: [],
    fail: [{ do: 'end' as const, traits: ['concentration'] }],
  };
  return [
    {
      step: 'test',
      creatureId,
      kind: 'save',
      ability: 'con',
      nameId: 'concentration',
      dc,
      tags,
      unasked: true,
      then,
    },
  ];
}

/** Takes each type's damage off in turn. It returns what each dealt, and what went past 0 Hit Points. */
function land(
  play: Play,
  { use, parts, reduced }: StepOf<'damage'>,
): { dealt: NonNullable<Use['dealt']>; overflow: number } {
  const dealt: NonNullable<Use['dealt']> = {};
  const actor = creatureOf(play.state, use.actorId);
  const cuts = [...reduced];
  for (const applied of modifiersOn(
    {
      state: play.state,
      self: creatureOf(play.state, use.targetId),
      target: actor,
      tags: tagsWith(use, parts),
    },
    'damaged',
  )) {
    if (applied.modifier.once) mark(play, onceMark(applied));
    cuts.push(
      ...asBonuses(
        rollAmount(play, amountOf(applied.situation, applied.modifier.add ?? 0), applied.source),
        applied.source,
      ),
    );
  }
  let change = sumOf(cuts);
  let overflow = 0;
  for (const [index, part] of parts.entries()) {
    const { type, dice, bonuses } = part;
    const self = creatureOf(play.state, use.targetId);
    const raw = Math.max(0, rawOf(use, part) + change);
    change = Math.min(0, rawOf(use, part) + change);
    const absorbs = flagged(
      { state: play.state, self, target: actor, tags: withType(use.tags, type) },
      'absorbs',
    );
    const amount = absorbs ? 0 : afterDefences(play.state, actor, self, raw, type, use.tags);
    const soaked = Math.min(amount, self.temporaryHitPoints);
    const left = self.hitPoints - (amount - soaked);
    play.emit({
      type: 'damage-taken',
      creatureId: self.id,
      amount,
      nameId: use.nameId,
      damageType: type,
      dice,
      bonuses: index === 0 ? [...bonuses, ...cuts] : bonuses,
      hitPoints: Math.max(0, left),
      temporaryHitPoints: self.temporaryHitPoints - soaked,
    });
    if (absorbs) heal(play, self.id, raw, absorbs);
    dealt[type] = amount;
    overflow += Math.max(0, -left);
  }
  return { dealt, overflow };
}

export function dealDamage(play: Play, step: StepOf<'damage'>, choice?: string): RulesStep[] | Question {
  const { use, parts, rest } = step;
  const before = creatureOf(play.state, use.targetId);
  const after: Use = { ...use, shared: undefined, extra: undefined, halved: undefined };
  if (before.life === 'dead') return opsStep({ ...after, dealt: {} }, rest);
  const offered = offer(play.state, step, [takesDamage(step)], choice);
  if (offered) return offered;

  const { dealt, overflow } = land(play, step);
  const amount = Object.values(dealt).reduce((a, b) => a + b, 0);
  const faces = parts[0]?.dice.flatMap(({ face, dropped }) => (dropped ? [] : [face])) ?? [];
  const onward = opsStep({ ...after, dealt, doubles: Number(new Set(faces).size < faces.length) }, rest);
  if (amount === 0) return onward;
  const target = creatureOf(play.state, use.targetId);
  const tags = tagsWith(
    use,
    parts.filter(({ type }) => dealt[type]),
  );
  const facts = { tags, amount, dealt, powerId: use.powerId, slot: use.origin.slot };
  const fate: RulesStep[] =
    target.hitPoints > 0
      ? []
      : target.build.kind === 'character' &&
          overflow >= maxHitPointsOf(target) &&
          !flagged({ state: play.state, self: target }, 'cheats-death')
        ? die(play, target.id, use.actorId)
        : before.life === 'alive'
          ? [{ step: 'drop', use: { ...after, tags }, amount }]
          : countDeathSaves(play, target.id, 0, use.tags.includes('critical') ? 2 : 1);
  return [
    ...fate,
    ...happen(play, { on: 'damaged', subjectId: target.id, otherId: use.actorId, ...facts }),
    ...(isConcentrating(play.state, target.id) ? concentrationSave(play.state, target.id, amount) : []),
    ...happen(play, { on: 'deals-damage', subjectId: use.actorId, otherId: target.id, ...facts }),
    ...onward,
  ];
}

const drops = ({ use, amount }: StepOf<'drop'>): Moment => ({
  on: 'drops',
  subjectId: use.targetId,
  otherId: use.actorId,
  tags: use.tags,
  amount,
});

export function drop(play: Play, step: StepOf<'drop'>, choice?: string): RulesStep[] | Question {
  const { use } = step;
  const { id, hitPoints, life, build } = creatureOf(play.state, use.targetId);
  if (hitPoints > 0 || life !== 'alive') return [];
  const offered = offer(play.state, step, [drops(step)], choice);
  if (offered) return offered;
  if (build.kind === 'monster') return [{ step: 'fell', use }];
  changeLife(play, id, 'dying');
  return happen(play, { on: 'fells', subjectId: use.actorId, otherId: id, tags: use.tags });
}
