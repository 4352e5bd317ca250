import type { Activity } from '../../vocabulary/activity.ts';
import type { Pack } from '../../vocabulary/entries.ts';
import { branchesOf, type Op } from '../../vocabulary/ops.ts';
import type { Trait } from '../../vocabulary/trait.ts';
import type { Path } from './fault.ts';

/** A part of an entry. `id` is the entry's. */
export interface Placed<Part> {
  id: string;
  path: Path;
  part: Part;
}

function within<Entry, Part>(
  section: string,
  entries: Record<string, Entry> | undefined,
  field: string[],
  of: (entry: Entry) => Part | undefined,
): Placed<Part>[] {
  return Object.entries(entries ?? {}).flatMap(([id, entry]) => {
    const part = of(entry);
    return part === undefined ? [] : [{ id, path: [section, id, ...field], part }];
  });
}

const each = <Part>({ id, path, part }: Placed<readonly Part[]>): Placed<Part>[] =>
  part.map((one, index) => ({ id, path: [...path, index], part: one }));

export const traitsIn = (pack: Pack): Placed<Trait>[] => [
  ...within('traits', pack.traits, [], (trait) => trait),
  ...within('spells', pack.spells, ['effect'], ({ effect }) => effect),
  ...within('items', pack.items, ['trait'], ({ trait }) => trait),
  ...within('species', pack.species, ['trait'], ({ trait }) => trait),
  ...within('backgrounds', pack.backgrounds, ['trait'], ({ trait }) => trait),
  ...within('classes', pack.classes, ['first'], ({ first }) => first),
  ...within('classes', pack.classes, ['later'], ({ later }) => later),
];

export const activitiesIn = (pack: Pack): Placed<Activity>[] => [
  ...within('spells', pack.spells, ['cast'], ({ cast }) => cast),
  ...within('monsters', pack.monsters, ['actions'], ({ actions }) => actions).flatMap(each),
  ...traitsIn(pack).flatMap(({ id, path, part }) =>
    each({ id, path: [...path, 'activities'], part: part.activities ?? [] }),
  ),
];

/** With all that are nested in them. */
const opsUnder = (id: string, path: Path, lists: Record<string, Op[] | undefined>): Placed<Op>[] =>
  Object.entries(lists)
    .flatMap(([field, ops = []]) => each({ id, path: [...path, field], part: ops }))
    .flatMap((op) => [op, ...opsUnder(id, op.path, branchesOf(op.part))]);

export const opsOfActivity = ({ id, path, part: { first, steps, then } }: Placed<Activity>): Placed<Op>[] =>
  opsUnder(id, path, { first, steps, then });

/** Those of its zone and of its end. */
const opsOfTrait = ({ id, path, part: { zone, onEnd } }: Placed<Trait>): Placed<Op>[] =>
  opsUnder(id, path, {
    onEnd,
    ...Object.fromEntries((zone?.effects ?? []).map(({ steps }, at) => [`zone.effects.${at}.steps`, steps])),
  });

export const opsIn = (pack: Pack): Placed<Op>[] => [
  ...activitiesIn(pack).flatMap(opsOfActivity),
  ...traitsIn(pack).flatMap(opsOfTrait),
];
