import type { OutputOf, View } from '@ai-dm/shared';
import { viewOf } from '../projections/view.ts';
import type { GameState } from '../story/state.ts';
import type { TalkLine } from '../talk/lines.ts';
import { talkedAbout } from '../talk/recap.ts';
import { isCertain, type Entry, type MemoryIndex } from './memory-index.ts';
import { listOf, opening, phrase } from './wording.ts';

type Line = OutputOf<'recap'>['lines'][number];

const LINE_CHARACTERS = 240;
/** In entries of the log: about three turns. */
const RECENT = 12;

/** Players seldom type the full stop. */
const ended = (text: string): string => (/[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text);

function placeIn({ table: { language, ending }, scene: { name, day, time }, fight }: View): string {
  return ending
    ? phrase(language, 'ended', { ending })
    : phrase(language, 'place', { place: name, day, time, fight: fight ? 'yes' : 'no' });
}

/** A clue or a deed of the last few turns, or else the end of what was told last. */
function latelyIn(entries: Entry[], { table }: View): string {
  const here = entries.filter((entry) => !entry.private && entry.adventure === table.title);
  const told = here.findLast(({ kind, name }) => kind === 'line' && !name);
  // Factions move when an evening ends, so their moves would always be the latest.
  const factions = entries.flatMap(({ kind, name }) => (kind === 'faction' && name ? name : []));
  const certain = here.findLast(
    (entry) =>
      isCertain(entry) &&
      entry.seq > (told?.seq ?? 0) - RECENT &&
      !entry.about.some((name) => factions.includes(name)),
  );
  return opening(certain?.text ?? told?.text.split('\n\n').at(-1) ?? '', LINE_CHARACTERS);
}

/** The first quest is the adventure's own. */
function goalIn({ table: { language, ending }, journal }: View): string {
  const [first, ...others] = ending ? [] : journal.quests.filter(({ status }) => status === 'open');
  const more =
    others.length > 0
      ? phrase(language, 'others', {
          titles: listOf(
            language,
            others.slice(-3).map(({ title }) => title),
          ),
        })
      : '';
  return `${opening(first?.goal ?? '', LINE_CHARACTERS)} ${more}`;
}

function woundsIn({ table: { language }, hero }: View): string {
  if (!hero) return '';
  const { name, hitPoints: left, maxHitPoints: most, effects } = hero;
  const health = phrase(language, left < most ? 'hurt' : 'unhurt', { name, left, most });
  return effects.length > 0 ? `${health} ${effects.map((effect) => effect.name).join(', ')}.` : health;
}

/** Made from the seat's own view and memory, so it holds nothing that the player has not learnt. */
export function recapOf(index: MemoryIndex, state: GameState, seatId: string, talk: TalkLine[] = []): Line[] {
  const view = viewOf(state, seatId, null);
  const entries = index.entries();
  const promises = entries.filter(({ kind, status }) => kind === 'promise' && status === 'open').slice(-2);
  const lines: Line[] = [
    { topic: 'place', text: placeIn(view) },
    { topic: 'lately', text: latelyIn(entries, view) },
    { topic: 'goal', text: goalIn(view).trim() },
    {
      topic: 'promises',
      text: promises.map(({ text }) => ended(opening(text, LINE_CHARACTERS / promises.length))).join(' '),
    },
    { topic: 'talk', text: talkedAbout(state, entries, talk) },
    { topic: 'wounds', text: woundsIn(view) },
  ];
  return lines.filter(({ text }) => text);
}
