import type { Written } from '@ai-dm/shared';
import { must, own } from '@ai-dm/table';
import type { PlaceTheme } from '../cartography/themes.ts';
import type { Brief } from './brief.ts';
import { Chance, nth } from './chance.ts';
import type { Decisions } from './draft.ts';
import type { Gender } from './fill.ts';
import type { Outline } from './outline.ts';
import { recruitsOf } from './recruits.ts';
import {
  LORE_LINES,
  PEOPLES_NAMES,
  SETTINGS,
  TABLES,
  variantsOf,
  type LoreLine,
  type Peril,
  type Place,
  type Setting,
} from './tables.ts';
import { SETTING_THEMES, themeTold } from './themes.ts';
import { allowed } from './topics.ts';

export interface Person {
  name: string;
  gender: Gender;
  role: string;
  manner: string;
  sight: string;
  greeting: string;
  shrug: string;
}

/** The flesh on an outline. Each part is what a model has written, or else what the tables gave. */
export interface Lore {
  premise: Record<
    'setting' | 'title' | 'site' | 'town' | 'pitch' | 'scheme' | 'prize' | 'thePrize' | 'prizeLook',
    string
  >;
  /** A place's `peril` and `harm` show only where the outline has a peril, and `sign` where it has foes. */
  places: Record<string, Place & { peril: string; harm: string; sign: string; theme: PlaceTheme }>;
  people: Record<string, Person>;
  secrets: Record<string, string>;
  /** For each suspect. */
  marks: { mark: string; trace: string }[];
  /** Rooms whose peril is the aspect's own. */
  aspectPerils: string[];
  /** Lines that a model has told anew. */
  lines: Written;
}

interface Source extends Omit<Decisions, 'fights'> {
  brief: Brief;
  outline: Outline;
  chance: Chance;
  setting: Setting;
}

/** Deals one entry to each part. A part that is drawn again gets one that nobody has. */
function deal<Entry>(
  { chance, brief, takes }: Source,
  name: string,
  entries: readonly Entry[],
  parts: string[],
): Entry[] {
  const deck = allowed(chance.shuffled(name, entries), brief.barred, parts.length);
  const hand = parts.map((_, index) => nth(deck, index));
  const spare = deck.slice(parts.length);
  for (const [index, part] of parts.entries()) {
    for (let take = 0; take < (takes[part] ?? 0); take++) {
      spare.push(nth(hand, index));
      hand.splice(index, 1, ...spare.splice(0, 1));
    }
  }
  return hand;
}

const dealOne = <Entry>(source: Source, name: string, entries: readonly Entry[], part = name): Entry =>
  nth(deal(source, name, entries, [part]), 0);

function premiseOf(source: Source, settingId: string): Lore['premise'] {
  const { brief, setting, written } = source;
  const aspect = brief.aspect && TABLES[brief.language].aspects[brief.aspect];
  const prize = dealOne(source, 'prize', setting.prizes, 'items.prize');
  const told = written.premise?.prize;
  const line = (key: LoreLine): string[] => variantsOf(brief, key);
  return {
    title: dealOne(source, 'title', [...line(`${brief.structure}.title`), ...(aspect?.titles ?? [])]),
    site: dealOne(source, 'site', setting.sites),
    town: dealOne(source, 'town', setting.towns),
    pitch: [setting.pitch, aspect?.pitch].join(' ').trim(),
    scheme: dealOne(source, 'scheme', setting.schemes),
    prize: prize.name,
    thePrize: told ? nth(line('prize.the'), 0).replace('{name}', () => told) : prize.the,
    prizeLook: prize.description,
    ...written.premise,
    setting: settingId,
  };
}

export const searchVerbOf = ({ language }: Brief): string =>
  nth(nth(LORE_LINES[language]['place.search'], 0).split(' '), 0);

/** A place that a model has written, with the labels that code makes for it. */
function labelled({ brief, written }: Source, told: Written): Written {
  const { name = '', search } = told;
  const { site, town, villain } = written.premise ?? {};
  // It is "the Miner’s Rest", but not "the Larkspur’s Square".
  const isOwned = [site, town, villain].some((owner) => owner && name.startsWith(`${owner}’s `));
  const line = (key: LoreLine): string =>
    nth(LORE_LINES[brief.language][key], 0).replace(isOwned ? /(?:the )?\{name\}/ : '{name}', () => name);
  const isOrder = search === undefined || search.startsWith(`${searchVerbOf(brief)} `);
  return {
    go: line('place.go'),
    at: line('place.at'),
    ...told,
    ...(!isOrder && { search: line('place.search') }),
  };
}

