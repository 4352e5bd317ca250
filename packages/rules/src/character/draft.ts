import {
  refuse,
  type BuilderChoice,
  type BuilderOption,
  type BuilderStep,
  type Character,
  type CharacterDraft,
  type DraftRequest,
  type Language,
  type Refusal,
} from '@ai-dm/shared';
import { frozen, must } from '@ai-dm/table';
import { CLASS, ITEM, SPELL, TRAIT } from '../content/content.ts';
import { labelOf } from '../content/labels.ts';
import { idsIn, SRD_ALONE, type Content } from '../content/offer.ts';
import { describe, nameOf } from '../names/names.ts';
import { aloneWith, newHero } from '../sheet/creatures.ts';
import { sheetOf } from '../sheet/sheet-view.ts';
import { gearOf, tidied } from './choose.ts';
import { describedHero } from './described.ts';
import { changeFault, faultOf, multiclassFault, swapsAt, unknownIn } from './faults.ts';
import { isTooEager, kitsOf, mostOf, optionsFor } from './options.ts';
import { slug, unfold, type Decision } from './unfold.ts';

function stepOf({ key, choice, classId }: Decision, character: Character): BuilderStep {
  if (choice.kind === 'kit' || choice.kind === 'mastery') return 'equipment';
  if (choice.kind === 'spell' || choice.kind === 'form') return 'spells';
  if (choice.kind === 'ability') return 'scores';
  if (['skill', 'expertise', 'tool', 'language'].includes(choice.kind)) return 'skills';
  if (key.startsWith('background')) return 'background';
  return !classId && (key.startsWith('species') || key.startsWith(`${slug(character.speciesId)}.`))
    ? 'species'
    : 'class';
}

function optionOf(character: Character, decision: Decision, id: string, language: Language): BuilderOption {
  const { kind } = decision.choice;
  if (kind === 'kit') {
    const { items = {}, coins } = must(kitsOf(decision), id);
    const names = Object.entries(items).map(([item, count]) =>
      ITEM.find(item)?.bundle
        ? `${nameOf(item, language)} (${count})`
        : (count > 1 ? `${count} × ` : '') + nameOf(item, language),
    );
    return { id, name: nameOf(`kit-${id}`, language), summary: names.join(', '), coins };
  }
  const most = mostOf(character, decision, id);
  const labelled = kind === 'spell' || (kind === 'trait' && TRAIT.find(id)?.automation);
  return {
    ...describe(id, language),
    ...(labelled && labelOf(id, language)),
    level: kind === 'spell' ? SPELL.find(id)?.level : undefined,
    most: most > 1 ? most : undefined,
  };
}

function choicesOf(
  character: Character,
  { language, change }: DraftRequest,
  content: Content,
): BuilderChoice[] {
  const earlier = change ? unfold(change.from).decisions : [];
  return unfold(character).decisions.flatMap((decision): BuilderChoice[] => {
    const { key, choice, featureId, picked } = decision;
    const before = earlier.find((made) => made.key === key);
    const legal = optionsFor(character, decision, content);
    const kept = before?.picked.filter((pick) => legal.includes(pick)) ?? [];
    const swaps = change && before ? swapsAt(change.from, before, change.occasion) : 0;
    const options = legal.map((id) => optionOf(character, decision, id, language));
    const count = Math.min(
      decision.count,
      options.reduce((sum, { most = 1 }) => sum + most, 0),
    );
    if (count === 0 || (before && swaps === 0 && kept.length >= count)) return [];
    const spellKind =
      choice.kind === 'spell' && (choice.book ? 'book' : choice.highest === 0 ? 'cantrip' : 'spell');
    const { compare } = new Intl.Collator(language);
    if (choice.kind !== 'ability' && choice.kind !== 'form')
      options.sort((a, b) => (b.level ?? 0) - (a.level ?? 0) || compare(a.name, b.name));
    return [
      {
        key,
        step: stepOf(decision, character),
        kind: spellKind || choice.kind,
        feature: describe(featureId, language),
        count,
        picked,
        kept,
        swaps,
        options: options.filter(
          ({ id }) =>
            picked.length >= count ||
            picked.includes(id) ||
            !isTooEager(character, decision, [...picked, id]),
        ),
      },
    ];
  });
}

const BLANK: Character = {
  speciesId: 'srd:human',
  backgroundId: 'srd:soldier',
  classes: ['srd:fighter'],
  scoring: 'array',
  baseScores: { str: 15, dex: 13, con: 14, int: 8, wis: 12, cha: 10 },
  picks: {},
};

/** What the builder shows of a character in the making. Rolled scores are taken on trust here, and checked when it is saved. */
export function draftOf(request: DraftRequest, content = SRD_ALONE): CharacterDraft | Refusal {
  const { language, description, choose, change } = request;
  const { character: given, name } =
    description === undefined
      ? { character: request.character ?? BLANK, name: undefined }
      : describedHero(description, content);
  const unknown = unknownIn(given, content) ?? (change && unknownIn(frozen(change.from), content));
  if (unknown) return refuse('illegal-build', unknown);
  const character = tidied(given, (decision) => choose.includes(stepOf(decision, given)), [], content);
  const hero = newHero({ id: 'draft', name: '', portrait: '' }, { character, ...gearOf(character) });
  const sheet = sheetOf(aloneWith(hero), hero, language);
  if (!sheet) throw new Error('A character has a sheet.');
  const had = new Set(
    change ? unfold(change.from).features.map(({ id }) => id) : sheet.features.map(({ id }) => id),
  );
  const all = (kind: 'species' | 'backgrounds' | 'classes'): CharacterDraft['species'] =>
    idsIn(content, kind)
      .map((id) => describe(id, language))
      .sort((a, b) => a.name.localeCompare(b.name, language));
  return {
    character,
    name,
    species: all('species'),
    backgrounds: all('backgrounds'),
    classes: all('classes').map((entry) => ({
      ...entry,
      priorities: CLASS.of(entry.id).priorities,
      mayAdd: !multiclassFault({ ...character, classes: [...character.classes.slice(0, -1), entry.id] }),
    })),
    choices: choicesOf(character, request, content),
    gains: sheet.features.filter(({ id }) => !had.has(id)).map(({ id }) => describe(id, language)),
    sheet,
    fault:
      (change
        ? changeFault(change.from, character, change.occasion, content, language)
        : faultOf(character, Object.values(character.baseScores), content, language)) ?? null,
  };
}
