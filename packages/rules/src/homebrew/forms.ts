import {
  filledFormSchema,
  isBranch,
  type FilledForm,
  type FormFlaw,
  type HomebrewDraft,
  type Language,
  type ReadingNote,
} from '@ai-dm/shared';
import { own } from '@ai-dm/table';
import { stemOf } from '../content/content.ts';
import { SRD } from '../content/srd.ts';
import { entryOf } from '../names/names.ts';
import { remainderIn } from '../names/remainders.ts';
import { packFileSchema, type PackFile } from '../packs/pack-file.ts';
import { packSchema, type Pack } from '../vocabulary/entries.ts';
import { flawOfIssue, flawsOfForm, type Knows } from './form-flaws.ts';
import { itemFormOf, itemFrom } from './items.ts';
import { monsterFormOf, monsterFrom, type Source } from './monsters.ts';
import {
  canonical,
  idsOf,
  pieceFrom,
  pieceOf,
  slugOf,
  unused,
  withPiece,
  type Made,
  type Piece,
} from './piece.ts';
import { spellFormOf, spellFrom } from './spells.ts';

const pieceSchema = packSchema.extend({ names: packFileSchema.shape.names });

const knownTo =
  (file: Pack): Knows =>
  (shelf, id) =>
    Object.hasOwn(id.startsWith('srd:') ? SRD[shelf] : (file[shelf] ?? {}), id);

const madeFrom = ({ kind, form }: FilledForm, id: string, language: Language): Made =>
  kind === 'monster'
    ? monsterFrom(form, id, language)
    : kind === 'spell'
      ? spellFrom(form, id)
      : itemFrom(form, id);

type Drafted = { id: string; file: PackFile } | { flaws: FormFlaw[] };

function withJson(file: PackFile, form: unknown, id?: string): Drafted {
  const { data, error } = pieceSchema.safeParse(form);
  if (error) return { flaws: error.issues.map((issue) => flawOfIssue(issue, form)) };
  const ids = [...new Set(idsOf(data))];
  const stem = id ?? stemOf(ids[0] ?? '');
  if (ids.length === 0) return { flaws: [{ field: '', code: 'required', reason: 'It holds no entry.' }] };
  if (!id && idsOf(pieceOf(file, stem)).length > 0)
    return { flaws: [{ field: stem, code: 'twice', reason: 'The pack has this id already.' }] };
  const flaws = ids
    .filter((each) => stemOf(each) !== stem)
    .map((field): FormFlaw => ({
      field,
      code: 'invalid',
      reason: `An id here is ${stem}, or begins with ${stem}/.`,
    }));
  return flaws.length > 0 ? { flaws } : { id: stem, file: withPiece(file, stem, data) };
}

/** The pack with a draft in it: in place of the entry `id`, or as a new one. The pack's own checks come after. */
export function withDraft(file: PackFile, draft: HomebrewDraft, id?: string): Drafted {
  if (draft.kind === 'json') return withJson(file, draft.form, id);
  const { data, error } = filledFormSchema.safeParse(draft);
  if (error)
    return {
      flaws: error.issues.map((issue) => flawOfIssue({ ...issue, path: issue.path.slice(1) }, draft.form)),
    };
  const flaws = flawsOfForm(data, knownTo(file));
  if (flaws.length > 0) return { flaws };
  const taken = new Set(idsOf(file).map(stemOf));
  const key = id ?? unused(`${file.id}:${slugOf(data.form.name) || data.kind}`, (each) => taken.has(each));
  const piece = pieceFrom(madeFrom(data, key, file.language), file.language, pieceOf(file, key));
  return { id: key, file: withPiece(file, key, piece) };
}

function formIn(
  { monsters = {}, spells = {}, items = {} }: Pack,
  id: string,
  source: Source,
): FilledForm | undefined {
  const [monster, spell, item] = [own(monsters, id), own(spells, id), own(items, id)];
  const entry = source.entryOf(id) ?? { name: id };
  if (monster) return { kind: 'monster', form: monsterFormOf(monster, id, source) };
  if (spell) return { kind: 'spell', form: spellFormOf(spell, entry) };
  return item && { kind: 'item', form: itemFormOf(item, entry, source) };
}

/** An entry as its form, only if saving that form would give the very same entry. Any other is edited as JSON. */
export function entryDraftOf(file: PackFile, id: string): { draft: HomebrewDraft; json: Piece } | undefined {
  const json = pieceOf(file, id);
  if (idsOf(json).length === 0) return undefined;
  const draft = formIn(json, id, {
    traitOf: (key) => own(json.traits ?? {}, key),
    entryOf: (key) => own(json.names[file.language] ?? {}, key),
  });
  const again = draft && withDraft(file, draft, id);
  const whole = again && 'file' in again && canonical(pieceOf(again.file, id)) === canonical(json);
  return { draft: whole ? draft : { kind: 'json', form: json }, json };
}

/** An entry's mechanics, without its ids and what only helps the engine to choose or to describe. */
const gist = (entry: unknown): string =>
  canonical(
    JSON.parse(
      JSON.stringify(entry ?? null, (key, value: unknown) => {
        if (['id', 'worth', 'worthwhile', 'seen', 'tags', 'price', 'material', 'resource'].includes(key))
          return undefined;
        // A form writes out the figures that an SRD monster's casting takes from its Spellcasting.
        if (isBranch(value) && value.do === 'cast') return [value.spell, value.level, value.when];
        if (key === 'only' || key === 'bases') return Array.isArray(value) && value.length > 0;
        return typeof value === 'object' && value && 'activation' in value
          ? { ...value, ability: undefined }
          : value;
      }),
    ),
  );

/** Only a remainder is still in English. */
function translated(draft: FilledForm, language: Language): FilledForm {
  const worded = <Part extends { text?: string }>(part: Part): Part => ({
    ...part,
    text: remainderIn(part.text, language),
  });
  if (draft.kind === 'monster')
    return { ...draft, form: { ...draft.form, actions: draft.form.actions.map(worded) } };
  return draft.kind === 'spell'
    ? { ...draft, form: worded(draft.form) }
    : { ...draft, form: worded(draft.form) };
}

/** An SRD entry as the start of a new one, with a note on each part that the form holds less of. */
export function draftFromSrd(
  id: string,
  language: Language,
): { draft: FilledForm; notes: ReadingNote[] } | undefined {
  const draft = formIn({ monsters: SRD.monsters, spells: SRD.spells, items: SRD.itemEntries }, id, {
    traitOf: (key) => own(SRD.traits, key),
    entryOf: (key) => entryOf(key, language),
  });
  if (!draft) return undefined;
  const made = madeFrom(draft, id, language);
  const labelled = (pack: Pack): unknown[] =>
    pack.monsters?.[id]?.actions?.filter(({ automation }) => automation) ?? [];
  const [before, after] = [labelled({ monsters: SRD.monsters }), labelled(made)];
  const changed =
    draft.kind === 'monster'
      ? draft.form.actions.filter((_, index) => gist(before[index]) !== gist(after[index]))
      : gist(own(SRD.spells, id) ?? own(SRD.itemEntries, id)) === gist(made.spells?.[id] ?? made.items?.[id])
        ? []
        : [draft.form];
  return {
    draft: translated(draft, language),
    notes: changed.map(({ name }) => ({ kind: 'simplified', about: name, text: '' })),
  };
}