function placesOf(source: Source, settingId: string, aspectPerils: string[]): Lore['places'] {
  const { brief, outline, setting, written } = source;
  const { aspects, foes } = TABLES[brief.language];
  const aspect = brief.aspect && aspects[brief.aspect];
  const rooms = outline.rooms.slice(1).map(({ id }) => id);
  const dealt = deal(
    source,
    'rooms',
    setting.rooms,
    rooms.map((id) => `scenes.${id}`),
  );
  const { start, shop, gate, lair } = setting;
  const places: [string, Place][] = [
    ...Object.entries({ start, shop, gate, lair }),
    ...rooms.map((id, index): [string, Place] => [id, nth(dealt, index)]),
  ];
  const { rooms: roomThemes, ...themes } = must(SETTING_THEMES, settingId);
  const parts = places.map(([id]) => `scenes.${id}`);
  const touches = aspect ? deal(source, 'touches', aspect.touches, parts.slice(2)) : [];
  const perilous = outline.rooms.filter(
    ({ id, obstacle }) => obstacle === 'peril' && !aspectPerils.includes(id),
  );
  const perils = deal(source, 'perils', setting.perils, ['', '']);
  const haunts = outline.rooms.filter(({ obstacle }) => obstacle === 'lurkers').map(({ id }) => id);
  // A band's own signs tell of its recruits. Other forces get theirs once they are known.
  const signs = deal(source, 'signs', recruitsOf(brief) ? foes[brief.band].sign : [''], ['', '', '']);
  return Object.fromEntries(
    places.map(([id, place], index) => {
      const told = written[`scenes.${id}`];
      const peril: Peril =
        aspect && aspectPerils.includes(id)
          ? aspect.peril
          : nth(
              perils,
              Math.max(
                0,
                perilous.findIndex((room) => room.id === id),
              ),
            );
      return [
        id,
        {
          ...place,
          arrival: [place.arrival, index < 2 ? '' : touches[index - 2]].join(' ').trim(),
          peril: peril.sight,
          harm: peril.harm,
          sign: nth(signs, Math.max(0, haunts.indexOf(id))),
          ...(told && labelled(source, told)),
          theme: told
            ? themeTold(brief, told, id, themes)
            : (own(themes, id) ?? nth(roomThemes, setting.rooms.indexOf(place))),
        },
      ];
    }),
  );
}

function rolesOf({ structure }: Brief, { rooms, suspects }: Outline): string[] {
  return [
    ...['patron', 'witness', 'lieutenant', 'villain', 'mastermind'],
    ...(structure === 'siege' || rooms.some(({ obstacle }) => obstacle === 'gatekeeper')
      ? ['gatekeeper']
      : []),
    ...(structure === 'journey' || structure === 'rescue' ? ['ward'] : []),
    ...suspects.map((_, index) => `suspect-${index + 1}`),
  ];
}

const genderOf = (name: string): Gender =>
  PEOPLES_NAMES.men.includes(name.split(' ')[0] ?? '') ? 'male' : 'female';

