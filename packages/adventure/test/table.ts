import { AI_GM } from '@ai-dm/table';
import { Rehearsal } from '../src/index.ts';

export class Table extends Rehearsal {
  get passage() {
    return this.passages.at(-1);
  }

  /** Runs one command as the AI, in answer to a message. Returns its refusal, if any. `before` is planned ahead of it. */
  asGm(command, input, before = []) {
    const messageId = this.uuid();
    this.run('send-message', { messageId, text: 'please' });
    this.makePlan(
      [{ messageId }],
      before.map((entry) => ({ when: 'always', ...entry })),
    );
    for (const entry of before) this.run(entry.command, entry.input, AI_GM, true);
    const refusal = this.run(command, input, AI_GM);
    this.settle();
    return refusal;
  }
}

const TO_LIGHTHOUSE = ['go:gate', 'option:wade'];

/** The actions that lead from the opening to each place in the story. */
export const WAY_TO = {
  quay: [],
  chandlery: ['go:chandlery'],
  gate: ['go:gate'],
  lighthouse: TO_LIGHTHOUSE,
  'lamp-room': [...TO_LIGHTHOUSE, 'go:lamp-room'],
  cove: ['go:chandlery', 'option:ask-nettle', ...TO_LIGHTHOUSE, 'go:cove'],
  'cove-friendly': [...TO_LIGHTHOUSE, 'go:cove', 'option:persuade-nettle'],
  cave: [...TO_LIGHTHOUSE, 'option:read-log', 'go:cove', 'go:cave'],
  'cave-fight': [...TO_LIGHTHOUSE, 'go:cove', 'go:cave', 'option:attack-wreckers'],
  'cave-clear': [...TO_LIGHTHOUSE, 'go:cove', 'go:cave', 'option:cut-boat'],
  'lamp-room-with-lens': [
    ...TO_LIGHTHOUSE,
    'go:cove',
    'option:persuade-nettle',
    'option:nettle-name',
    'go:lamp-room',
  ],
  dawn: [
    ...TO_LIGHTHOUSE,
    'go:cove',
    'option:persuade-nettle',
    'option:nettle-name',
    'go:lamp-room',
    'option:light-lamp',
  ],
};

/** Starts the fight in the cove. The hero wins the initiative. */
export function inFight(options) {
  const table = new Table(options).play(...WAY_TO.cove);
  return table.dice(20, 1).must('take-action', { actionId: 'option:attack-nettle' });
}
