import path from 'node:path';
import { LUCKY_FACES, Rehearsal, truthOf, turnOf } from '@ai-dm/adventure';
import { Gate, type Fault } from '@ai-dm/ai-engine';
import { LANGUAGES, type Language, type Truth, type Turn } from '@ai-dm/shared';
import { must } from '@ai-dm/table';
import { z } from 'zod';
import { callsSchema, readData } from '../data.ts';

const situationSchema = z.strictObject({
  hero: z.string(),
  setup: z.array(z.string()),
  /** An action whose roll is still to be made. */
  waiting: z.string().optional(),
  said: z.record(z.enum(LANGUAGES), z.string()),
  calls: callsSchema.default([]),
  dice: z.array(z.int()).default([]),
});
type Situation = z.infer<typeof situationSchema>;

export interface JudgedPassage {
  situation: string;
  /** `good`, or the kind of its fault. */
  label: string;
  text: string;
  fault?: Fault;
}

const situationsIn = (folder: string): Record<string, Situation> =>
  readData(path.join(folder, 'passages/situations.json'), z.record(z.string(), situationSchema));

/** Plays the engine up to the moment at which a model is asked for its prose. */
function momentOf({ hero, setup, waiting, said, calls, dice }: Situation, language: Language): [Turn, Truth] {
  const table = new Rehearsal({ language, hero });
  for (const actionId of setup) table.dice(...LUCKY_FACES).play(actionId);
  if (waiting) table.must('take-action', { actionId: waiting });
  const asked = table.dice(...dice).direct(said[language], calls);
  const { state, untold: events, passages } = table;
  const history = { lines: passages.map((text) => ({ speaker: 'gm' as const, text })), skipped: 0 };
  const task = calls.length > 0 ? 'narrate' : 'plan';
  return [turnOf(state, { ...asked, task, events }, history), truthOf(state, events)];
}

/** Gives each passage of a set with the gate's verdict. Reasoning that the gate strips counts as stopped. */
export function passageJudge(folder: string, language: Language): (set: string) => JudgedPassage[] {
  const moments = Object.fromEntries(
    Object.entries(situationsIn(folder)).map(([id, situation]) => [id, momentOf(situation, language)]),
  );
  const schema = z.array(
    z.object({ situation: z.enum(Object.keys(moments)), label: z.string(), text: z.string() }),
  );
  return (set) =>
    readData(path.join(folder, 'passages', set, `${language}.json`), schema).map((passage) => {
      const gate = new Gate(...must(moments, passage.situation));
      const { text } = gate.finish(passage.text, false);
      const stripped = passage.text.includes('<think>') && !text.includes('<think>');
      return { ...passage, fault: gate.fault ?? (stripped ? 'leak' : undefined) };
    });
}
