import { own } from '@ai-dm/table';
import { themeIn } from '../../cartography/place-words.ts';
import type { PlaceTheme } from '../../cartography/themes.ts';
import { subjectWords } from '../../scripted/lexicon.ts';
import { mentionsIn } from '../foes.ts';
import type { Party, Troop } from '../forces.ts';
import { lootIn, lootOf } from '../loot.ts';
import { checksIn, isRules, trapIn } from '../mechanics.ts';
import { speaksOf } from '../people.ts';
import type { Place } from '../places.ts';
import { labelled } from '../sections.ts';
import { asSentence, unquoted, wordCount } from '../sentences.ts';
import { STATS } from '../stat-lines.ts';
import { audienceOf, type Audience } from '../telling.ts';
import { has, LINES } from '../words.ts';
import { addPeople, unconditional } from './cast.ts';
import { addFight, sightOf } from './fights.ts';
import { addChecks, addLock, addTrap, isLock } from './obstacles.ts';
import { prizeOf } from './purse.ts';
import { passageOf, type Site } from './site.ts';

const SEARCH_DC = 12;

export interface Setting {
  party: Party;
  troops: Troop[];
  /** Those of the text's list that are found here. */
  secrets: string[];
  /** For a place whose own words tell nothing. */
  theme: PlaceTheme;
}

const nameOfScene = (site: Site, { id, name, key }: Place): string => {
  const written = own(site.written, `scenes.${id}`)?.name;
  return written ? `${/\d+/.exec(name)?.[0] ?? key ?? ''} ${written}`.replace(/(?<=\d) /, '. ').trim() : name;
};

/** What is left of a place's text goes to a closer look, a search and the treasure. It gives what none of them can use. */
function addFinds(site: Site, place: Place, left: string[], secrets: string[], when: string[]): string[] {
  const { language, plan } = site;
  const { keywords } = LINES[language];
  const byAudience = Map.groupBy(left, (one) => audienceOf(plan, one));
  const of = (audience: Audience): string[] => byAudience.get(audience) ?? [];
  const written = own(site.written, `scenes.${place.id}`) ?? {};
  // What follows a secret or a rule often goes on with it.
  const plain = of('plain').filter((one) => {
    const before = place.rest[place.rest.indexOf(one) - 1];
    return (
      wordCount(one) > 2 &&
      !one.startsWith('(') &&
      !plan.people.some(({ name }) => labelled(one)?.label === name) &&
      !plan.others.some((person) => speaksOf(person, one)) &&
      (!before || !['rules', 'gm'].includes(audienceOf(plan, before)))
    );
  });
  const closer = written.closer ?? passageOf(plain.map(asSentence));
  if (closer)
    site.offer(place, 'closer', {
      when,
      label: site.say('closer'),
      verbs: ['look', 'read'],
      keywords: keywords.closer,
      outcome: { text: closer },
    });

  const hidden = of('hidden').filter(
    (one) =>
      !has(language, 'hostile', one) &&
      !mentionsIn(language, plan.bestiary, one).some(({ count }) => count > 1),
  );
  const reveal = [...secrets, ...site.hide(place, written.hidden ?? passageOf(hidden.map(asSentence)))];
  if (reveal.length > 0)
    site.offer(place, 'search', {
      ...{ when, label: site.say('search'), verbs: ['search', 'listen'], keywords: keywords.search },
      check: { skill: 'investigation', dc: SEARCH_DC, risk: site.say('riskTime') },
      outcome: { text: site.say('found'), reveal },
      failure: { text: site.say('missed') },
    });

  const rich = left.filter((one) => lootIn(language, unquoted(one)) && !has(language, 'rewards', one));
  const described = rich.filter(
    (one) =>
      !has(language, 'total', one) &&
      of('loot').includes(one) &&
      mentionsIn(language, plan.bestiary, one).length === 0,
  );
  if (rich.length > 0)
    site.offer(place, 'loot', {
      ...{ when, label: site.say('loot'), verbs: ['take', 'search'], keywords: keywords.loot },
      outcome: {
        ...prizeOf(lootOf(language, rich)),
        text: passageOf([
          site.say('looted'),
          ...described.map((one) => asSentence(one.replace(/^\p{L}+: /u, ''))),
        ]),
      },
    });
  return left.filter((one) => ![...plain, ...of('hidden'), ...rich, ...of('foes')].includes(one));
}

