import type { Rung } from '@ai-dm/ai-engine';
import type { Environment } from '@ai-dm/api/settings';
import type { FeedItem, Spend, View } from '@ai-dm/shared';
import { Stage } from '@ai-dm/tools/stage/stage';
import type { Case, Expectation } from './scenarios.ts';
import { Tap, type Exchange } from './tap.ts';

export interface PlayedTurn {
  text: string;
  expect: Expectation;
  before: View;
  after: View;
  /** What the player was shown in this turn. */
  cards: FeedItem[];
  exchanges: Exchange[];
  firstSentenceMs?: number;
}

export interface Transcript {
  id: string;
  /** The passage that the first turn answers. */
  opening: string;
  turns: PlayedTurn[];
  spend: Spend;
}

/** A ladder of one rung, so that no other model can stand in. */
function settingsOf(
  { provider, model, apiKey, contextTokens, silenceSeconds, tools }: Rung,
  url: string,
): Environment {
  const seconds = String(silenceSeconds);
  const prefix = provider === 'custom' ? 'LLM' : provider.toUpperCase();
  return {
    [`${prefix}_BASE_URL`]: url,
    [`${prefix}_API_KEY`]: apiKey,
    [`${prefix}_MODEL`]: model,
    OPENROUTER_FALLBACK_MODEL: model,
    LLM_CONTEXT_TOKENS: String(contextTokens),
    LLM_TOOLS: tools,
    LLM_SILENCE_SECONDS: seconds,
    HOSTED_SILENCE_SECONDS: seconds,
  };
}

/** The product with one model behind it. */
export class Theatre implements AsyncDisposable {
  private readonly stage: Stage;
  private readonly tap: Tap;

  private constructor(stage: Stage, tap: Tap) {
    this.stage = stage;
    this.tap = tap;
  }

  static async open(databaseUrl: string, rung: Rung): Promise<Theatre> {
    const tap = await new Tap(rung.baseUrl).start();
    return new Theatre(await Stage.open(databaseUrl, settingsOf(rung, tap.url)), tap);
  }

  async play(played: Case, beforeTurn: (index: number) => void = () => undefined): Promise<Transcript> {
    const player = await this.stage.seat(played);
    let [before, feed] = [await player.view(), await player.feed()];
    const opening = feed.findLast((item) => item.kind === 'passage')?.text ?? '';
    const turns: PlayedTurn[] = [];
    for (const [index, { text, dice, expect }] of played.turns.entries()) {
      beforeTurn(index);
      this.stage.load(dice);
      const firstSentenceMs = await player.say(text);
      const after = await player.settle();
      const seen = feed.at(-1)?.id;
      feed = await player.feed();
      const cards = feed.slice(feed.findIndex(({ id }) => id === seen) + 1);
      turns.push({ text, expect, before, after, cards, exchanges: this.tap.take(), firstSentenceMs });
      before = after;
    }
    return { id: played.id, opening, turns, spend: (await player.spending()).total };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stage.close();
    this.tap.stop();
  }
}
