import { ABILITIES, DAMAGE_TYPES, SKILLS } from '@ai-dm/shared';
import { z } from 'zod';
import { distanceSchema, figureSchema, fixedBetween, rolledBetween, SUBJECTS } from './formula.ts';
import {
  between,
  bonusSchema,
  feetSchema,
  idOf,
  spellLevelSchema,
  tagsSchema,
  traitId,
  traitIds,
  wordSchema,
} from './meanings.ts';
import { termsSchema } from './terms.ts';
import { MOMENTS } from './words.ts';

const amount = rolledBetween(0, 10_000);
const change = rolledBetween(-1000, 1000);
const seconds = rolledBetween(0, 100_000_000);
const dc = fixedBetween(0, 50);
const several = fixedBetween(0, 100);
const monster = idOf('monster', 'chosen');
const terms = termsSchema.optional();
const yes = z.literal(true).optional();
const ability = z.enum(ABILITIES);

const common = {
  when: terms.describe('The step is skipped unless all of these hold.'),
  to: z.enum(SUBJECTS).optional().describe('Aims it at someone other than the target.'),
};

const op = <Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<{ do: z.ZodLiteral<Name> } & typeof common & Shape, z.core.$strict> =>
  z.strictObject({ do: z.literal(name), ...common, ...shape });

export const TURN_DURATIONS = [
  'turn-end',
  'own-next-turn-start',
  'own-next-turn-end',
  'target-next-turn-start',
  'target-next-turn-end',
] as const;
export const durationSchema = z
  .union([z.enum([...TURN_DURATIONS, 'lasting']), seconds])
  .describe('A formula counts seconds.');

const repeatSchema = z.strictObject({
  save: ability,
  on: z.array(z.enum(MOMENTS)).optional().describe("The end of the holder's turn, if not given."),
});

/** Without a `duration` it lasts as long as its activity, and ends with the Concentration on that. */
const lasting = {
  trait: idOf('trait', 'this', 'chosen').describe(
    "`chosen` is the option that was picked, and `this` the spell's own effect.",
  ),
  duration: durationSchema.optional(),
  with: traitIds.optional().describe('Further traits that come and go with it.'),
  repeat: repeatSchema.optional().describe('A save that ends it.'),
  escape: z
    .array(z.enum(SKILLS))
    .optional()
    .describe('An action and a check with the best of these end it. With none, the action alone does.'),
  helped: yes.describe('An ally within 5 feet can try the `escape` too.'),
  dc: dc.optional().describe("For `repeat` and `escape`, if it is not the activity's own."),
  endsOn: z.array(z.enum(MOMENTS)).optional(),
  while: terms,
  amount: amount.optional().describe('Kept as `stored`. Dice in it are rolled.'),
  against: yes.describe('The actor gets it, and it is about the target: see `is-against`.'),
};

const damageType = z
  .union([z.enum([...DAMAGE_TYPES, 'chosen', 'same']), z.array(z.enum(DAMAGE_TYPES)).min(1)])
  .describe(
    'Of a list, the engine takes the best against the target. `same` is the type that the trigger dealt.',
  );

