import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededDice } from '@ai-dm/adventure';
import { API_PREFIX, LIMITS, ROUTES } from '@ai-dm/shared';
import type { Page } from 'playwright-core';
import type { ModelServer } from '../../model-server/model-server.ts';
import { asksForSummary } from '../../model-server/request.ts';
import { recordFrames, type Frames } from './frames.ts';

const WORDS =
  `fog harbour gulls rail quay rope post water stones lamp doorway tar nets lane tide mast sail wind rain
  slate chimney barrel crate oar weed salt cloud gutter shutter cart drifts creaks settles sways glistens leans under
  beside past over grey damp slow narrow *quiet* *cold*`.split(/\s+/);
const SENTENCES = 6;
const LINE = 'I walk along the quay and look at the boats';
const SCROLL = { frames: 300, pixels: 120 };
const KEY_MS = 120;
const SENTENCE_MS = 300;
const PASSAGES = 3;
const CARDS = 10;

/** A table that a signed-in browser has, and the imitated model that narrates it. */
export class LongFeed {
  private readonly page: Page;
  private readonly model: ModelServer;
  private readonly table: URL;
  private readonly campaignId: string;
  private readonly roll = seededDice(1);

  constructor(page: Page, model: ModelServer, url: string) {
    this.page = page;
    this.model = model;
    this.table = new URL(url);
    this.campaignId = url.slice(url.lastIndexOf('/') + 1);
  }

  /** Plays until the feed has this many entries. A turn is a line, a passage and a free roll. */
  async fill(entries: number): Promise<void> {
    await this.page.goto('about:blank');
    // A summary would take the reply that is meant for the next turn.
    this.model.background = (request) =>
      asksForSummary(request)
        ? { pieces: [JSON.stringify({ chapter: `${LINE}.`, soFar: `${LINE}.` })], usage: false }
        : undefined;
    for (let held = await this.count(); held < entries; held = await this.count())
      for (let turn = 0; turn < (entries - held) / 3; turn++) {
        this.model.play({ pieces: [this.passage().join('')], usage: false });
        await this.say();
        await this.command('roll-dice', { notation: '2d6+3' });
      }
  }

  /** Opens the table, and presses for earlier entries until it has them all. */
  async load(): Promise<void> {
    const { page } = this;
    await Promise.all([page.waitForResponse(/\/events(\?|$)/), page.goto(this.table.href)]);
    const earlier = '[role=region] > div > button:first-child';
    const entries = '.story-leaf > *';
    while ((await page.locator(earlier).count()) > 0) {
      const shown = await page.locator(entries).count();
      await page.locator(earlier).click();
      // The last page may hold nothing that shows.
      await page.locator(`${entries}, main:not(:has(${earlier}))`).nth(shown).waitFor({ state: 'attached' });
    }
  }

  async measure(slowdown: number): Promise<Record<string, Frames>> {
    const { page } = this;
    const story = "document.querySelector('main [role=region]')";
    const toEnd = async (): Promise<void> => {
      await page.evaluate(`${story}.scrollTop = ${story}.scrollHeight`);
      await sleep(500);
    };
    await toEnd();
    const scrolling = await recordFrames(page, slowdown, SCROLL.frames, () =>
      page.evaluate(`(async () => {
        for (let frame = 0; frame < ${SCROLL.frames}; frame++) {
          ${story}.scrollBy(0, -${SCROLL.pixels});
          await new Promise(requestAnimationFrame);
        }
      })()`),
    );
    await toEnd();
    await page.locator('textarea').focus();
    const typing = await recordFrames(page, slowdown, LINE.length, () =>
      page.keyboard.type(LINE, { delay: KEY_MS }),
    );
    const streaming = await recordFrames(page, slowdown, PASSAGES * SENTENCES, async () => {
      for (let passage = 0; passage < PASSAGES; passage++) {
        this.model.play(this.passage().flatMap((text, index) => [sleep((index + 1) * SENTENCE_MS), text]));
        await this.say();
        await sleep(SENTENCE_MS);
      }
    });
    await toEnd();
    const arriving = await recordFrames(page, slowdown, CARDS, async () => {
      for (let card = 0; card < CARDS; card++) {
        await this.command('roll-dice', { notation: `1d20+${card}` });
        await sleep(500);
      }
    });
    // Frames of a page that had stopped following would look smooth too.
    await page
      .locator('[data-card=dice]')
      .last()
      .filter({ hasText: `1d20+${CARDS - 1}` })
      .waitFor();
    return {
      Scrolling: scrolling,
      Typing: typing,
      'A passage streams': streaming,
      'A card arrives': arriving,
    };
  }

  /** The gate refuses prose that repeats itself, so the words are drawn by lot. */
  private passage(): string[] {
    const words = (): string =>
      Array.from({ length: 10 }, () => WORDS[this.roll(WORDS.length) - 1]).join(' ');
    return Array.from({ length: SENTENCES }, (_, index) => `The ${words()}.${index === 2 ? '\n\n' : ' '}`);
  }

  private async count(before = ''): Promise<number> {
    const query = `limit=${LIMITS.feedPage}${before && `&before=${before}`}`;
    const { items, more } = ROUTES.feed.output.parse(
      JSON.parse(await this.call(`/campaigns/${this.campaignId}/feed?${query}`)),
    );
    return items.length + (more ? await this.count(items[0]?.id) : 0);
  }

  private async say(): Promise<void> {
    const events = await this.call(ROUTES.chat.path, {
      campaignId: this.campaignId,
      messageId: randomUUID(),
      text: LINE,
    });
    if (!events.includes('"type":"draft"'))
      throw new Error(`The model's passage did not stream. The stream ends: ${events.slice(-600)}`);
  }

  private command(name: string, input: object): Promise<string> {
    return this.call(`/campaigns/${this.campaignId}/commands/${name}`, input);
  }

  private async call(route: string, data?: object): Promise<string> {
    const { origin } = this.table;
    const response = await this.page.request.fetch(origin + API_PREFIX + route, {
      method: data ? 'POST' : 'GET',
      headers: { Origin: origin },
      data,
      failOnStatusCode: true,
    });
    return response.text();
  }
}
