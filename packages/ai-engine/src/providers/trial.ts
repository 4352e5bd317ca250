import type { TestResult, ToolMode } from '@ai-dm/shared';
import { z } from 'zod';
import { withoutThinking } from '../gate/gate.ts';
import { writtenCalls } from '../gate/written-calls.ts';
import type { Prompt } from '../prompt/prompt.ts';
import { moveSchema, offerOf } from '../prompt/tools.ts';
import trial from './trial.json' with { type: 'json' };
import { callModel, type Caller } from './call.ts';
import { detailOf, ModelFailure } from './failures.ts';
import type { Rung } from './rungs.ts';

const TOOL = offerOf({ ...trial.tool, essential: true, input: z.object({ skill: z.enum(trial.skills) }) });
const REPLY_TOKENS = 600;
// A model that has written this much without a call is telling a story.
const MOST_CHARACTERS = 400;

async function makesCall(rung: Rung, mode: ToolMode, caller: Caller): Promise<boolean> {
  const native = mode === 'native';
  const prompt: Prompt = {
    instructions: trial[mode],
    lines: [{ speaker: 'player', text: trial.message }],
    tools: native ? [TOOL] : [],
    mayCall: native,
    schema: native ? undefined : moveSchema([TOOL], { heroes: [], secrets: [] }),
    replyTokens: REPLY_TOKENS,
  };
  try {
    const { calls, text } = await callModel(rung, prompt, {
      ...caller,
      onGrowth: (reply) => withoutThinking(reply.text).length > MOST_CHARACTERS,
    });
    return calls.some(({ name }) => name === TOOL.name) || (!native && writtenCalls(text, [TOOL]).length > 0);
  } catch (error) {
    if (error instanceof ModelFailure && error.why === 'no-tools') return false;
    throw error;
  }
}

/** Asks a model for one real tool call, and then for the same through structured output. */
export async function tryOut(rung: Rung, caller: Caller): Promise<TestResult> {
  const began = Date.now();
  const result = (outcome: Partial<TestResult>): TestResult => ({
    model: rung.model,
    milliseconds: Date.now() - began,
    ...outcome,
  });
  try {
    if (await makesCall(rung, 'native', caller)) return result({ tools: 'native' });
    return result(
      (await makesCall(rung, 'structured', caller)) ? { tools: 'structured' } : { cause: 'no-tools' },
    );
  } catch (error) {
    if (!(error instanceof ModelFailure)) throw error;
    return result({ cause: error.why, detail: detailOf(error, rung) });
  }
}
