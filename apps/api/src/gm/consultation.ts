import { briefingOf, cardOf, tell, type LoggedEvent } from '@ai-dm/adventure';
import type { Reply, Turn } from '@ai-dm/ai-engine';
import type { HistoryLine } from '@ai-dm/shared';
import type { Message } from '@ai-dm/table';
import { Injectable } from '@nestjs/common';
import { Feed } from '../game/feed.ts';
import { Broadcast } from '../stream/broadcast.ts';
import type { Job } from './job.ts';
import { Models } from './models.ts';

const HISTORY_LINES = 120;

export interface Question {
  task: Turn['task'];
  messages: Message[];
  events?: LoggedEvent[];
  refused?: string[];
  /** The passage that the reply streams into. Without one, nobody sees it. */
  passageId?: string;
}

/** Puts one question to the ladder, with what the players know and nothing more. */
@Injectable()
export class Consultation {
  constructor(
    private readonly models: Models,
    private readonly feed: Feed,
    private readonly broadcast: Broadcast,
  ) {}

  async ask(
    { campaignId, state, signal }: Job,
    { task, messages, events = [], refused, passageId }: Question,
  ): Promise<Reply | undefined> {
    if (!this.models.connected) return undefined;
    const { items, skipped } = await this.feed.spoken(campaignId, HISTORY_LINES);
    const unanswered = [...messages, ...state.table.inbox].map(({ messageId }) => messageId);
    const lines = items.flatMap((item): HistoryLine[] => {
      if (item.kind === 'passage') return [{ speaker: 'gm', text: item.text }];
      return item.kind === 'action' || (item.kind === 'message' && !unanswered.includes(item.messageId))
        ? [{ speaker: 'player', text: item.text }]
        : [];
    });
    const turn: Turn = {
      task,
      refused,
      briefing: briefingOf(state),
      history: { lines, skipped },
      said: messages.map(({ messageId, speaker, text }) => ({ messageId, speaker, text })),
      happened:
        events.length > 0
          ? { account: tell(state, events, 0), cards: events.flatMap((event) => outcomeOf(event, state)) }
          : undefined,
    };
    const onDraft = (text: string): void => {
      if (passageId) this.broadcast.emit(campaignId, { type: 'draft', id: passageId, text });
    };
    return this.models.ask(turn, { campaignId, signal, onDraft });
  }

  endDraft(campaignId: string, passageId: string): void {
    this.broadcast.emit(campaignId, { type: 'draft', id: passageId, text: '' });
  }
}

/** The cards without their dice, which the prose must not repeat. */
function outcomeOf(event: LoggedEvent, state: Job['state']): object[] {
  const card = cardOf(event, state);
  switch (card?.kind) {
    case 'roll':
      return card.outcome
        ? [{ who: card.roller, [card.test]: card.label, at: card.target, outcome: card.outcome }]
        : [];
    case 'hit-points':
      return [{ who: card.name, [card.change]: card.label }];
    case 'receipt':
      return [{ who: card.name, gold: card.coins / 100, items: card.items }];
    case 'clue':
    case 'quest':
    case 'scene':
    case 'fight':
    case 'effect':
      return [card];
    default:
      return [];
  }
}