/** Adds a place with all that is in it, and no exits. It gives the terms on which the party may go on from there. */
export function addScene(
  site: Site,
  place: Place,
  { party, troops, secrets, theme: usual }: Setting,
): string[] {
  const { language, plan } = site;
  const { id, boxed, rest } = place;
  // A name alone is the head of a stat block.
  const aloud = place.aloud.filter(
    (one) => !place.groups.some(({ kind }) => asSentence(kind.name) === asSentence(one)),
  );
  const name = nameOfScene(site, place);
  const isOutdoors = has(language, 'outdoors', `${name} ${aloud[0]?.slice(0, 30) ?? ''}`);
  const theme =
    themeIn(language, name, '') ?? (isOutdoors ? 'forest' : themeIn(language, '', aloud.join(' '))) ?? usual;
  const written = own(site.written, `scenes.${id}`)?.arrival;
  const seen = written ?? passageOf(aloud);
  site.parts.scenes[id] = {
    name,
    goLabel: site.say('go', { name }),
    keywords: subjectWords(language, name).join(' '),
    arrival: [
      seen || site.say('arrival'),
      ...(troops.length > 0 ? [site.say('sighting', { foes: sightOf(site, troops) })] : []),
    ].join('\n\n'),
    look:
      (written && troops.length === 0
        ? written
        : passageOf(aloud.filter((one) => audienceOf(plan, one) !== 'foes'))) || site.say('look', { name }),
    ...{
      safe: troops.every(({ peaceful }) => peaceful),
      dark: false,
      theme,
      exits: {},
      shop: [],
      onEnter: {},
    },
  };
  if (written ?? !boxed) site.guess(written ? 'retold' : 'read-aloud', place, seen || site.say('arrival'));

  const clear = troops.some(({ peaceful }) => !peaceful) ? [`resolved:${id}`] : [];
  const spoken = addPeople(site, place, clear);
  const confessed = rest.filter(
    (one) =>
      troops.length > 0 &&
      !spoken.includes(one) &&
      has(language, 'telling', one) &&
      unconditional(language, one) !== asSentence(one) &&
      !isRules(language, one),
  );
  if (troops.length > 0) {
    const leaders = troops.map(({ called = '' }) => called).join(' ');
    const stories = plan.others.filter((person) => speaksOf(person, leaders) && person.entry.length > 0);
    const bodies = [
      passageOf(confessed.map((one) => unconditional(language, one))),
      ...stories.map((person) => `${person.name}: ${passageOf(person.entry.map(asSentence))}`),
    ];
    addFight(
      site,
      place,
      troops,
      party,
      theme,
      bodies.flatMap((body) => site.hide(place, body)),
    );
  }

  const trap = trapIn(language, rest);
  const safe = trap ? [...clear, addTrap(site, place, trap, clear)] : clear;
  const lock = plan.ways.some(({ from }) => from === place) ? rest.findIndex((one) => isLock(site, one)) : -1;
  const locked =
    lock < 0
      ? []
      : rest.slice(lock, lock + 2).filter((one, index) => index === 0 || checksIn(language, one).length > 0);
  const open =
    lock < 0
      ? safe
      : [
          ...safe,
          addLock(
            site,
            place,
            locked.flatMap((one) => checksIn(language, one)),
            clear,
          ),
        ];

  const taken = [
    ...spoken,
    ...confessed,
    ...locked,
    ...(trap?.sentences ?? []).filter((one) => !lootIn(language, one)),
  ];
  const left = rest.filter((one) => !taken.includes(one));
  const checked = addChecks(
    site,
    place,
    left.filter((one) => !trap?.sentences.includes(one)),
    clear,
    (one) => prizeOf(lootIn(language, one)),
  );
  const unused = addFinds(
    site,
    place,
    left.filter((one) => !checked.includes(one)),
    secrets,
    safe,
  ).filter((one) => wordCount(one) > 4 && !STATS.test(one));
  if (unused.length > 0) site.guess('left-out', place, String(unused.length));
  return open;
}
