/** The closed word lists of the rules' vocabulary. Content that uses another word does not load. */

import { SIZES, type CREATURE_TYPES, type LIGHTS } from '@ai-dm/shared';

export { CREATURE_TYPES, SCHOOLS, SIZES } from '@ai-dm/shared';

export type CreatureType = (typeof CREATURE_TYPES)[number];

/** `devils-sight` sees through any darkness, and `see-invisible` sees the Invisible. */
export const SENSES = [
  'darkvision',
  'blindsight',
  'tremorsense',
  'truesight',
  'devils-sight',
  'see-invisible',
] as const;
export type Sense = (typeof SENSES)[number];

export type Light = (typeof LIGHTS)[number];

export const TOOL_GROUPS = ['artisan', 'instrument', 'game', 'other'] as const;

export const MASTERIES = ['cleave', 'graze', 'nick', 'push', 'sap', 'slow', 'topple', 'vex'] as const;

/** Numbers in formulas. Those marked so belong to a creature: `self` unless `target.` or `source.` comes first. */
export const VARIABLES = [
  // A creature's
  'str',
  'dex',
  'con',
  'int',
  'wis',
  'cha', // modifiers
  'score', // score[str]
  'pb',
  'level', // level, or level[srd:cleric]
  'col', // col[rage-damage]: a column of the class table
  'tier', // 1 to 4, at levels 1, 5, 11 and 17
  'cr', // a character's level
  'size', // compare with tiny ... gargantuan
  'hp',
  'maxhp',
  'temp',
  'left', // left[resource]
  'spent', // spent[resource]
  'count', // count[trait]: how often it has that effect
  'stored', // this effect's amount, or stored[trait]
  'marks', // marks[name], set by `mark` in this turn
  'distance', // in feet from self
  'moved', // feet in this turn
  'nearest', // feet to the nearest standing foe that it sees, or 999
  'zonegap', // feet from the middle of this casting's placed zone
  'occupied', // 1 if it could not stand on the square that is aimed at
  'deadfor', // seconds since it died
  'holding', // how many have an effect from it: holding[srd:grappled]
  // The activity's
  'mod', // the modifier of its ability
  'dc',
  'attack', // the spell attack bonus
  'slot', // the level at which it is cast, or of the slot that paid
  'up', // levels above the spell's own
  'range',
  'paid', // how much of its resource it cost
  'charged', // how much nearer the target self has come in this turn
  'dealt', // by the damage just before; dealt[necrotic] for one type
  'amount', // the trigger's: damage, healing, a spell's level, seconds, or by how much a roll won or lost. amount[slashing] at `damaged`
  'doubles', // 1 if two dice of the damage just before match
  'total', // of the check or save just before
  'remaining', // seconds that this effect has left, or remaining[trait]
  'round',
  ...SIZES,
] as const;
export type VariableName = (typeof VARIABLES)[number];

/** What a term can say of `self.`, `target.` or `source.`. */
export const FACTS = [
  'has', // has:srd:prone
  'under', // under:srd:grappled: it has that from self
  'over', // over:srd:grappled: self has that from it
  'type', // type:undead,fiend
  'monster', // monster:srd:shark
  'bloodied',
  'hurt',
  'dying',
  'dead',
  'ally', // of self, or self
  'is-self',
  'is-source', // of this effect
  'is-against', // the creature that this effect is about
  'seen', // by self
  'sees', // it sees self
  'senses', // senses:blindsight,truesight, reaching self
  'flanked', // an ally of self who can act is within 5 feet of it
  'armor', // armor:none,light,medium,heavy
  'shield',
  'carries', // carries:srd:poisoners-kit
  'light', // light:dim,dark, where it stands
  'acting', // it is its turn
  'concentrating',
  'can-react',
  'shifted', // it has another stat block's form
  'screened', // it could hide where it stands
  'immune', // immune:srd:exhaustion
  'in-zone', // in the zone of this trait
  'rideable', // a trained mount with nobody on it
  'metal', // metal:armor,weapon: what it wears, or has in hand
] as const;
export type Fact = (typeof FACTS)[number];

/** What a term can say of the roll, damage or activity at hand. `was.` asks it of the trigger. */
export const TAGS = [
  // Tests
  'attack',
  'check',
  'save',
  'initiative',
  'death-save',
  'concentration',
  'escape',
  'ability', // ability:str
  'skill', // skill:stealth
  'proficient',
  'against', // against:srd:charmed: what a failed save would bring
  'advantage',
  'disadvantage', // of the attack roll as rolled
  'hit',
  'critical',
  'natural', // natural:20
  // Activities
  'id', // id:srd:bite. An id without its /suffix matches too
  'action',
  'bonus',
  'reaction',
  'legendary',
  'opportunity',
  'attack-action', // it can be one attack of the Attack action
  'melee',
  'ranged',
  'weapon',
  'unarmed',
  'thrown',
  'extra', // the Light property's attack
  'no-modifier', // the weapon's damage gets no positive ability modifier
  'kind', // kind:simple,martial,melee,ranged: of the weapon
  'property', // property:finesse,light,heavy,two-handed,versatile,reach,loading,thrown
  'two-hands',
  'mastery', // mastery:vex, if the wielder can use it
  'item', // item:srd:dagger
  'this-item', // the item that gives this trait
  'from-item',
  'transforms',
  'teleports',
  'somatic',
  'utilize', // the action of a mundane item
  'magic',
  'spell',
  'cantrip',
  'slot',
  'verbal',
  'ritual',
  'casting', // the spell itself, and not what its effect allows later
  'perceptible', // a casting that has a component
  'subtle', // in a grant's tags: it needs no components
  'level', // level:3: at which a spell is cast
  'others', // at `used`: it affected someone but the actor
  'halved', // at `takes-damage`
  'school', // school:evocation
  'class', // class:srd:wizard: whose spell or feature it is
  'type', // type:fire
  'heals',
  'harms',
  'option', // option:grovel
  'label', // label:flurry: content's own, from `tags`
  // The scene
  'fight',
  'underwater',
  'storm',
] as const;

