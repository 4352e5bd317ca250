/** What a GM fills in to make a monster, a spell or an item. Distances are in feet. */

import { z } from 'zod';
import { parseDice, printDice } from './dice-notation.ts';
import { isRefusal } from './refusal.ts';
import { nameSchema, storable } from './text.ts';
import { ABILITIES, CREATURE_TYPES, DAMAGE_TYPES, SCHOOLS, SIZES, SKILLS } from './vocabulary.ts';

export const HOMEBREW_LIMITS = {
  statBlockCharacters: 12_000,
  textCharacters: 2000,
  actions: 30,
  previewsPerMinute: 180,
} as const;

/** The choices of the forms' menus. */
export const FORM_CHOICES = {
  size: SIZES,
  type: CREATURE_TYPES,
  school: SCHOOLS,
  condition: [
    'blinded',
    'charmed',
    'deafened',
    'exhaustion',
    'frightened',
    'grappled',
    'incapacitated',
    'invisible',
    'paralyzed',
    'petrified',
    'poisoned',
    'prone',
    'restrained',
    'stunned',
    'unconscious',
  ],
  sense: ['darkvision', 'blindsight', 'tremorsense', 'truesight'],
  movement: ['walk', 'fly', 'swim', 'climb', 'burrow'],
  shape: ['cone', 'line', 'sphere', 'cube', 'emanation'],
  rarity: ['common', 'uncommon', 'rare', 'very-rare', 'legendary', 'artifact'],
  slot: ['head', 'neck', 'cloak', 'hands', 'arms', 'waist', 'feet', 'eyes', 'ring'],
  /** `ended`: a monster's until it is ended, and a spell's as long as the spell. */
  until: [
    'ended',
    'own-next-turn-start',
    'own-next-turn-end',
    'target-next-turn-start',
    'target-next-turn-end',
    'minute',
    'ten-minutes',
    'hour',
    'day',
  ],
  duration: ['instant', 'round', 'minute', 'ten-minutes', 'hour', 'eight-hours', 'day', 'lasting'],
  castingTime: ['action', 'bonus', 'minute', 'ten-minutes', 'hour'],
  timing: ['action', 'bonus', 'reaction', 'legendary'],
  trigger: ['was-hit', 'was-missed', 'damaged'],
  limit: ['recharge-6', 'recharge-5', 'recharge-4', 'per-round', 'per-rest', 'per-day'],
  /** `charge`: after 20 feet straight towards the target. */
  only: ['advantage', 'charge'],
  itemKind: ['weapon', 'armor', 'worn', 'potion', 'carried'],
} as const;
export type FormChoice<Name extends keyof typeof FORM_CHOICES> = (typeof FORM_CHOICES)[Name][number];

/** SRD, "Experience Points by Challenge Rating". */
export const CHALLENGES = new Map([
  [0, 10],
  [0.125, 25],
  [0.25, 50],
  [0.5, 100],
  ...[
    200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000,
    18_000, 12_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 112_000, 135_000,
    155_000,
  ].map((experience, index) => [index + 1, experience] as const),
]);

/** `2W6 + 3` as the rules write it, or nothing if it is neither dice nor a number. */
export function plainDice(typed: string): string | undefined {
  const whole = /^\s*([+\-−–]?)\s*(\d{1,4})\s*$/.exec(typed);
  if (whole) return String(Number(whole[2]) * (whole[1] && whole[1] !== '+' ? -1 : 1));
  const dice = parseDice(typed);
  return isRefusal(dice) || dice.terms.some(({ keep }) => keep) ? undefined : printDice(dice);
}

const between = (least: number, most: number): z.ZodNumber => z.number().int().min(least).max(most);
const one = <Name extends keyof typeof FORM_CHOICES>(
  name: Name,
): z.ZodEnum<z.core.util.ToEnum<FormChoice<Name>>> => z.enum(FORM_CHOICES[name]);
const list = <Entry extends z.ZodType>(entry: Entry, most: number): z.ZodDefault<z.ZodArray<Entry>> =>
  z.array(entry).max(most).default([]);

const dice = z
  .string()
  .max(60)
  .overwrite((typed) => plainDice(typed) ?? typed)
  .refine((typed) => plainDice(typed) !== undefined, 'Write dice like 2d6+3, or a number.');
const text = z.string().overwrite(storable).trim().max(HOMEBREW_LIMITS.textCharacters).optional();
const yes = z.boolean().optional();
const id = z.string().min(1).max(200);
const ability = z.enum(ABILITIES);
const damageType = z.enum(DAMAGE_TYPES);
const bonus = between(-10, 30);
const dc = between(1, 40);
const feet = between(0, 1000);
const remainder = text.describe('What the engine cannot do, and the GM rules on.');