const plainOpSchema = z.discriminatedUnion('do', [
  op('damage', {
    amount,
    type: damageType,
    plain: yes,
    weapon: yes,
    oneHanded: amount.optional(),
    explodes: several.optional(),
  }).describe(
    "Neighbouring ones are one instance of damage. `plain`: nothing adds to it. `weapon` adds the ability modifier, and `oneHanded` is a Versatile one's smaller die.",
  ),
  op('lose', { amount }).describe('Hit Points that are lost without damage.'),
  op('rest', {}).describe('The benefits of a Short Rest.'),
  op('heal', { amount }),
  op('temporary', { amount }),
  op('stabilise', {}),
  op('revive', { hitPoints: amount }),
  op('kill', {}),
  op('remove', { how: z.literal('fled').optional() }).describe('It leaves the fight for good.'),
  op('drop', {}).describe('To 0 Hit Points, with no damage.'),

  op('effect', lasting),
  op('zone', lasting).describe("The actor gets the trait, whose zone lies on the activity's area."),
  op('move-zone', { feet: figureSchema, beside: yes }).describe(
    'Moves the zone of this trait, or of this casting, towards the target.',
  ),
  op('summon', { ...lasting, monster, count: rolledBetween(0, 20).optional() }).describe(
    "The actor's new ally, which has the trait and goes when that ends.",
  ),
  op('transform', {
    ...lasting,
    monster,
    keeps: z.enum(['mind', 'spells', 'features']).optional(),
    temporary: fixedBetween(0, 10_000).or(z.literal('form')).optional(),
  }).describe(
    "It keeps Hit Points and type. `mind` also keeps the mental scores, `spells` those, spellcasting and gear, and `features` those scores and a class's features.",
  ),
  op('end', {
    traits: z.array(idOf('trait', 'this', 'chosen', 'concentration', 'form')),
    count: several.optional(),
    own: yes,
    from: terms,
    keys: z.array(wordSchema).optional(),
  }).describe(
    "Ends the target's effects that bring one of the traits, at most `count`. `own`: only those from the actor. `from` is asked of each one's source, as `target`. `concentration` and `form` end those, and `keys` is the engine's own.",
  ),
  op('end-this', { all: yes }).describe(
    'Ends the effect that gave this activity. `all` ends it for everyone.',
  ),
  op('dispel', { level: several }).describe('Ends spells up to that level, and higher ones on a check.'),
  op('store', { amount: change, trait: traitId.optional() }).describe(
    "Sets `stored`, of this effect or of the target's effect with that trait.",
  ),
  op('mark', { name: wordSchema, count: rolledBetween(0, 100).optional() }),

  op('move', {
    how: z.enum([
      'push',
      'pull',
      'away',
      'toward',
      'teleport',
      'teleport-toward',
      'reposition',
      'wander',
      'heading',
      'leap',
    ]),
    feet: z.enum(['speed', 'half-speed']).or(fixedBetween(0, 1000)),
    safe: yes,
    unseen: yes.describe('A teleport that needs no sight of its landing.'),
  }).describe(
    "`push` and `pull` are forced. `away` and `toward` are the target's own steps, from or to the actor, or from or to its foes if it is the actor. `heading` is `away`, unless the option is a point of the compass.",
  ),
  op('dash', {}),
  op('posture', { how: z.enum(['stand', 'lie', 'mount', 'dismount']) }).describe(
    "The actor's own movement: `stand`, `mount` and `dismount` cost half its Speed.",
  ),
  op('disarm', {}).describe("The weapons in the target's hands fall to the ground."),
  op('preserve', { seconds }).describe("So many seconds do not count towards a corpse's `deadfor`."),
  op('spend-reaction', {}),

  op('regain', { resource: idOf('resource'), amount: change }).describe('A negative amount spends.'),
  op('regain-slots', { levels: several, highest: spellLevelSchema }).describe(
    'Spell slots whose levels add up to at most that many, the highest first.',
  ),
  op('give', { item: idOf('item', 'chosen'), count: rolledBetween(-100, 100) }),
  op('grant', {
    count: rolledBetween(0, 20).optional(),
    only: termsSchema,
    action: yes,
    tags: tagsSchema.optional(),
  }).describe('Further activities in this turn, at no cost in actions. `action` gives a whole one.'),
  op('use', { only: terms, same: yes, tags: tagsSchema.optional() }).describe(
    "At once, the best activity that matches: at the target, or at the best one if the actor is the target. `same` repeats the trigger's.",
  ),
  op('cast', {
    spell: idOf('spell', 'chosen'),
    level: spellLevelSchema.optional(),
    dc: between(0, 50).optional(),
    attack: bonusSchema.optional(),
  }).describe(
    "Likewise a spell, at no cost, with the actor's own figures for it unless others are given. `chosen` is cast at this activity's level.",
  ),

  // These change what is about to happen. MOMENTS says when each applies.
  op('adjust', { add: change }),
  op('reroll', { add: change.optional(), edge: z.literal('advantage').optional() }),
  op('decide', { outcome: z.enum(['success', 'failure', 'twenty']) }),
  op('cancel', { spends: yes, diverts: yes }).describe(
    'With `diverts`, an attack or a spell goes to the nearest other foe that it can.',
  ),
  op('redirect', {}).describe(
    'At `is-attacked`: the actor changes places with the target, who is attacked instead.',
  ),
  op('extra', { amount, type: damageType }),
  op('reduce', { amount: z.literal('half').or(amount) }),
]);

