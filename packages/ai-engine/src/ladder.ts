import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cause, Failure, Narrator, ToolCall, Turn } from '@ai-dm/shared';
import { attempt, isTiny, type Answer, type Asking, type Toolbox } from './attempt.ts';
import type { Fault } from './gate/faults.ts';
import { withoutThinking, type Telling } from './gate/gate.ts';
import { screenedCalls } from './gate/screened-calls.ts';
import { profileFor } from './prompt/profile.ts';
import { checkerPrompt } from './prompt/prompt.ts';
import { offerOf, type ToolSpec } from './prompt/tools.ts';
import { callModel } from './providers/call.ts';
import { detailOf, ModelFailure } from './providers/failures.ts';
import { Health } from './providers/health.ts';
import { PROVIDER_NAMES, type Rung } from './providers/rungs.ts';
import type { Usage } from './providers/usage.ts';

export interface Consultation extends Asking {
  rungs: Rung[];
  /** Whether a second model checks the passage. No draft is shown then. */
  strict: boolean;
  isCapped: (rung: Rung) => Promise<boolean>;
}

export type Reply = { narrator: Narrator } & ({ calls: ToolCall[] } | Telling);

export interface Verdict {
  /** Missing when every model has failed, and the scripted GM must stand in. */
  reply?: Reply;
  failures: Failure[];
}

/** One try that came to nothing. */
export interface Miss extends Failure {
  provider: string;
  detail: string;
  fault?: Fault;
  waitMs?: number;
}

const MOST_TRIES = 3;
/** These are often a matter of luck, so the same model gets one more try. */
const WORTH_REPEATING: Cause[] = ['gate', 'empty', 'broken'];
const LONGEST_WAIT_MS = { withFallback: 3000, alone: 20_000 };
const SMALLEST_CONTEXT = 2048;

/** Asks each model in turn until one gives a usable reply. */
export class Ladder extends EventEmitter<{ miss: [Miss]; verdict: [Verdict, Turn]; usage: [Usage] }> {
  readonly health = new Health();
  private readonly toolbox: Toolbox;

  constructor(tools: ToolSpec[]) {
    super();
    this.toolbox = {
      all: tools.map(offerOf),
      essential: tools.filter(({ essential }) => essential).map(offerOf),
    };
  }

  async ask(given: Consultation): Promise<Verdict> {
    const verdict = await this.descend({
      ...given,
      onDraft: given.strict ? () => undefined : given.onDraft,
      onUsage: (rung, usage) => {
        this.emit('usage', usage);
        return given.onUsage(rung, usage);
      },
    });
    this.emit('verdict', verdict, given.turn);
    return verdict;
  }

  private async descend(consultation: Consultation): Promise<Verdict> {
    const { rungs, turn, truth } = consultation;
    const failures: Failure[] = [];
    const isWritten = turn.task === 'narrate' ? truth.authored : turn.rules !== undefined && truth.aside;
    for (const [index, rung] of rungs.entries()) {
      // The smallest models garble a rule or an author's passage that they are given, so the engine quotes it.
      if (isWritten && isTiny(this.health.corrected(rung))) break;
      const alone = rungs.slice(index + 1).every((lower) => this.health.restOf(lower));
      const rest = this.health.restOf(rung);
      const result =
        rest && (rest.firm || !alone) ? rest.cause : await this.askRung(rung, alone, consultation);
      if (typeof result === 'string') {
        failures.push({ model: rung.model, cause: result });
        continue;
      }
      const { model, ...answer } = result;
      const narrator: Narrator = {
        kind: 'model',
        model,
        provider: PROVIDER_NAMES[rung.provider],
        ...(index > 0 ? { failures } : {}),
      };
      const reply = 'calls' in answer ? { calls: screenedCalls(answer.calls, turn, truth) } : answer;
      return { reply: { narrator, ...reply }, failures };
    }
    return { failures };
  }

  private async askRung(rung: Rung, alone: boolean, consultation: Consultation): Promise<Answer | Cause> {
    const seen: Cause[] = [];
    const asking: Asking = { ...consultation, onUsage: (_, usage) => consultation.onUsage(rung, usage) };
    let fault: Fault | undefined;
    for (;;) {
      if (await consultation.isCapped(rung)) return 'cap';
      try {
        const answer = await attempt(this.health.corrected(rung), asking, this.toolbox, fault);
        this.health.wake(rung);
        if (consultation.strict && 'text' in answer) await this.check(answer.text, rung, consultation);
        return answer;
      } catch (error) {
        consultation.onDraft('');
        if (!(error instanceof ModelFailure)) throw error;
        this.report(rung, error);
        const repeated = seen.includes(error.why);
        seen.push(error.why);
        fault = error.particulars.fault;
        if (
          seen.length < MOST_TRIES &&
          (await this.mend(rung, error, { repeated, alone }, consultation.signal))
        )
          continue;
        if (error.particulars.tooDear) this.health.forget(rung);
        const last = error.particulars.tooDear ? new ModelFailure('credit') : error;
        this.health.rest(rung, last);
        return last.why;
      }
    }
  }

  /** Does what could make another try go better, and says whether there was anything. */
  private async mend(
    rung: Rung,
    { why, particulars }: ModelFailure,
    { repeated, alone }: { repeated: boolean; alone: boolean },
    signal: AbortSignal,
  ): Promise<boolean> {
    if (why === 'too-long') {
      const { contextTokens } = this.health.corrected(rung);
      const { name, callTokens } = profileFor(contextTokens);
      const smaller = Math.min(
        particulars.fitsTokens ?? Infinity,
        name === 'standard' ? 4096 : callTokens * 0.9,
      );
      if (smaller >= SMALLEST_CONTEXT) this.health.learn(rung, { contextTokens: smaller });
      return smaller >= SMALLEST_CONTEXT;
    }
    if (repeated) return false;
    if (why === 'no-tools') {
      this.health.learn(rung, { tools: 'structured' });
      return true;
    }
    if (why !== 'rate-limit' && why !== 'unavailable') return WORTH_REPEATING.includes(why);
    const { waitMs = Infinity } = particulars;
    if (waitMs > LONGEST_WAIT_MS[alone ? 'alone' : 'withFallback']) return false;
    await sleep(waitMs, undefined, { signal });
    return true;
  }

  /** Another model judges if there is one. A passage that nobody could check is not shown. */
  private async check(passage: string, narrator: Rung, consultation: Consultation): Promise<void> {
    for (const rung of [...consultation.rungs.filter((other) => other !== narrator), narrator]) {
      if (this.health.restOf(rung) ?? (await consultation.isCapped(rung))) continue;
      const prompt = checkerPrompt(
        consultation.turn,
        passage,
        profileFor(this.health.corrected(rung).contextTokens),
      );
      const reply = await callModel(rung, prompt, consultation).catch((error: unknown) => {
        if (!(error instanceof ModelFailure)) throw error;
        this.report(rung, error);
        this.health.rest(rung, error);
      });
      const verdict = /^\W*(PASS|FAULT)/i.exec(withoutThinking(reply?.text ?? ''))?.[1]?.toUpperCase();
      if (verdict === 'PASS') return;
      if (verdict) throw new ModelFailure('gate', 'The second model stopped it.', { fault: 'checker' });
    }
    throw new ModelFailure('unchecked');
  }

  private report(rung: Rung, failure: ModelFailure): void {
    this.emit('miss', {
      provider: rung.provider,
      model: rung.model,
      cause: failure.why,
      detail: detailOf(failure, rung),
      fault: failure.particulars.fault,
      waitMs: failure.particulars.waitMs,
    });
  }
}