const damageSchema = z.strictObject({
  dice,
  type: damageType,
  maxSize: one('size').optional(),
  only: one('only').optional(),
  higher: dice.optional().describe("A spell's dice more for each slot level above its own."),
});
export type DamageForm = z.infer<typeof damageSchema>;

const riderSchema = z.strictObject({
  condition: one('condition'),
  with: one('condition').optional().describe('A second one, which ends with it.'),
  until: one('until').default('ended'),
  repeats: yes.describe('The target repeats the save at the end of each of its turns.'),
  escape: dc.optional(),
  maxSize: one('size').optional(),
  only: one('only').optional(),
});
export type RiderForm = z.infer<typeof riderSchema>;

const outcome = { damage: list(damageSchema, 6), conditions: list(riderSchema, 4), push: feet.optional() };
export type OutcomeForm = z.infer<z.ZodObject<typeof outcome>>;

const areaSchema = z.strictObject({
  shape: one('shape'),
  size: between(5, 500),
  width: between(5, 60).optional(),
  foesOnly: yes,
});
export type AreaForm = z.infer<typeof areaSchema>;

const actionSchema = z.strictObject({
  name: nameSchema,
  timing: one('timing').default('action'),
  trigger: one('trigger').optional().describe('What a reaction answers.'),
  cost: between(1, 5).optional().describe('In legendary actions, if more than one.'),
  limit: one('limit').optional(),
  uses: between(1, 20).optional().describe('For each rest or day, if more than one.'),
  attack: z
    .strictObject({
      bonus,
      reach: feet.optional(),
      range: feet.optional(),
      longRange: feet.optional(),
      ...outcome,
    })
    .optional(),
  save: z
    .strictObject({ ability, dc, range: feet.optional(), area: areaSchema.optional(), half: yes, ...outcome })
    .optional()
    .describe('Beside an attack, it follows a hit.'),
  moves: yes.describe('It first moves up to half its Speed.'),
  makes: list(z.strictObject({ count: between(1, 10), of: z.array(id).min(1).max(30) }), 6).describe(
    "A Multiattack: so many of these, each the name of an action or a spell's id.",
  ),
  casts: z.strictObject({ spell: id, level: between(1, 9).optional() }).optional(),
  heals: dice.optional(),
  text: remainder,
});
export type ActionForm = z.infer<typeof actionSchema>;

const spellListSchema = z.strictObject({
  spells: z.array(id).min(1).max(40),
  uses: between(1, 20).optional().describe('For each day. At will, if not given.'),
  shared: yes.describe('The spells share those uses.'),
  level: between(1, 9).optional(),
  bonus: yes.describe('They are cast as a Bonus Action.'),
});
export type SpellListForm = z.infer<typeof spellListSchema>;

const score = between(1, 30);

export const monsterFormSchema = z.strictObject({
  name: nameSchema,
  description: text,
  size: one('size'),
  type: one('type'),
  swarm: yes,
  talks: yes,
  armorClass: between(1, 40),
  hitPoints: between(1, 2000),
  hitDice: dice.optional(),
  initiative: bonus.optional().describe('The Dexterity modifier, if not given.'),
  speed: z.partialRecord(one('movement'), feet).default({}),
  hover: yes,
  scores: z.strictObject({ str: score, dex: score, con: score, int: score, wis: score, cha: score }),
  saves: z.partialRecord(ability, bonus).default({}),
  skills: z.partialRecord(z.enum(SKILLS), bonus).default({}),
  resists: list(damageType, 13),
  immune: list(damageType, 13),
  vulnerable: list(damageType, 13),
  immuneTo: list(one('condition'), 15),
  senses: z.partialRecord(one('sense'), feet).default({}),
  challenge: z.literal([...CHALLENGES.keys()]),
  experience: between(0, 1_000_000).optional().describe("The Challenge Rating's, if not given."),
  sharedTraits: list(id, 20).describe("The SRD's, such as srd:pack-tactics."),
  legendaryResistance: between(1, 10).optional(),
  regeneration: between(1, 100).optional(),
  parry: between(1, 10).optional(),
  traits: list(z.strictObject({ name: nameSchema, text }), 20).describe('Text alone, for the GM.'),
  spellcasting: z
    .strictObject({
      ability,
      dc,
      attack: bonus.optional(),
      lists: list(spellListSchema, 14),
      text: remainder,
    })
    .optional(),
  actions: list(actionSchema, HOMEBREW_LIMITS.actions),
  legendaryActions: between(1, 5).optional(),
});
export type MonsterForm = z.infer<typeof monsterFormSchema>;

