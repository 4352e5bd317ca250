import { storable } from '@ai-dm/shared';

export interface Telling {
  text: string;
  suggestions: string[];
  facts: string[];
}

/** Why a reply may not be shown. */
export class GateFailure extends Error {}

const MOST_CHARACTERS = 20_000;
// Over twice the length that the instructions ask for. A small model may ramble on to its token cap.
const LONGEST_PASSAGE = 2000;
const THINKING = /<(think|thinking|reasoning)>[^]*?(?:<\/\1>|$)/gi;
const TRAILER = /<(?:next|facts)>/i;
const SENTENCE_END = /[.!?…][”"’“»«*)]*(?=\s)|\n/g;

const CHECKS: [fault: string, pattern: RegExp][] = [
  [
    'a tool call written as text',
    /<\/?(?:tool_call|function|invoke)\b|\[TOOL_(?:REQUEST|CALLS)|\{\s*"(?:name|tool|actionId|skill)"\s*:/i,
  ],
  ['a stray reasoning tag', /<\/(?:think|thinking|reasoning)>/i],
  ['a loop', /(\S.{2,60}?)\1{5}/s],
];

/** Takes a model's text as it streams, and lets it out a checked sentence at a time. */
export class Gate {
  private raw = '';
  private released = '';

  /** Returns all that may be shown so far, if that has grown. */
  push(delta: string): string | undefined {
    this.raw += delta;
    if (this.raw.length > MOST_CHARACTERS) throw new GateFailure('an endless reply');
    const prose = this.prose();
    const last = [...prose.matchAll(SENTENCE_END)].at(-1);
    const whole = prose.slice(0, last ? last.index + last[0].length : 0).trim();
    if (whole.length <= this.released.length) return undefined;
    this.release(whole);
    return whole;
  }

  /** The passage is long enough, and the rest of the reply is not needed. */
  get full(): boolean {
    return this.released.length > LONGEST_PASSAGE;
  }

  finish(): Telling {
    if (!this.full) this.release(this.prose().trim());
    if (!this.released) throw new GateFailure('an empty reply');
    return { text: this.released, suggestions: this.list('next', 120), facts: this.list('facts', 400) };
  }

  private release(text: string): void {
    // A loop can begin in a sentence that has gone out already.
    const fresh = text.slice(Math.max(0, this.released.length - 400));
    const failed = CHECKS.find(([, pattern]) => pattern.test(fresh));
    if (failed) throw new GateFailure(failed[0]);
    this.released = text;
  }

  private spoken(): string {
    return storable(this.raw).replaceAll(THINKING, '');
  }

  private prose(): string {
    return this.spoken().split(TRAILER)[0] ?? '';
  }

  private list(tag: string, longest: number): string[] {
    const body = new RegExp(`<${tag}>([^<]*)`, 'i').exec(this.spoken())?.[1] ?? '';
    const entries = body.split(/[|\n]/).map((entry) => entry.trim());
    return [...new Set(entries)].filter((entry) => entry && entry.length <= longest).slice(0, 3);
  }
}
