import type { Ability } from '@ai-dm/shared';
import { must } from '@ai-dm/table';
import { BASIC_ACTIONS, GRANTED_ACTIONS } from '../content/actions.ts';
import { ITEMS, type Weapon } from '../content/equipment.ts';
import { MONSTERS, type MonsterAttack } from '../content/monsters.ts';
import { CLASSES } from '../content/origins.ts';
import { SPELLS } from '../content/spells.ts';
import type { Activity, Result } from '../model/activity.ts';
import type { Character, Creature } from '../model/creature.ts';
import { SPELL_SLOT, statsOf } from './stats.ts';

/** All that a creature knows how to do. `legalActions` says what it can do now. */
export function activitiesOf(creature: Creature): Activity[] {
  const { build } = creature;
  const own =
    build.kind === 'monster'
      ? must(MONSTERS, build.monsterId).attacks.map(monsterAttack)
      : [
          ...spells(build.character),
          ...Object.keys(creature.items).flatMap((id) => weaponAttacks(creature, build.character, id)),
        ];
  const granted = [...statsOf(creature).traits, ...Object.keys(creature.items)].flatMap((id) =>
    GRANTED_ACTIONS[id] ? [{ ...GRANTED_ACTIONS[id], id, nameId: id }] : [],
  );
  return [
    ...own,
    ...granted,
    ...Object.entries(BASIC_ACTIONS).map(([id, entry]) => ({ ...entry, id, nameId: id })),
  ];
}

function monsterAttack({ id, toHit, range, ...damage }: MonsterAttack): Activity {
  return {
    id,
    nameId: id,
    kind: 'attack',
    activation: 'action',
    target: { who: 'foe', range: range?.[1] ?? 5 },
    steps: [
      { do: 'attack', melee: !range, toHit, normalRange: range?.[0], onHit: [{ do: 'damage', ...damage }] },
    ],
  };
}

function spells(character: Character): Activity[] {
  const ability = must(CLASSES, character.classId).casting?.ability;
  return [...character.spells, ...character.innateSpells].flatMap((id): Activity[] => {
    const { level, cast } = must(SPELLS, id);
    const costs =
      level === 0 ? undefined : [...(character.innateSpells.includes(id) ? [id] : []), SPELL_SLOT];
    return cast ? [{ ...cast, id, nameId: id, kind: 'spell', ability, costs }] : [];
  });
}

const MASTERY_ON_HIT: Partial<Record<Weapon['mastery'], Result>> = {
  sap: { do: 'effect', traitId: 'srd:sap', duration: 'own-next-turn-start' },
  slow: { do: 'effect', traitId: 'srd:slow', duration: 'own-next-turn-start' },
  vex: { do: 'effect', traitId: 'srd:vex', duration: 'own-next-turn-end', onSelf: true },
};

function weaponAttacks(creature: Creature, character: Character, id: string): Activity[] {
  const weapon = ITEMS[id]?.weapon;
  if (!weapon) return [];
  const { scores } = statsOf(creature);
  const ability: Ability = weapon.shoots || (weapon.finesse && scores.dex > scores.str) ? 'dex' : 'str';
  const mastery = character.masteries.includes(id) ? weapon.mastery : undefined;
  const rider = mastery && MASTERY_ON_HIT[mastery];

  const attack = (
    suffix: '' | '+thrown' | '+extra',
    range?: [number, number],
    consumes?: string,
  ): Activity => {
    const extra = suffix === '+extra';
    return {
      id: id + suffix,
      nameId: id,
      kind: 'attack',
      ability,
      consumes,
      // The Light property's extra attack is a Bonus Action, and Nick makes it part of the Attack action.
      activation: extra ? (mastery === 'nick' ? 'free' : 'bonus') : 'action',
      target: { who: 'foe', range: range?.[1] ?? 5 },
      weapon: { light: weapon.light ?? false, precise: Boolean(weapon.finesse ?? weapon.shoots), extra },
      steps: [
        {
          do: 'attack',
          melee: !range,
          normalRange: range?.[0],
          onHit: [
            {
              do: 'damage',
              dice: weapon.dice,
              type: weapon.type,
              addAbility: !extra || scores[ability] < 10,
            },
            ...(rider ? [rider] : []),
          ],
          onMiss: mastery === 'graze' ? [{ do: 'damage', type: weapon.type, addAbility: true }] : [],
        },
      ],
    };
  };
  if (weapon.shoots) return [attack('', weapon.shoots.range, weapon.shoots.ammunition)];
  return [
    attack(''),
    ...(weapon.thrown ? [attack('+thrown', weapon.thrown, id)] : []),
    ...(weapon.light ? [attack('+extra')] : []),
  ];
}
