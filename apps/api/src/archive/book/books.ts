import { adventureOf, summaryOf } from '@ai-dm/adventure';
import type { FeedItem } from '@ai-dm/shared';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database.ts';
import { Feed } from '../../game/feed.ts';
import { GameLog } from '../../game/game-log.ts';
import { accepted } from '../../http/problems.ts';
import type { Seated } from '../../http/route.ts';
import { memoryIdOf, WHOLE_TABLE } from '../../memory/memory-writer.ts';
import { Line } from '../../jobs/line.ts';
import { pace, type Breathe } from '../../jobs/pace.ts';
import type { Book, Part } from './book.ts';
import { chaptersOf } from './chapters.ts';
import { titleOf } from './prose.ts';
import { worded } from './wording.ts';

const PAGE = 200;

type Reader = Pick<Seated, 'campaignId' | 'seatId'>;

export type Binding = (book: Book, breathe: Breathe) => Promise<NodeJS.ReadableStream>;

/** The player's words stay. So does the record's answer to a question, since the chapters leave both out. */
const withoutShrugs = (items: FeedItem[], shrugs: Set<string>): FeedItem[] =>
  items.filter((item, index) => {
    const before = items[index - 1];
    const asked = before?.kind === 'message' && before.text.includes('?');
    return !shrugs.has(item.id) || (asked && item.kind === 'passage' && item.sources !== undefined);
  });

/** Makes a book of one seat's feed, and so of nothing that it has not seen or that was undone. Table chat is no part of the story. */
@Injectable()
export class Books {
  private readonly line = new Line();

  constructor(
    private readonly database: Database,
    private readonly games: GameLog,
    private readonly feed: Feed,
  ) {}

  bind(reader: Reader, binding: Binding): Promise<{ title: string; content: NodeJS.ReadableStream }> {
    return this.line.join(async () => {
      const breathe = pace();
      const book = await this.bookOf(reader, breathe);
      return { title: book.title, content: await binding(book, breathe) };
    });
  }

  private async bookOf(reader: Reader, breathe: Breathe): Promise<Book> {
    const { campaignId } = reader;
    const { state } = await this.games.load(campaignId);
    const { language } = state.table;
    const items = withoutShrugs(await this.itemsOf(reader), await this.shrugsOf(campaignId));
    const openings = await this.openingsOf(campaignId);
    const starts = items.flatMap(({ id }, at) => (at === 0 || openings.has(id) ? [{ id, at }] : []));
    const parts: Part[] = [];
    for (const [index, { id, at }] of starts.entries()) {
      const title = titleOf(openings.get(id) ?? adventureOf(state).title);
      const cards = items.slice(at, starts[index + 1]?.at);
      parts.push({ title, chapters: await chaptersOf(cards, language, breathe) });
    }
    const heroes = summaryOf(state).heroes.map(({ name }) => titleOf(name));
    return {
      id: memoryIdOf(`book:${campaignId}`),
      title: parts[0]?.title ?? titleOf(adventureOf(state).title),
      subtitle:
        heroes.length > 0
          ? worded(language, 'heroes', { names: new Intl.ListFormat(language).format(heroes) })
          : '',
      heroes,
      language,
      playedAt: await this.feed.playedAt(campaignId, reader.seatId),
      parts,
    };
  }

  private async itemsOf({ campaignId, seatId }: Reader): Promise<FeedItem[]> {
    const pages: FeedItem[][] = [];
    for (let more = true; more;) {
      const before = pages.at(-1)?.[0]?.id;
      const page = accepted(await this.feed.page(campaignId, seatId, PAGE, { before, talk: false }));
      pages.push(page.items);
      ({ more } = page);
    }
    return pages
      .reverse()
      .flat()
      .filter(({ kind }) => kind !== 'chat');
  }

  /** The ids of the passages in which the scripted GM has not understood, and offers a choice instead. */
  private async shrugsOf(campaignId: string): Promise<Set<string>> {
    const seqs = await this.database.$queryRaw<{ seq: number }[]>`
      SELECT seq FROM "LogEntry"
      WHERE "campaignId" = ${campaignId}::uuid AND events::text LIKE '%"scripted"%"suggestions":["%'`;
    const ids = new Set<string>();
    for (const { seq } of seqs) {
      const [entry] = await this.games.read(campaignId, seq - 1, seq);
      for (const event of entry?.events ?? [])
        if (
          event.type === 'passage-told' &&
          event.narrator.kind === 'scripted' &&
          event.suggestions.length > 0
        )
          ids.add(event.passageId);
    }
    return ids;
  }

  /** Each adventure's title, by the id of its first item. An opening that was undone has none. */
  private async openingsOf(campaignId: string): Promise<Map<string, string>> {
    const seqs = await this.database.$queryRaw<{ seq: number }[]>`
      SELECT seq FROM "LogEntry"
      WHERE "campaignId" = ${campaignId}::uuid AND events::text LIKE '%"adventure-began"%'`;
    const openings = new Map<string, string>();
    for (const { seq } of seqs) {
      const [entry] = await this.games.read(campaignId, seq - 1, seq);
      const began = entry?.events.find((event) => event.type === 'adventure-began');
      const first = await this.database.feedItem.findFirst({
        where: { campaignId, seq, retracted: false, audience: { has: WHOLE_TABLE } },
        orderBy: { index: 'asc' },
      });
      if (began && first) openings.set(first.id, began.adventure.title);
    }
    return openings;
  }
}
