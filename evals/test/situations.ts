import { planOf } from '../../packages/adventure/src/index.ts';
import { Table, WAY_TO } from '../../packages/adventure/test/table.ts';
import { AI_GM, SERVER } from '../../packages/table/src/index.ts';
import SITUATIONS from '../passages/situations.json' with { type: 'json' };

export const SITUATION_IDS = Object.keys(SITUATIONS);

/** Plays the engine up to the moment at which a model is asked for its prose. */
export function situationOf(id, language) {
  const { hero, at, before = [], said, calls, dice = [] } = SITUATIONS[id];
  const table = new Table({ language, hero: `ai-dm:${hero}` });
  for (const actionId of WAY_TO[at]) table.dice(20, 1, 1, 1, 1).play(actionId);
  for (const actionId of before) table.must('take-action', { actionId });
  const messageId = table.uuid();
  table.run('send-message', { messageId, text: said[language] });
  const { inbox: messages } = table.state.table;
  const from = table.log.length;
  const refused = [];
  if (calls) {
    const entries = planOf(calls.map(([name, input]) => ({ name, input })));
    table
      .dice(...dice)
      .run('make-plan', { planId: 'plan', messageIds: [messageId], entries, repair: false }, SERVER);
    for (const { command, input } of entries) {
      const refusal = table.run(command, input, AI_GM, true);
      if (refusal) refused.push(`${command} ${JSON.stringify(input)}: ${refusal.reason}`);
    }
    for (let prompt; (prompt = table.state.table.prompt);)
      table.run('answer-prompt', {
        promptId: prompt.id,
        choice: prompt.choices.includes('decline') ? 'decline' : prompt.choices[0],
      });
  }
  return {
    task: calls ? 'narrate' : 'plan',
    state: table.state,
    events: table.log.slice(from).flatMap(({ events }) => events),
    messages,
    refused,
    told: table.cards.filter(({ kind }) => kind === 'passage').map(({ text }) => text),
  };
}
