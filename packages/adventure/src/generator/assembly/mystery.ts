import { must } from '@ai-dm/table';
import { nth } from '../chance.ts';
import { paragraphs, type Frame } from './frame.ts';

const KNOWS_WHO = 'knows:who-trace|knows:who-alibi|knows:who-orders';

const traceOf = ({ lore, outline }: Frame): string => nth(lore.marks, outline.culprit).trace;

export const traceClue = (frame: Frame, scene: string): string[] =>
  frame.secret('who-trace', scene, frame.say('who.trace', { trace: traceOf(frame) }));

/** Three suspects, and three clues of which each is enough: a trace, two alibis, and the guards' paymaster. */
export function addMystery(frame: Frame): void {
  const { suspects, culprit } = frame.outline;
  const { scenes, options } = frame.sections;
  const idOf = (index: number): string => `suspect-${(index % 3) + 1}`;
  for (const [index, scene] of suspects.entries()) {
    const npc = idOf(index);
    const name = frame.person(npc);
    const guilty = index === culprit;
    const values = { name, mark: frame.fill(nth(frame.lore.marks, index).mark, { name }) };
    frame.npc(npc, [scene], { when: guilty ? ['!unmasked'] : [] });
    must(scenes, scene).arrival = paragraphs(must(scenes, scene).arrival, frame.introduce(npc));
    frame.option(`question-${npc}`, { line: 'suspect.question', scene, npc, verbs: ['ask', 'look'], values });
    frame.option(`accuse-${npc}`, {
      line: 'suspect.accuse',
      scene,
      npc,
      verbs: ['accuse'],
      when: [KNOWS_WHO, '!unmasked'],
      weighty: true,
      values,
      won: guilty
        ? {
            text: frame.say('suspect.accuse.right', values),
            set: ['unmasked'],
            xp: 25 * frame.brief.partySize,
          }
        : { text: frame.say('suspect.accuse.wrong', values), minutes: 60 },
    });
  }

  frame.option('examine-clerk', {
    line: 'mystery.examine',
    scene: 'start',
    verbs: ['look', 'search'],
    when: ['!knows:way-2'],
    won: { reveal: ['way-2'] },
  });
  const [first, second] = [1, 2].map((step) => frame.person(idOf(culprit + step)));
  frame.option('ask-who', {
    line: 'ask.who',
    scene: 'shop',
    npc: 'witness',
    verbs: ['ask'],
    won: { reveal: frame.secret('who-alibi', 'shop', frame.say('who.alibi', { first, second }), 'witness') },
  });
  const pack = must(options, 'search-pack');
  const place = frame.fill(must(frame.lore.places, nth(suspects, culprit)).at);
  pack.outcome.reveal?.push(
    ...frame.secret('who-orders', pack.scene, frame.say('who.orders', { place, trace: traceOf(frame) })),
  );
}