/** What a creature has while a spell lasts, or while it wears an item. A minus makes it a bane. */
const boonSchema = z.strictObject({
  armorClass: between(-10, 10).optional(),
  attack: dice.optional(),
  saves: dice.optional(),
  checks: dice.optional(),
  speed: between(-60, 120).optional(),
  darkvision: feet.optional(),
  damage: list(z.strictObject({ dice, type: damageType }), 3).describe('On each hit with a weapon.'),
  resists: list(damageType, 13),
});
export type BoonForm = z.infer<typeof boonSchema>;

const healingSchema = z.strictObject({ dice, higher: dice.optional(), modifier: yes, temporary: yes });
export type HealingForm = z.infer<typeof healingSchema>;

const spellFormSchema = z.strictObject({
  name: nameSchema,
  description: text,
  level: between(0, 9),
  school: one('school'),
  classes: list(id, 20),
  castingTime: one('castingTime').default('action'),
  ritual: yes,
  range: between(0, 5280).describe('0 is Self, and 5 is Touch.'),
  components: list(z.enum(['V', 'S', 'M']), 3),
  duration: one('duration').default('instant'),
  concentration: yes,
  targets: between(1, 12).optional().describe('If more than one.'),
  moreTargets: yes.describe('One more for each slot level above its own.'),
  area: areaSchema.optional(),
  grows: yes.describe("A cantrip's damage dice grow at levels 5, 11 and 17."),
  attack: z.strictObject({ melee: yes, ...outcome }).optional(),
  save: z.strictObject({ ability, half: yes, ...outcome }).optional(),
  healing: healingSchema.optional(),
  boon: boonSchema.optional().describe('It follows a hit or a failed save, if there is one.'),
  text: remainder,
});
export type SpellForm = z.infer<typeof spellFormSchema>;

const itemFormSchema = z.strictObject({
  name: nameSchema,
  description: text,
  kind: one('itemKind'),
  rarity: one('rarity'),
  attunement: yes,
  price: z.number().min(0).max(1_000_000).default(0).describe("In gold pieces, on top of its base's."),
  weight: z.number().min(0).max(1000).optional(),
  base: id.optional().describe('The weapon, armor or shield that it is.'),
  bonus: between(-3, 5).optional(),
  damage: list(z.strictObject({ dice, type: damageType }), 3).describe("On top of the weapon's."),
  slot: one('slot').optional(),
  boon: boonSchema.optional(),
  heals: dice.optional(),
  duration: one('duration').optional().describe("Of a potion's boon."),
  charges: z
    .strictObject({
      max: between(1, 50),
      dawn: dice.optional().describe('How many come back each day. All, if not given.'),
      dc: dc.optional(),
      attack: bonus.optional(),
      spells: z
        .array(z.strictObject({ spell: id, cost: between(1, 50), level: between(1, 9).optional() }))
        .min(1)
        .max(12),
    })
    .optional(),
  text: remainder,
});
export type ItemForm = z.infer<typeof itemFormSchema>;

export const FORM_KINDS = ['monster', 'spell', 'item'] as const;

export const filledFormSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('monster'), form: monsterFormSchema }),
  z.object({ kind: z.literal('spell'), form: spellFormSchema }),
  z.object({ kind: z.literal('item'), form: itemFormSchema }),
]);
export type FilledForm = z.infer<typeof filledFormSchema>;

/** A form that may be half filled in, or as `json` an entry's part of a pack file. */
export const homebrewDraftSchema = z.object({
  kind: z.enum([...FORM_KINDS, 'json']),
  form: z.record(z.string().max(200), z.unknown()),
});
export type HomebrewDraft = z.infer<typeof homebrewDraftSchema>;

export const formFlawSchema = z.object({
  field: z.string().describe('Its path in the form, such as actions.0.attack.bonus.'),
  code: z.enum([
    'required',
    'too-small',
    'too-big',
    'too-long',
    'dice',
    'unknown',
    'twice',
    'no-distance',
    'no-save',
    'no-duration',
    'clash',
    'invalid',
  ]),
  limit: z.number().optional(),
  reason: z.string(),
});
export type FormFlaw = z.infer<typeof formFlawSchema>;

export const readingNoteSchema = z.object({
  /**
   * `unread`: it is in no field. `for-gm`: it is kept as text. `srd-rule`: the SRD's trait of that name stands in.
   * `guessed`: the field has a value that the text does not give. `simplified`: the form holds only a part of it.
   */
  kind: z.enum(['unread', 'for-gm', 'srd-rule', 'guessed', 'simplified']),
  about: z.string(),
  text: z.string(),
});
export type ReadingNote = z.infer<typeof readingNoteSchema>;
