import type { Miss, Rung, Usage, Verdict } from '@ai-dm/ai-engine';
import type { Environment } from '@ai-dm/api/settings';
import type { FeedItem, Language, Turn } from '@ai-dm/shared';
import { Stage } from '@ai-dm/tools/stage/stage';
import type { Case, Expectation } from './scenarios.ts';
import { Tap, type Exchange } from './tap.ts';

export interface PlayedTurn {
  expect: Expectation;
  /** What the player was shown in this turn. */
  cards: FeedItem[];
  /** Each question that the product put to the model, and what came of it. */
  asked: { turn: Turn; verdict: Verdict }[];
  misses: Miss[];
  exchanges: Exchange[];
  firstSentenceMs?: number;
}

export interface Played {
  language: Language;
  /** The passage that the first turn answers. */
  opening: string;
  turns: PlayedTurn[];
  dollars: number;
}

/** A ladder of one rung, so that no other model can stand in. */
function settingsOf({
  provider,
  baseUrl,
  model,
  apiKey,
  contextTokens,
  silenceSeconds,
  tools,
}: Rung): Environment {
  const seconds = String(silenceSeconds);
  const prefix = provider === 'custom' ? 'LLM' : provider.toUpperCase();
  return {
    [`${prefix}_BASE_URL`]: baseUrl,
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
  private readonly tapped: Rung;
  private readonly asked: PlayedTurn['asked'] = [];
  private readonly misses: Miss[] = [];

  private constructor(stage: Stage, tap: Tap, tapped: Rung) {
    this.stage = stage;
    this.tap = tap;
    this.tapped = tapped;
    stage.api.ladder
      .on('verdict', (verdict, turn) => this.asked.push({ turn, verdict }))
      .on('miss', (miss) => this.misses.push(miss));
  }

  static async open(databaseUrl: string, rung: Rung, onUsage?: (usage: Usage) => void): Promise<Theatre> {
    const tap = await new Tap(rung.baseUrl).start();
    const tapped = { ...rung, baseUrl: tap.url };
    const stage = await Stage.open(databaseUrl, settingsOf(tapped));
    if (onUsage) stage.api.ladder.on('usage', onUsage);
    return new Theatre(stage, tap, tapped);
  }

  /** With what the product has learnt about it, such as that it takes no tools. */
  get rung(): Rung {
    return this.stage.api.ladder.health.corrected(this.tapped);
  }

  /** `goesOn` hears of the turns so far before each one, and may end the play there. */
  async play(played: Case, goesOn: (turns: PlayedTurn[]) => boolean | Promise<boolean>): Promise<Played> {
    this.stage.api.ladder.health.wake(this.tapped);
    const player = await this.stage.seat(played);
    let feed = await player.feed();
    const opening = feed.findLast((item) => item.kind === 'passage')?.text ?? '';
    const turns: PlayedTurn[] = [];
    for (const { text, dice, expect } of played.turns) {
      if (!(await goesOn(turns))) break;
      this.stage.load(dice);
      const firstSentenceMs = await player.say(text);
      await player.settle();
      const seen = feed.at(-1)?.id;
      feed = await player.feed();
      turns.push({
        expect,
        firstSentenceMs,
        cards: feed.slice(feed.findIndex(({ id }) => id === seen) + 1),
        asked: this.asked.splice(0),
        misses: this.misses.splice(0),
        exchanges: this.tap.take(),
      });
    }
    return { language: played.language, opening, turns, dollars: (await player.spending()).total.dollars };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stage[Symbol.asyncDispose]();
    this.tap.stop();
  }
}
