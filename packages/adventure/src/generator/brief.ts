import { HIGHEST_LEVEL, READY_HEROES, xpBudget } from '@ai-dm/rules';
import {
  DEADLINESS,
  isRefusal,
  LANGUAGES,
  LENGTHS,
  LIMITS,
  nameSchema,
  refuse,
  seedSchema,
  STRUCTURES,
  TONES,
  type AdventureRequest,
  type Language,
  type Refusal,
} from '@ai-dm/shared';
import { own, withTopics } from '@ai-dm/table';
import { z } from 'zod';
import { isWaterBound, suits } from './bands.ts';
import { Chance } from './chance.ts';
import { affordable } from './monster-wishes.ts';
import { partyIn } from './party-wishes.ts';
import { keysOf, SETTINGS, TABLES, type Aspect, type Band } from './tables.ts';
import { barredWordIn, barredWords, isOfDeath, isTopic } from './topics.ts';
import { languageOf, listsOf, wishesIn, type Topic } from './wishes.ts';

/** What a sequel takes over from the adventure before it. */
const prequelSchema = z.object({
  title: z.string(),
  ending: z.string(),
  patron: z.object({ name: z.string(), role: z.string() }).optional(),
  villain: z.string().optional(),
});
export type Prequel = z.infer<typeof prequelSchema>;

/** A request with every choice made. It is stored, so later tables do not change what was decided. */
export const briefSchema = z.object({
  prompt: z.string(),
  seed: seedSchema,
  language: z.enum(LANGUAGES),
  level: z.int(),
  partySize: z.int(),
  structure: z.enum(STRUCTURES),
  length: z.enum(LENGTHS),
  tone: z.enum(TONES),
  deadliness: z.enum(DEADLINESS),
  setting: z.string(),
  /** The prompt names no place that the tables know, so a model may choose the nearest. */
  settingIsOpen: z.boolean(),
  aspect: z.enum(keysOf(TABLES.en.aspects)).optional(),
  band: z.enum(keysOf(TABLES.en.foes)),
  /** The prompt asked for these foes, so the card may name them. */
  bandIsWished: z.boolean(),
  /** The stat blocks that the prompt names, and that the party's high budget can pay for. */
  monsters: z.array(z.string()).default([]),
  offLimits: z.string(),
  barred: z.array(z.string()),
  heard: z.array(z.string()),
  /** A mystery's clerk is put to sleep, and not killed. */
  bloodless: z.boolean().default(false),
  wardGender: z.enum(['female', 'male']).optional(),
  heroes: z.array(z.object({ name: nameSchema, characterId: z.string().optional(), backstory: z.string() })),
  prequel: prequelSchema.optional(),
});
export type Brief = z.infer<typeof briefSchema>;

const ASPECTS_OF_TONE: Record<Brief['tone'], (Aspect | null)[]> = {
  classic: [null, null, null, null, ...keysOf(TABLES.en.aspects)],
  grim: ['haunted', 'haunted', 'plague', 'storm'],
  light: ['festive', 'fey', 'clockwork', null],
};
const BANDS_OF_TONE: Record<Brief['tone'], Band[]> = {
  classic: keysOf(TABLES.en.foes),
  grim: ['dead', 'cult', 'vermin', 'fiends', 'horrors'],
  light: ['goblins', 'outlaws', 'vermin', 'fey', 'giants', 'constructs', 'dragons'],
};

const UNPAID: Band[] = ['vermin', 'dead', 'beasts', 'monsters', 'horrors'];

const spokenIn = ({ prompt, language, usualLanguage }: AdventureRequest): Language =>
  languageOf(prompt, language ?? usualLanguage);

function partyOf(request: AdventureRequest): Pick<Brief, 'level' | 'partySize'> {
  const stated = partyIn(request.prompt, spokenIn(request));
  return {
    level: request.level ?? stated.level ?? 1,
    partySize: request.partySize ?? Math.max(stated.partySize ?? 1, request.heroes.length),
  };
}

