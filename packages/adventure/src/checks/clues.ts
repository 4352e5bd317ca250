import type { Flaw } from '@ai-dm/shared';
import type { Adventure } from '../format/adventure.ts';
import { conclusionsOf } from '../format/places-in-file.ts';
import { subjectWords, wordsOf } from '../scripted/lexicon.ts';
import { flaw } from './flaw.ts';
import { isGranted, reach, wins, type Move } from './moves.ts';

const CLUES_NEEDED = 3;

/** A conclusion is a term that asks for knowledge. If no victory goes round it, three sources must lead to it. */
export function* clueFlaws(adventure: Adventure, fair: Move[]): Generator<Flaw[]> {
  for (const [term, path] of conclusionsOf(adventure)) {
    const clues = term.split('|');
    const ignorant = reach(fair, [], clues);
    const isOpen = ({ needs }: Move): boolean =>
      needs.every((need) => isGranted(need) || need.split('|').some((fact) => ignorant.has(fact)));
    const sources = new Set(
      fair
        .filter((move) => move.gains.some((fact) => clues.includes(fact)) && isOpen(move))
        .map(({ source }) => source),
    );
    const reason = `A victory needs "${term}". It takes ${CLUES_NEEDED} clues, and has ${sources.size}.`;
    yield wins(adventure, ignorant) || sources.size >= CLUES_NEEDED
      ? []
      : [flaw('few-clues', path, reason, term)];
  }
}

/** The narrator is given a secret's cue and cover, so neither may tell it. */
export function givesAway(
  { language, npcs, blurb, opening }: Pick<Adventure, 'language' | 'npcs' | 'blurb' | 'opening'>,
  { cue, cover, body, holder }: Adventure['secrets'][string],
): boolean {
  const hinted = new Set(wordsOf(`${cue} ${cover}`));
  const told = subjectWords(language, body);
  const shared = told.filter((word) => hinted.has(word));
  const open = new Set(wordsOf(`${blurb} ${opening.text} ${npcs[holder ?? '']?.name ?? ''}`));
  const names = new Set(
    Object.values(npcs)
      .flatMap(({ name }) => name.match(/\p{Lu}\p{L}{2,}/gu) ?? [])
      .flatMap(wordsOf),
  );
  return (
    shared.length * 2 >= Math.max(1, told.length) || shared.some((word) => names.has(word) && !open.has(word))
  );
}

export function* cueFlaws(adventure: Adventure): Generator<Flaw[]> {
  const reason = 'Its cue or cover repeats half of its words, or names the person in it.';
  for (const [id, secret] of Object.entries(adventure.secrets))
    yield givesAway(adventure, secret) ? [flaw('giveaway', `secrets.${id}`, reason, id)] : [];
}
