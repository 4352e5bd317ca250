import type { ToolCall, Truth, Turn } from '@ai-dm/shared';
import type { Fault } from './gate/faults.ts';
import { Gate, withoutThinking, type Telling } from './gate/gate.ts';
import { Reader } from './gate/reader.ts';
import { rollAskedFor } from './gate/roll-request.ts';
import { writtenCalls } from './gate/written-calls.ts';
import { choicePrompt, chosenCalls } from './prompt/choice.ts';
import { profileFor } from './prompt/profile.ts';
import { buildPrompt, isDeciding, tokensIn, type Prompt } from './prompt/prompt.ts';
import type { ToolOffer } from './prompt/tools.ts';
import { parsedCall } from './providers/call-deltas.ts';
import { callModel, type Caller, type Completion } from './providers/call.ts';
import { ModelFailure } from './providers/failures.ts';
import type { Rung } from './providers/rungs.ts';

export interface Asking extends Omit<Caller, 'onGrowth'> {
  turn: Turn;
  truth: Truth;
  /** Gets the whole draft each time it grows, and an empty one when it is withdrawn. */
  onDraft: (text: string) => void;
}

export interface Toolbox {
  all: ToolOffer[];
  essential: ToolOffer[];
}

export type Answer = { model: string } & ({ calls: ToolCall[] } | Telling);

const SMALL_CONTEXT = 4096;
// A small model is asked for 80 words, and may go on for 400. On a slow computer that takes minutes.
const SMALL_PASSAGE = 500;

/** No tool calls and a small context: the marks of the smallest models. */
export const isTiny = ({ tools, contextTokens }: Rung): boolean =>
  tools === 'structured' && profileFor(contextTokens).name === 'compact';

/** How many players a model can answer in one reply. Without tool calls it makes one move, and a small context has room for few. */
export const speakersFor = ({ tools, contextTokens }: Rung): number =>
  tools === 'structured' ? 1 : profileFor(contextTokens).name === 'compact' ? 3 : Infinity;

/** One try of one model at one question. It throws a `ModelFailure` unless the answer can be used. */
export async function attempt(rung: Rung, asking: Asking, toolbox: Toolbox, fault?: Fault): Promise<Answer> {
  const { campaignId } = asking;
  // The smallest models would tell of the book in place of the scene.
  const turn = isTiny(rung) ? { ...asking.turn, lore: undefined } : asking.turn;
  const profile = profileFor(rung.contextTokens);
  const small = profile.name === 'compact' || rung.tools === 'structured';
  // A small model's turn has room for two calls, and its repairs do something else than the player asked.
  if (small && turn.task === 'repair') return { model: rung.model, calls: [] };
  const framing = {
    campaignId,
    profile,
    fault,
    mode: rung.tools,
    tools: small ? toolbox.essential : toolbox.all,
  };
  let prompt = buildPrompt(turn, framing);
  const enough = small ? SMALL_PASSAGE : Infinity;
  if (turn.task === 'plan' && turn.lore?.some(({ need }) => need !== 'near')) {
    // It decides without the books, and if it chooses to talk, talks with them. After the gate's fault it has so chosen.
    const calls = fault ? [] : await (prompt.schema ? decide : decideFreely)(rung, prompt, asking, toolbox);
    if (calls.length > 0) return { model: rung.model, calls };
    const answering: Turn = { ...turn, task: 'answer', nearest: undefined };
    return speak(rung, buildPrompt(answering, framing), { ...asking, turn: answering, enough }, toolbox);
  }
  if (prompt.schema) {
    // A multiple-choice question would get the same answer again.
    const calls = fault && isTiny(rung) ? [] : await decide(rung, prompt, asking, toolbox);
    if (calls.length > 0) return { model: rung.model, calls };
    prompt = buildPrompt({ ...turn, task: 'answer', nearest: undefined, lore: undefined }, framing);
  }
  return speak(rung, prompt, { ...asking, enough }, toolbox);
}