export function checkRequest(request: AdventureRequest): Refusal | undefined {
  const { prompt, heroes } = request;
  const most = LIMITS.promptCharacters;
  if (Array.from(prompt).length > most)
    return refuse(
      'prompt-too-long',
      `The prompt is over the limit of ${most.toLocaleString('en')} characters.`,
      most,
    );
  const { level, partySize } = partyOf(request);
  if (partySize > LIMITS.players)
    return refuse('party-too-large', `A party has at most ${LIMITS.players} heroes.`, LIMITS.players);
  if (!Number.isInteger(level) || level < 1 || level > HIGHEST_LEVEL)
    return refuse(
      'level-unsupported',
      `There is no level ${level} here. The rules go from level 1 to level ${HIGHEST_LEVEL}.`,
      HIGHEST_LEVEL,
    );
  if (heroes.length > partySize)
    return refuse('invalid-input', 'There are more heroes than the party has room for.');
  if (heroes.some(({ characterId }) => characterId !== undefined && !own(READY_HEROES, characterId)))
    return refuse(
      'not-found',
      `There is no such hero. The ready ones are ${Object.keys(READY_HEROES).join(', ')}.`,
    );
  return undefined;
}

/** A field wins over the prompt, and the prompt over the seed. The seed keeps off what is off limits. */
export function briefOf(request: AdventureRequest & Pick<Brief, 'seed'>, prequel?: Prequel): Brief {
  const { prompt, seed, offLimits, heroes } = request;
  const spoken = spokenIn(request);
  const language = request.language ?? spoken;
  const { unwanted } = wishesIn(prompt, spoken);
  const tongues = [...new Set([language, spoken, languageOf(offLimits, language)])];
  const barred = [
    ...new Set(tongues.flatMap((tongue) => barredWords(tongue, `${offLimits} ${unwanted.join(' ')}`))),
  ];
  const { asked, heard, monsters } = wishesIn(prompt, spoken, barred);
  const chance = new Chance(seed);

  const isBarred = (topic: Topic, id: string): boolean =>
    tongues.some((tongue) => barredWordIn(listsOf(tongue)[topic][id] ?? '', barred));
  const wished = <Id extends string>(topic: Topic, all: readonly Id[]): Id | undefined =>
    all.find((id) => id === asked[topic]);
  const drawn = <Id extends string | null>(topic: Topic, ...pools: (readonly Id[])[]): Id =>
    chance.pick(
      topic,
      pools
        .map((pool) => pool.filter((id) => !id || !isBarred(topic, id)))
        .find(({ length }) => length > 0) ?? pools.flat(),
    );

  const tone = request.tone ?? wished('tone', TONES) ?? 'classic';
  const deadliness = request.deadliness ?? wished('deadliness', DEADLINESS) ?? 'standard';
  const mild = (tone === 'light' || deadliness === 'gentle') && !isOfDeath(spoken, prompt);
  const listed = withTopics(offLimits, unwanted.filter((word) => isTopic(spoken, word)).join(', '));
  const setting = wished('setting', Object.keys(SETTINGS));
  // A mystery's villain has no name yet, and a sequel's has.
  const structures = STRUCTURES.filter((id) => id !== 'mystery' || !prequel?.villain);
  const structure = request.structure ?? wished('structure', STRUCTURES) ?? drawn('structure', structures);
  const bands = keysOf(TABLES.en.foes);
  const party = partyOf(request);
  // Rats lay no siege, and only hirelings draw the pay that a mystery follows.
  const fitting = bands.filter(
    (id) => suits(id, party) && !(['siege', 'mystery'].includes(structure) && UNPAID.includes(id)),
  );
  return {
    prompt,
    seed,
    language,
    ...party,
    structure,
    length: request.length ?? wished('length', LENGTHS) ?? 'medium',
    tone,
    deadliness,
    setting: setting ?? drawn('setting', Object.keys(SETTINGS)),
    settingIsOpen: setting === undefined,
    aspect:
      wished('aspect', keysOf(TABLES.en.aspects)) ??
      (monsters.some(isWaterBound) ? 'drowned' : undefined) ??
      // A prompt that says what it wants is not given a flood as well.
      (prompt && tone === 'classic'
        ? undefined
        : (drawn('aspect', ASPECTS_OF_TONE[tone], [null]) ?? undefined)),
    band:
      wished('band', bands) ??
      drawn(
        'band',
        BANDS_OF_TONE[tone].filter((id) => fitting.includes(id)),
        fitting,
        bands,
      ),
    bandIsWished: asked.band !== undefined,
    monsters: affordable(monsters, xpBudget('high', party.level, party.partySize)),
    offLimits: isRefusal(listed) ? offLimits : listed,
    barred,
    heard,
    bloodless: mild || tongues.some((tongue) => isOfDeath(tongue, `${offLimits} ${unwanted.join(' ')}`)),
    wardGender: wished('ward', ['female', 'male'] as const),
    heroes,
    prequel,
  };
}
