import { existsSync, globSync } from 'node:fs';
import path from 'node:path';
import { SetupError } from '@ai-dm/api/settings';
import { z } from 'zod';
import type { Context } from '../context.ts';
import { readData, writeData } from '../data.ts';
import { perform } from '../playing/perform.ts';
import { PROMPTS_HASH } from '../playing/prompts-hash.ts';
import { recordingSchema, replayed, type Recording } from '../playing/recordings.ts';
import { slugOf, type Result, type Subject, type TurnResult } from '../playing/run.ts';
import { byLanguage, failingTurns, ruleKeeping } from '../report/scores.ts';
import type { Section } from '../report/section.ts';
import { findingsIn } from '../scoring/score.ts';

/** A waiver holds for one recording and one state of the prompts. */
const waiversSchema = z.array(
  z.strictObject({
    recording: z.string(),
    prompts: z.string(),
    reason: z
      .string()
      .regex(/\p{L}+\P{L}+\p{L}+\P{L}+\p{L}/u, 'must say in a few words why the edit is safe'),
  }),
);

const settingsOf = ({ contextTokens, tools }: Pick<Subject, 'contextTokens' | 'tools'>): string =>
  `LLM_CONTEXT_TOKENS=${contextTokens} LLM_TOOLS=${tools}`;

const foundIn = (turn?: TurnResult): string => findingsIn(turn?.score ?? {}).join(' ') || 'clean';

function changesIn({ plays }: Recording, results: Record<string, Result>): string[] {
  return Object.entries(results).flatMap(([id, { turns }]) =>
    (plays[id] ?? []).flatMap(({ found }, index) =>
      found === foundIn(turns[index])
        ? []
        : `${id}, turn ${index + 1}: was "${found}", and is "${foundIn(turns[index])}".`,
    ),
  );
}

async function replayFile(file: string, context: Context, accept: boolean): Promise<Section> {
  const { options, cases } = context;
  const recording = readData(file, recordingSchema);
  const { subject, plays } = recording;
  const name = path.basename(file, '.json');
  const results = await replayed(recording, cases, await context.database());
  if (accept) {
    for (const [id, { turns }] of Object.entries(results))
      for (const [index, turn] of (plays[id] ?? []).entries()) turn.found = foundIn(turns[index]);
    writeData(file, recording);
  }
  const waiver = readData(path.join(options.from, 'waivers.json'), waiversSchema).find(
    ({ recording, prompts }) => recording === name && prompts === PROMPTS_HASH,
  );
  const stale = subject.prompts !== PROMPTS_HASH;
  const lost = Object.keys(plays).filter((id) => id.includes(options.only) && !results[id]);
  const changes = changesIn(recording, results);
  const aliases = new Set(
    Object.values(plays).flatMap((turns) =>
      turns.flatMap(({ replies }) => replies.flatMap(({ model }) => model ?? [])),
    ),
  );
  aliases.delete(subject.model);
  const example = JSON.stringify({ recording: name, prompts: PROMPTS_HASH, reason: '…' });
  return {
    title: `Replay of ${subject.model}`,
    notes: [
      `${Object.keys(results).length} of ${cases.length} cases are recorded, with the prompts ${subject.prompts}. It fails where a turn scores otherwise than is stored.`,
      ...(aliases.size > 0 ? [`The server called the model ${[...aliases].join(', ')}.`] : []),
      ...(stale ? ['Old replies cannot show what the new prompts do. live and bake-off can.'] : []),
      ...(stale && waiver ? [`The prompts have changed since, which is waived: ${waiver.reason}`] : []),
    ],
    failures: [
      ...(stale && !waiver
        ? [
            `The recording is stale. Run pnpm eval record --model ${subject.provider}:${subject.model} against that very model (${settingsOf(subject)}), or add ${example} to waivers.json.`,
          ]
        : []),
      ...lost.map((id) => `${id} is recorded, and no scenario has that id.`),
      ...changes,
      ...(changes.length > 0 ? ['If these changes are meant, pnpm eval replay --accept stores them.'] : []),
    ],
    figures: [ruleKeeping(byLanguage(results))],
    transcripts: failingTurns(results, false),
  };
}

export async function* replay(context: Context): AsyncIterable<Section> {
  const folder = path.join(context.options.from, 'recordings');
  const names = globSync('*.json', { cwd: folder }).sort();
  if (names.length === 0)
    yield {
      title: 'Replay',
      notes: [],
      failures: [`${folder} has no recording. pnpm eval record makes one.`],
    };
  for (const name of names) yield await replayFile(path.join(folder, name), context, context.options.accept);
}

/** Records again what a model's recording holds. With --only, those cases join it. */
export async function* record(context: Context): AsyncIterable<Section> {
  const { options } = context;
  for (const rung of context.models) {
    const file = path.join(options.from, 'recordings', `${slugOf(rung)}.json`);
    const earlier = existsSync(file) ? readData(file, recordingSchema) : undefined;
    if (earlier && options.only && earlier.subject.prompts !== PROMPTS_HASH)
      throw new SetupError(`${file} is stale, so all of it must be recorded again. Leave out --only.`);
    if (earlier && rung.provider === 'custom' && settingsOf(earlier.subject) !== settingsOf(rung))
      throw new SetupError(
        `${file} was made with ${settingsOf(earlier.subject)}. Set these, or delete it first.`,
      );
    const cases = context.cases.filter(({ id }) => options.only || !earlier || id in earlier.plays);
    const { subject, results } = await perform(rung, cases, context);
    const plays = Object.entries(results).map(
      ([id, { turns }]) =>
        [id, turns.map((turn) => ({ found: foundIn(turn), replies: turn.exchanges }))] as const,
    );
    const rest = options.only ? earlier?.plays : {};
    writeData(file, { subject, plays: { ...rest, ...Object.fromEntries(plays) } });
    yield await replayFile(file, context, true);
  }
}