/** No calls means that the model has chosen to talk. A reply that chooses nothing would waive a roll, so it fails. */
async function decide(rung: Rung, full: Prompt, asking: Asking, toolbox: Toolbox): Promise<ToolCall[]> {
  const { turn, truth } = asking;
  const prompt = !isTiny(rung)
    ? full
    : truth.aside
      ? undefined
      : choicePrompt(turn, new Reader(turn, truth).daring);
  if (!prompt) return [];
  const text = withoutThinking((await completed(rung, prompt, asking)).text);
  const written = writtenCalls(text, toolbox.all);
  const calls = isTiny(rung)
    ? chosenCalls(text, turn)
    : written.length > 0 || text.includes('"answer"')
      ? written
      : undefined;
  if (!calls) throw new ModelFailure('empty', 'The reply names no move.');
  return calls;
}

/** Its prose is never shown, so little of it is waited for. */
async function decideFreely(
  rung: Rung,
  prompt: Prompt,
  asking: Asking,
  toolbox: Toolbox,
): Promise<ToolCall[]> {
  const onGrowth = ({ text, calls }: Completion): boolean =>
    calls.length === 0 && withoutThinking(text).length > SMALL_PASSAGE * 2;
  return callsIn(await completed(rung, prompt, { ...asking, onGrowth }), asking, toolbox);
}

function callsIn({ text, calls }: Completion, { turn, truth }: Asking, toolbox: Toolbox): ToolCall[] {
  const spoken = withoutThinking(text);
  return (
    [calls.map(parsedCall), writtenCalls(spoken, toolbox.all)].find(({ length }) => length > 0) ??
    (turn.task === 'plan' ? rollAskedFor(spoken, turn, truth) : [])
  );
}

async function speak(
  rung: Rung,
  prompt: Prompt,
  asking: Asking & { enough: number },
  toolbox: Toolbox,
): Promise<Answer> {
  const { turn, truth, onDraft, enough } = asking;
  const mayAct = isDeciding(turn);
  // It is made at the first token, since the call need not wait for it.
  let made: Gate | undefined;
  const gateOf = (): Gate => (made ??= new Gate({ ...turn, lore: prompt.lore }, truth));
  let shown = '';
  const onGrowth = ({ text, calls }: Completion): boolean => {
    const gate = gateOf();
    const acting = calls.length > 0;
    if (!acting) gate.read(text);
    // Prose that came before a roll may have told its outcome.
    const draft = gate.fault || (acting && mayAct) ? '' : gate.passed;
    if (draft !== shown) onDraft((shown = draft));
    // Inside a quotation that never closes, no sentence ends.
    if (gate.full || draft.length > enough || withoutThinking(text).length > enough * 3) return true;
    // A call may yet follow bad prose, and makes the prose moot.
    return gate.fault === 'loop' || (gate.fault !== undefined && !mayAct);
  };
  const completion = await completed(rung, prompt, { ...asking, onGrowth });
  const { model, text, finish } = completion;

  if (mayAct) {
    const asked = callsIn(completion, asking, toolbox);
    if (asked.length > 0 || turn.task === 'repair') {
      if (shown) onDraft('');
      return { model, calls: asked };
    }
  }
  const gate = gateOf();
  const telling = gate.finish(text, finish === undefined || finish === 'length');
  if (gate.fault)
    throw new ModelFailure('gate', `The gate stopped it: ${gate.fault}.`, { fault: gate.fault });
  if (!telling.text) throw new ModelFailure('empty', `The reply has no text, and ends in "${finish ?? ''}".`);
  return { model, ...telling };
}

/** Ollama drops the oldest messages of a long prompt without a word. Only its token count shows it. */
async function completed(rung: Rung, prompt: Prompt, caller: Caller): Promise<Completion> {
  const reply = await callModel(rung, prompt, caller);
  const sent = tokensIn(prompt);
  const read = reply.usage?.prompt_tokens ?? sent;
  if (
    rung.provider === 'custom' &&
    read > SMALL_CONTEXT / 2 &&
    read <= SMALL_CONTEXT &&
    sent > SMALL_CONTEXT * 1.15
  )
    throw new ModelFailure('too-long', `The server read ${read} of ${sent} tokens.`, {
      fitsTokens: SMALL_CONTEXT,
    });
  return reply;
}
