import type { Card, Language } from '@ai-dm/shared';
import type { Breathe } from '../../jobs/pace.ts';
import type { Chapter, Paragraph } from './book.ts';
import { literally, narrated, piecesOf, titleOf } from './prose.ts';
import { worded } from './wording.ts';

const plain = (kind: Paragraph['kind'], text: string): Paragraph[] =>
  piecesOf(text).map((piece) => ({ kind, children: literally(piece) }));

function moveOf(speaker: string, text: string): Paragraph[] {
  const paragraphs = plain('move', text);
  paragraphs[0]?.children.unshift(
    { type: 'strong', children: literally(`${titleOf(speaker)}:`) },
    { type: 'text', value: ' ' },
  );
  return paragraphs;
}

/** What follows the prose that leads to it. Blows, coins and experience are bookkeeping, and stay out. */
function aftermathOf(card: Card, language: Language, told: string): Paragraph[] {
  switch (card.kind) {
    case 'clue':
      return told.includes(card.text) ? [] : plain('note', worded(language, 'clue', card));
    case 'quest':
    case 'level':
      return plain('note', worded(language, card.kind, card));
    case 'notice':
      return card.notice === 'joined'
        ? plain('note', worded(language, 'joined', { name: card.name ?? '' }))
        : [];
    case 'ending':
      return plain('ending', worded(language, 'ending', { title: card.title }));
    default:
      return [];
  }
}

/** A look at the record is no part of the story. */
const isLookUp = (card: Card | undefined): boolean => card?.kind === 'passage' && card.sources !== undefined;

/** The cards of one adventure, in the order in which a reader wants them. */
export async function chaptersOf(cards: Card[], language: Language, breathe: Breathe): Promise<Chapter[]> {
  // What is told before the first scene is part of it.
  const prologue: Paragraph[] = [];
  const chapters: Chapter[] = [];
  /** The engine enters a scene before a passage tells of the way there. */
  const entered = new Set<string>();
  const held: Card[] = [];
  let fighting = false;

  const write = (paragraphs: Paragraph[]): void => {
    for (const paragraph of paragraphs) (chapters.at(-1)?.paragraphs ?? prologue).push(paragraph);
  };
  const enter = (scene: string): void => {
    entered.delete(scene);
    chapters.push({ title: titleOf(scene), paragraphs: prologue.splice(0) });
  };
  const tell = async (passage: string): Promise<void> => {
    const pieces = piecesOf(passage);
    const headings = new Set(pieces);
    for (const scene of entered) if (!headings.has(`## ${scene}`)) enter(scene);
    for (const piece of pieces) {
      if (piece.startsWith('## ') && entered.has(piece.slice(3))) enter(piece.slice(3));
      else write(narrated(piece).map((children) => ({ kind: 'prose', children })));
      await breathe();
    }
    for (const card of held.splice(0)) {
      write(aftermathOf(card, language, passage));
      await breathe();
    }
  };

  for (const [index, card] of cards.entries()) {
    if (isLookUp(card) || (card.kind === 'message' && isLookUp(cards[index + 1]))) continue;
    if (card.kind === 'scene') entered.add(card.name);
    else if (card.kind === 'fight') fighting = card.result === 'started';
    else if (card.kind === 'passage') await tell(card.text);
    else if (card.kind === 'message' || card.kind === 'action') {
      await tell('');
      // The narration tells each blow better than its button does.
      if (card.kind === 'message' || !fighting) write(moveOf(card.speaker, card.text));
    } else if (card.kind !== 'roll') held.push(card);
    else if (card.test === 'check' && card.hero && !fighting && card.dc !== undefined) {
      const { label, total, dc, outcome = '' } = card;
      write(plain('note', worded(language, 'check', { label, total, dc, outcome })));
    }
    await breathe();
  }
  await tell('');
  return chapters.filter(({ paragraphs }) => paragraphs.length > 0);
}