const attack = op('attack', {
  bonus: fixedBetween(-50, 50).optional().describe("A stat block's fixed bonus."),
  ranged: yes,
  normal: feetSchema.optional().describe("The target's range is the long one."),
  advantage: terms,
  halfOnMiss: yes,
});
const save = op('save', {
  ability: ability.or(z.array(ability).min(1)).describe('Of several, the target uses its best.'),
  dc: dc.optional(),
  half: yes.describe('A success takes half of the damage in `fail`.'),
  advantage: terms,
  disadvantage: terms,
  fails: terms,
  succeeds: terms,
});
const check = op('check', {
  skills: z.array(z.enum(SKILLS)).min(1).optional(),
  ability: ability.optional(),
  dc: dc.optional(),
});
const each = op('each', {
  within: z.literal('zone').or(distanceSchema),
  who: z.enum(['foes', 'allies', 'all']),
  only: terms,
  count: several.optional(),
  others: yes.describe('Leaves out the one in the middle.'),
});
const repeat = op('repeat', { count: fixedBetween(0, 20) });
const roll = op('roll', { dice: amount });
const branch = op('if', { test: termsSchema });
const after = op('after', {});

export type Op =
  | z.infer<typeof plainOpSchema>
  | (z.infer<typeof attack> & { hit: Op[]; miss?: Op[] })
  | (z.infer<typeof save> & { fail: Op[]; pass?: Op[] })
  | (z.infer<typeof check> & { pass: Op[]; fail?: Op[] })
  | (z.infer<typeof each> & { steps: Op[] })
  | (z.infer<typeof repeat> & { steps: Op[] })
  | (z.infer<typeof after> & { steps: Op[] })
  | (z.infer<typeof branch> & { then: Op[]; else?: Op[] })
  | (z.infer<typeof roll> & { table: { upTo: number; steps: Op[] }[] });
export type OpOf<Name extends Op['do']> = Extract<Op, { do: Name }>;

export const opsSchema: z.ZodType<Op[]> = z.lazy(() => z.array(opSchema));
export const attackSchema = attack.extend({ hit: opsSchema, miss: opsSchema.optional() });

const opSchema: z.ZodType<Op> = z.discriminatedUnion('do', [
  plainOpSchema,
  attackSchema,
  save.extend({ fail: opsSchema, pass: opsSchema.optional() }),
  check
    .extend({ pass: opsSchema, fail: opsSchema.optional() })
    .describe(
      "The target rolls its best skill, or the ability. With neither it is the activity's ability. With `to: self` the actor rolls, and what follows keeps the target.",
    ),
  each
    .extend({ steps: opsSchema })
    .describe(
      "The creatures around the target or in this trait's zone, the nearest first. `only` is asked of each as `target`.",
    ),
  repeat
    .extend({ steps: opsSchema })
    .describe('When the target is down, the rest go to the nearest foe in range.'),
  after.extend({ steps: opsSchema }).describe("At `hits`: runs once the attack's damage is done."),
  branch.extend({ then: opsSchema, else: opsSchema.optional() }),
  roll.extend({ table: z.array(z.strictObject({ upTo: z.int(), steps: opsSchema })).min(1) }),
]);

/** The lists of ops in an op, by their paths in it. */
export function branchesOf(parent: Op): Record<string, Op[] | undefined> {
  switch (parent.do) {
    case 'attack':
      return { hit: parent.hit, miss: parent.miss };
    case 'save':
    case 'check':
      return { fail: parent.fail, pass: parent.pass };
    case 'if':
      return { then: parent.then, else: parent.else };
    case 'roll':
      return Object.fromEntries(parent.table.map(({ steps }, row) => [`table.${row}.steps`, steps]));
    default:
      return 'steps' in parent ? { steps: parent.steps } : {};
  }
}

/** The ops and all that are nested in them, in reading order. */
export const allOps = (ops: readonly Op[] = []): Op[] =>
  ops.flatMap((one) => [one, ...Object.values(branchesOf(one)).flatMap((inner) => allOps(inner))]);
