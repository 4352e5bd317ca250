import { ABILITIES, type EntryFacts, type Language } from '@ai-dm/shared';
import { describe, distanceIn, nameOf, weightIn } from '../names/names.ts';
import { remainderIn } from '../names/remainders.ts';
import type { Item, Monster, Spell } from '../vocabulary/entries.ts';
import { ITEM_ENTRY, SPELL, STAT_BLOCK, TRAIT } from './content.ts';
import { figuresOf } from './figures.ts';
import type { Label } from './labels.ts';

type Fact = [nameId: string, value: string | number | undefined];

/** A stat block's traits and actions, each with its label. */
export const entriesOf = ({ traits = [], actions = [] }: Monster): (Label & { id: string })[] => [
  ...traits.map((id) => ({
    id,
    automation: TRAIT.find(id)?.automation ?? 'narrative',
    remainder: TRAIT.find(id)?.remainder,
  })),
  ...actions.flatMap(({ id, automation, remainder }) => (automation ? [{ id, automation, remainder }] : [])),
];

function timeIn(seconds: number, language: Language): string {
  const [unit, each] = (
    [
      ['day', 86_400],
      ['hour', 3600],
      ['minute', 60],
    ] as const
  ).find(([, size]) => seconds % size === 0) ?? ['second', 1];
  return (seconds / each).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
}

function spellFacts(
  { level, school, classes, cast, range, duration, components, ritual, concentration }: Spell,
  language: Language,
): Fact[] {
  const named = (id: string): string => nameOf(id, language);
  const [figures, higher] = [0, 1].map((up) => figuresOf(cast, language, up));
  const time = cast.minutes
    ? timeIn(cast.minutes * 60, language)
    : named(
        cast.activation === 'bonus' ? 'bonus-action' : cast.activation === 'reaction' ? 'reaction' : 'action',
      );
  return [
    ['level', level || named('cantrip')],
    ['school', named(school)],
    ['casting-time', [time, ...(ritual ? [named('ritual')] : [])].join(', ')],
    ['range', typeof range === 'number' ? distanceIn(range, language) : named(`range-${range}`)],
    ['components', Array.from(components).join(', ')],
    [
      'duration',
      [
        ...(concentration ? [named('concentration')] : []),
        typeof duration === 'number' ? timeIn(duration, language) : named(`duration-${duration}`),
      ].join(', '),
    ],
    ['classes', classes.map(named).join(', ')],
    ['in-figures', figures],
    ['one-level-up', higher === figures ? undefined : higher],
  ];
}

function monsterFacts(monster: Monster, language: Language): Fact[] {
  const list = (ids: string[] = []): string => ids.map((id) => nameOf(id, language)).join(', ');
  const far = (feet: object = {}): string =>
    Object.entries(feet)
      .flatMap(([id, value]) =>
        typeof value === 'number'
          ? `${id === 'walk' ? '' : `${nameOf(id, language)} `}${distanceIn(value, language)}`
          : [],
      )
      .join(', ');
  const { challenge } = monster;
  return [
    ['creature-type', list([monster.size, monster.type])],
    ['challenge', challenge > 0 && challenge < 1 ? `1/${1 / challenge}` : challenge],
    ['armor-class', monster.armorClass],
    ['hit-points', monster.hitPoints],
    ['walk', far(monster.speed)],
    ...ABILITIES.map((ability, index): Fact => [ability, monster.scores[index]]),
    [
      'saves',
      Object.entries(monster.saves ?? {})
        .map(([id, bonus]) => `${nameOf(id, language)} ${bonus < 0 ? '' : '+'}${bonus}`)
        .join(', '),
    ],
    ['resistances', list(monster.resists)],
    ['immunities', list([...(monster.immune ?? []), ...(monster.immuneTo ?? [])])],
    ['vulnerabilities', list(monster.vulnerable)],
    ['senses', far(monster.senses)],
  ];
}

const itemFacts = (
  { price, weight, weapon, armor, rarity, attunement }: Item,
  language: Language,
): Fact[] => [
  ['rarity', rarity && nameOf(`rarity-${rarity}`, language)],
  [
    'price',
    price > 0 ? `${(price / 100).toLocaleString(language)} ${nameOf('gold-pieces', language)}` : undefined,
  ],
  ['weight', weight ? weightIn(weight, language) : undefined],
  ['damage', weapon && `${weapon.dice} ${nameOf(weapon.type, language)}`],
  [
    'srd:weapon-mastery',
    weapon && nameOf(weapon.mastery === 'slow' ? 'srd:slow-mastery' : `srd:${weapon.mastery}`, language),
  ],
  ['armor-class', armor?.base],
  ['attunement', attunement && nameOf('needed', language)],
];

function entryFacts(
  { actions = [] }: Monster,
  entry: Label & { id: string },
  language: Language,
): EntryFacts['entries'][number] {
  const { name, summary } = describe(entry.id, language);
  const action = actions.find(({ id }) => id === entry.id);
  const spells =
    TRAIT.find(entry.id)?.spells?.flatMap(({ ids }) => ids.map((id) => nameOf(id, language))) ?? [];
  // A spider's Web shares the name of the spell, and not its rules.
  const borrowed = spells.length > 0 || SPELL.has(entry.id.replace(/\/.*/, ''));
  return {
    ...entry,
    remainder: remainderIn(entry.remainder, language),
    name,
    summary: borrowed ? '' : summary,
    figures: action ? figuresOf(action, language) : spells.join(', '),
  };
}

/** What the compendium shows of an entry from the rules' own data. */
export function factsOf(id: string, language: Language): EntryFacts {
  const [spell, monster, item] = [SPELL.find(id), STAT_BLOCK.find(id), ITEM_ENTRY.find(id)];
  const facts = spell
    ? spellFacts(spell, language)
    : monster
      ? monsterFacts(monster, language)
      : item
        ? itemFacts(item, language)
        : [];
  const { automation, remainder } = spell ?? item ?? TRAIT.find(id) ?? {};
  return {
    automation,
    remainder: remainderIn(remainder, language),
    facts: facts.flatMap(([nameId, value]) =>
      value === undefined || value === '' ? [] : [{ name: nameOf(nameId, language), value: String(value) }],
    ),
    entries: monster ? entriesOf(monster).map((entry) => entryFacts(monster, entry, language)) : [],
  };
}
