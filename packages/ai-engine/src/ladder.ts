import type { Narrator, ToolCall } from '@ai-dm/shared';
import { jsonSchema, streamText, tool, zodSchema, type ToolSet } from 'ai';
import type { z } from 'zod';
import { Gate, GateFailure, type Telling } from './gate.ts';
import { buildPrompt, type Turn } from './prompt.ts';
import type { Rung } from './rungs.ts';

export interface ToolSpec {
  name: string;
  description: string;
  input: z.ZodType;
}

export type Reply = { narrator: Narrator } & ({ calls: ToolCall[] } | Telling);

export interface Listener {
  campaignId: string;
  signal: AbortSignal;
  /** Gets the whole draft each time it grows, and an empty one when it is withdrawn. */
  onDraft: (text: string) => void;
}

export interface LadderOptions {
  rungs: Rung[];
  tools: ToolSpec[];
  onFailure: (rung: Rung, reason: string) => void;
}

// Hidden reasoning spends this too, so it is well above the length of a passage.
const REPLY_TOKENS = 1500;
const TOOL_TOKENS = 1900;
const REST_AFTER_SILENCE_MS = 60_000;

/** Asks each model in turn until one gives a usable reply. */
export class Ladder {
  private readonly options: LadderOptions;
  private readonly tools: ToolSet;
  private readonly restingUntil = new Map<Rung, number>();

  constructor(options: LadderOptions) {
    this.options = options;
    // The engine validates the input, and says why in words that the repair call can use.
    const described = ({ description, input }: ToolSpec): ToolSet[string] =>
      tool({ description, inputSchema: jsonSchema(zodSchema(input).jsonSchema) });
    this.tools = Object.fromEntries(options.tools.map((spec) => [spec.name, described(spec)]));
  }

  get first(): Rung | undefined {
    return this.options.rungs[0];
  }

  /** Nothing comes back when every model has failed, and the scripted GM must stand in. */
  async ask(turn: Turn, listener: Listener): Promise<Reply | undefined> {
    for (const rung of this.options.rungs) {
      if (Date.now() < (this.restingUntil.get(rung) ?? 0)) continue;
      for (let attempt = 1; attempt <= 2; attempt++) {
        try {
          return await this.askRung(rung, turn, listener);
        } catch (error) {
          listener.onDraft('');
          listener.signal.throwIfAborted();
          this.options.onFailure(rung, error instanceof Error ? error.message : JSON.stringify(error));
          // Only bad prose earns the same model a second try.
          if (!(error instanceof GateFailure)) break;
        }
      }
    }
    return undefined;
  }

  private async askRung(rung: Rung, turn: Turn, { campaignId, signal, onDraft }: Listener): Promise<Reply> {
    const mayCall = turn.task === 'plan' || turn.task === 'repair';
    const narrator: Narrator = { kind: 'model', model: rung.model, provider: rung.provider };
    const cut = new AbortController();
    const silence = setTimeout(() => {
      this.restingUntil.set(rung, Date.now() + REST_AFTER_SILENCE_MS);
      cut.abort();
    }, rung.silenceSeconds * 1000);

    const gate = new Gate();
    const calls: ToolCall[] = [];
    let acting = false;
    let finished = false;
    try {
      const { stream } = streamText({
        model: rung.client,
        ...buildPrompt(turn, rung.contextTokens - REPLY_TOKENS - TOOL_TOKENS),
        tools: this.tools,
        toolChoice: mayCall ? 'auto' : 'none',
        maxOutputTokens: REPLY_TOKENS,
        maxRetries: 0,
        providerOptions: rung.options(campaignId),
        abortSignal: AbortSignal.any([signal, cut.signal]),
        // Errors also arrive as parts of the stream, where they are handled.
        onError: () => undefined,
      });
      for await (const part of stream) {
        silence.refresh();
        if (part.type === 'error') throw part.error;
        if (part.type === 'finish')
          finished = part.finishReason === 'stop' || part.finishReason === 'tool-calls';
        if (mayCall && !acting && (part.type === 'tool-input-start' || part.type === 'tool-call')) {
          // Prose that came before a roll may have told its outcome.
          acting = true;
          onDraft('');
        }
        if (mayCall && part.type === 'tool-call') calls.push({ name: part.toolName, input: part.input });
        const draft = part.type === 'text-delta' && !acting ? gate.push(part.text) : undefined;
        if (draft) onDraft(draft);
        if (gate.full) return { narrator, ...gate.finish() };
      }
    } finally {
      clearTimeout(silence);
      cut.abort();
    }
    if (!finished) throw new Error('The reply broke off, or the model stayed silent.');
    return calls.length > 0 ? { narrator, calls } : { narrator, ...gate.finish() };
  }
}