/** What a modifier can change by `add`, `atLeast`, `atMost` and `times`. The first four also take `edge`. */
export const STATS = [
  'attack',
  'attacked', // attack rolls against the holder; `target` is the attacker
  'check',
  'save',
  'd20', // atLeast: the die's face
  'critical-from', // atMost
  'damage', // add, with `types` if it is not that of the attack; atLeast
  'damage-die', // atLeast: each face
  'damage-rerolls', // add: so many low dice are rolled again
  'weapon-dice', // add: dice that may replace the weapon's own
  'damaged', // add, before Resistance
  'healing', // add
  'armor-class',
  'base-armor-class', // add: a whole formula, of which the best counts
  'cover', // atLeast 2 or 5
  'speed',
  'fly',
  'swim',
  'climb',
  'burrow', // add: that speed. Without `add` it equals the Speed, and `atMost: 0` takes it away
  'attacks', // atLeast: in the Attack action
  'save-dc',
  'range',
  'level', // add: the level that a spell takes effect at
  'duration', // times
  'targets', // add
  'spared', // add: allies that an area leaves out
  'attunement',
  'carrying', // times
] as const;

/** What a modifier can switch on. */
export const FLAGS = [
  // Tests
  'fails',
  'succeeds', // the holder's test, with no die
  'is-missed',
  'is-critical',
  'no-critical',
  'no-advantage', // attacks against the holder
  'reroll-ones',
  'evasion',
  'potent', // a miss or a successful save still takes half the damage
  'imposes-disadvantage', // on saves against the holder
  'attack-ability', // with `ability`: it may be used for the weapon
  'trained', // with the weapon
  // Damage and healing
  'resistance',
  'immunity',
  'vulnerability',
  'absorbs', // with `type:`
  'ignores-resistance',
  'ignores-immunity',
  'damage-type', // with `types`: the best of them may be dealt
  'damage-twice', // the better of two rolls of the weapon's dice
  'damage-maximum',
  'healing-maximum',
  'healed-maximum',
  'no-healing',
  'no-temporary',
  'keeps-concentration', // damage cannot break it
  'wards', // an effect does not begin: `against:` its traits or `against:slowing`, with its source as `target`
  'cheats-death', // a `kill` ends this effect instead, and massive damage only drops the holder
  'no-short-rest',
  'no-long-rest',
  'stays-drained',
  'unaffected', // by the activity whose tags match
  // What it may do
  'forbids', // the activities whose tags, and target, match
  'as-bonus-action', // an action whose tags match may be a Bonus Action
  'no-concentration',
  'subtle',
  'action-or-bonus',
  'one-thing', // one of: move, action, Bonus Action
  'goes-again', // the next turn is its own too
  'labels', // with `labels`: a casting gets these tags, and keeps them
  'reactive', // a Reaction on every turn
  'no-provoking',
  'no-picking-up', // of what it has dropped
  'ignores-terrain',
  'passes-creatures',
  'shares-space',
  'drags-freely',
  'hides-behind-creatures',
  'must-flee',
  'must-approach',
  'must-dodge',
  'must-lash-out', // the engine plays its turn
] as const;
export type Stat = (typeof STATS)[number] | (typeof FLAGS)[number];

/** When a trigger can fire. Its `target` is the other party, or the subject if that is someone else; `source` is then the other party, unless the trait is an effect. */
export const MOMENTS = [
  'initiative',
  'turn-start',
  'turn-end',
  'short-rest',
  'long-rest',
  'time-passes', // outside a fight, before effects run out
  'day', // for each dawn that passes
  'is-targeted', // by a harmful spell with no area and no attack: `cancel` spares it
  'healed',
  'moved', // after each square
  'casts', // before a spell takes effect: `cancel` stops it
  'used', // after any activity
  'attacks',
  'is-attacked', // before the roll: `cancel` stops it
  'fails',
  'succeeds',
  'is-hit', // after the d20: `adjust`, `reroll`, `decide`
  'tested', // after any d20 has been settled
  'hits', // before the damage: `extra`, `after`
  'after-hit',
  'was-hit',
  'misses',
  'was-missed',
  'takes-damage', // before it lands: `reduce`
  'damaged',
  'deals-damage',
  'heals',
  'drops', // at 0 Hit Points: healing now keeps it up
  'fells',
  'dies',
] as const;
export type MomentName = (typeof MOMENTS)[number];
