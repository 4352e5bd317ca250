import { MODEL_TOOLS, Rehearsal, turnOf } from '@ai-dm/adventure';
import { buildPrompt, choicePrompt, digestOf, offerOf, profileFor, promptFiles } from '@ai-dm/ai-engine';
import { TOOL_MODES } from '@ai-dm/shared';

/** One turn's prompts in every form, so that their order, the briefing and the profiles count too. */
function samples(): unknown[] {
  const table = new Rehearsal();
  const history = { lines: table.passages.map((text) => ({ speaker: 'gm' as const, text })), skipped: 0 };
  const asked = table.direct('I try to get an advance.', [
    { name: 'take_action', input: { actionId: 'option:ask-advance' } },
  ]);
  const tools = MODEL_TOOLS.map(offerOf);
  return (['plan', 'narrate'] as const).map((task) => {
    const turn = turnOf(table.state, { ...asked, task, events: table.untold }, history);
    const framings = [4096, 32_000].flatMap((size) =>
      TOOL_MODES.map((mode) => ({ mode, profile: profileFor(size) })),
    );
    return [
      choicePrompt(turn, true),
      framings.map((framing) => buildPrompt(turn, { ...framing, tools, campaignId: 'hash' })),
    ];
  });
}

const sent = JSON.stringify([promptFiles(), samples(), MODEL_TOOLS.map(({ essential }) => essential)]);

/** It changes with what a model is sent, and not with line endings or indentation. */
export const PROMPTS_HASH = digestOf(sent.replaceAll(/\s|\\[rnt]/g, ''));
