import type { FeedItem } from '@ai-dm/shared';
import type { PlayedTurn } from '../playing/theatre.ts';
import type { Line } from './section.ts';

export function lineOf(card: FeedItem): Line {
  switch (card.kind) {
    case 'message':
      return { speaker: 'Player', text: card.text };
    case 'passage':
      return { speaker: card.narrator.kind === 'model' ? 'Model' : 'Scripted GM', text: card.text };
    case 'roll':
      return {
        speaker: 'Engine',
        text: `${card.roller}, ${card.label}: ${card.total} ${card.outcome ?? ''}`,
      };
    default: {
      const facts = Object.entries(card).filter(([key]) => !['id', 'kind', 'dice', 'bonuses'].includes(key));
      return { speaker: 'Engine', text: `${card.kind} ${JSON.stringify(Object.fromEntries(facts))}` };
    }
  }
}

/** What the player saw, and between it what the model sent that nobody saw. */
export function linesOf({ cards, asked, misses, exchanges }: PlayedTurn): Line[] {
  const [said, ...rest] = cards.map(lineOf);
  const replies = asked.flatMap(({ verdict: { reply } }) => reply ?? []);
  const calls = replies.flatMap((reply) => ('calls' in reply ? reply.calls : []));
  const told = replies.flatMap((reply) => ('text' in reply ? reply.text : []));
  const unseen = exchanges.filter(({ text }) => text && !told.some((passage) => text.includes(passage)));
  return [
    ...(said ? [said] : []),
    ...calls.map(({ name, input }) => ({ speaker: 'Call', text: `${name} ${JSON.stringify(input)}` })),
    ...(misses.length > 0 ? unseen.map(({ text }) => ({ speaker: 'Raw reply', text })) : []),
    ...misses.map(({ detail }) => ({ speaker: 'Failed try', text: detail })),
    ...rest,
  ];
}
