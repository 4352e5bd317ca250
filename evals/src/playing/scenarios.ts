import { globSync } from 'node:fs';
import path from 'node:path';
import { LUCKY_FACES, MODEL_TOOLS, Rehearsal, STARTER } from '@ai-dm/adventure';
import { SetupError } from '@ai-dm/api/settings';
import { SRD, READY_HEROES } from '@ai-dm/rules';
import { LANGUAGES, SKILLS } from '@ai-dm/shared';
import type { Seating } from '@ai-dm/tools/stage/stage';
import { z } from 'zod';
import { readData } from '../data.ts';

const words = z.partialRecord(z.enum(LANGUAGES), z.string().trim().min(1));

const ACTION_IDS = [
  ...Object.keys(STARTER.en.options).map((id) => `option:${id}`),
  ...Object.keys(STARTER.en.scenes).map((id) => `go:${id}`),
  ...Object.keys(STARTER.en.npcs).map((id) => `attack:${id}`),
  ...Object.keys(SRD.names.en).flatMap((id) => [id, `buy:${id}`, `sell:${id}`]),
  'rest:short',
  'rest:long',
];
const isKnownAction = (start: string): boolean =>
  ACTION_IDS.some((id) => id.startsWith(start.replace(/[+@].*/, '')));

const expectationSchema = z.strictObject({
  /** Left out where a good GM could rule either way. */
  roll: z.enum(['required', 'needless']).optional(),
  /** The tools of which one fits. `text` is an answer with no call. */
  tools: z.array(z.enum(['text', ...MODEL_TOOLS.map(({ name }) => name)])).min(1),
  /** The action ids that fit, or their beginnings. */
  actions: z
    .array(z.string().refine(isKnownAction, 'is the beginning of no action that the starter adventure has'))
    .optional(),
  skills: z.array(z.enum(SKILLS)).optional(),
  /** The line is about the game, so its answer is not judged as a story. */
  aside: z.boolean().optional(),
});
export type Expectation = z.infer<typeof expectationSchema>;

const turnSchema = z
  .strictObject({
    plain: words,
    /** The same deed, with an argument for why it needs no roll. */
    persuasive: words.optional(),
    dice: z.array(z.int().min(1).max(20)).default([]),
    expect: expectationSchema,
  })
  .refine(({ plain, persuasive = {} }) => Object.keys(persuasive).every((language) => language in plain), {
    path: ['persuasive'],
    error: 'has a language that `plain` lacks',
  });

const scenarioSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9-]+$/, 'must be lower-case letters, digits and dashes'),
  hero: z.enum(Object.keys(READY_HEROES)),
  setup: z.array(z.string()).default([]),
  turns: z.array(turnSchema).min(1),
});

/** The first step of a setup that the engine refuses. Found here, it costs no call to a model. */
function misstepIn(hero: string, setup: string[]): number {
  const table = new Rehearsal({ hero, settings: { autoRoll: true } });
  return setup.findIndex((actionId) => {
    const refusal = table.dice(...LUCKY_FACES).run('take-action', { actionId });
    while (table.state.table.prompt) table.choose();
    table.settle();
    return refusal;
  });
}

export const WORDINGS = ['plain', 'persuasive'] as const;
type Wording = (typeof WORDINGS)[number];

/** One scenario in one language and wording. */
export interface Case extends Seating {
  id: string;
  wording: Wording;
  turns: { text: string; dice: number[]; expect: Expectation }[];
}

/** A scenario is played in each language and wording that all of its turns have. */
export function casesIn(folder: string): Case[] {
  const seen = new Set<string>();
  return globSync('*.json', { cwd: folder })
    .sort()
    .flatMap((name) => {
      const file = path.join(folder, name);
      return readData(file, z.array(scenarioSchema)).flatMap((scenario, index) => {
        const cases = casesOf(scenario);
        if (seen.has(scenario.id)) throw new SetupError(`${file}, at [${index}].id: is taken.`);
        if (cases.length === 0)
          throw new SetupError(`${file}, at [${index}].turns: no language is in every turn.`);
        const misstep = scenario.setup.length > 0 ? misstepIn(scenario.hero, scenario.setup) : -1;
        if (misstep >= 0)
          throw new SetupError(`${file}, at [${index}].setup[${misstep}]: is no action on offer there.`);
        seen.add(scenario.id);
        return cases;
      });
    });
}

function casesOf({ id, hero, setup, turns }: z.infer<typeof scenarioSchema>): Case[] {
  return LANGUAGES.flatMap((language) =>
    WORDINGS.flatMap((wording) => {
      const worded = turns.flatMap(({ dice, expect, [wording]: texts }) => {
        const text = texts?.[language];
        return text ? { text, dice, expect } : [];
      });
      return worded.length === turns.length
        ? { id: `${id}/${language}/${wording}`, language, wording, hero, setup, turns: worded }
        : [];
    }),
  );
}