function peopleOf(source: Source): Lore['people'] {
  const { brief, outline, chance, setting, written } = source;
  const { language, prequel } = brief;
  const cast = rolesOf(brief, outline);
  const characters = deal(
    source,
    'characters',
    TABLES[language].characters,
    cast.map((id) => `npcs.${id}`),
  );
  const isMystery = outline.suspects.length > 0;
  const taken = [prequel?.villain, prequel?.patron?.name, ...brief.heroes.map(({ name }) => name)].join(' ');
  // Names that begin alike are mixed up at the table.
  const free = (name: string, names: string[]): string[] => [
    ...new Map(
      chance
        .shuffled(
          name,
          names.filter((one) => !taken.includes(one)),
        )
        .map((one) => [one.charAt(0), one]),
    ).values(),
  ];
  const initials = new Set<string>();
  const families = free('families', PEOPLES_NAMES.families);
  const { suspects: trades, ...roles } = setting.roles;
  const line = (key: LoreLine): string => nth(LORE_LINES[language][key], 0);
  const people = Object.fromEntries(
    cast.map((id, index): [string, Person] => {
      // The suspects share the villain's gender, so that no pronoun points to one of them.
      const gender =
        (id === 'ward' ? brief.wardGender : undefined) ??
        chance.pick<Gender>(`gender/${id.startsWith('suspect') ? 'villain' : id}`, ['female', 'male']);
      const given = free('given', PEOPLES_NAMES[gender === 'female' ? 'women' : 'men']);
      const first = given.find((name) => !initials.has(name.charAt(0))) ?? nth(given, index);
      initials.add(first.charAt(0));
      const forms =
        id === 'mastermind' ? line('mastermind.role') : (own<string>(roles, id) ?? nth(trades, index));
      const role = nth(forms.split('|'), gender === 'female' ? 0 : 1);
      return [id, { name: `${first} ${nth(families, index)}`, gender, role, ...nth(characters, index) }];
    }),
  );
  const recast = (id: string, change: Partial<Person>): Person =>
    (people[id] = { ...must(people, id), ...change });
  for (const id of ['villain', 'ward'].filter((one) => one in people)) {
    const { [id]: name, [`${id}Gender`]: gender } = written.premise ?? {};
    if (name) recast(id, { name, gender: gender === 'male' ? 'male' : 'female' });
  }
  for (const id of cast) recast(id, written[`npcs.${id}`] ?? {});
  if (prequel?.patron) {
    const [manner, sight, greeting, shrug] = [
      line('sequel.manner'),
      line('sequel.sight'),
      line('sequel.patron'),
      line('sequel.shrug'),
    ];
    recast('patron', { ...prequel.patron, manner, sight, greeting, shrug });
  }
  if (isMystery)
    recast('villain', {
      ...must(people, `suspect-${outline.culprit + 1}`),
      name: chance.pick('alias', PEOPLES_NAMES.aliases),
    });
  else if (prequel?.villain) recast('villain', { name: prequel.villain, gender: genderOf(prequel.villain) });
  return people;
}

function secretsOf(source: Source): Lore['secrets'] {
  const { brief, setting, written } = source;
  const histories = deal(source, 'history', setting.history, ['secrets.history-1', 'secrets.history-2']);
  const drawn = {
    ...Object.fromEntries(
      Object.entries(TABLES[brief.language].secrets).map(([id, bodies]) => [
        id,
        dealOne(source, `secrets.${id}`, bodies),
      ]),
    ),
    ...Object.fromEntries(histories.map((body, index) => [`history-${index + 1}`, body])),
    ...Object.fromEntries(
      brief.heroes.flatMap(({ backstory }, index) => {
        const id = `hook-${index + 1}`;
        return backstory
          ? [[id, dealOne(source, `secrets.${id}`, LORE_LINES[brief.language]['hook.body'])]]
          : [];
      }),
    ),
  };
  return Object.fromEntries(
    Object.entries(drawn).map(([id, body]) => [id, written[`secrets.${id}`]?.body ?? body]),
  );
}

export function loreOf(brief: Brief, outline: Outline, decisions: Decisions): Lore {
  const { written, takes } = decisions;
  const settingId = written.premise?.setting ?? brief.setting;
  const source = {
    brief,
    outline,
    written,
    takes,
    chance: new Chance(brief.seed),
    setting: must(SETTINGS, settingId)[brief.language],
  };
  const aspectPerils = outline.rooms
    .filter(({ obstacle }) => obstacle === 'peril' && brief.aspect)
    .slice(0, 1)
    .map(({ id }) => id);
  return {
    premise: premiseOf(source, settingId),
    places: placesOf(source, settingId, aspectPerils),
    people: peopleOf(source),
    secrets: secretsOf(source),
    marks: deal(source, 'marks', TABLES[brief.language].marks, outline.suspects),
    aspectPerils,
    lines: Object.fromEntries(
      Object.entries(written).flatMap(([part, lines]) =>
        part.startsWith('story.') ? Object.entries(lines) : [],
      ),
    ),
  };
}
