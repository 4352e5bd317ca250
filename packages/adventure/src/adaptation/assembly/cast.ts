import type { Language } from '@ai-dm/shared';
import { own } from '@ai-dm/table';
import { wordsOf } from '../../scripted/lexicon.ts';
import { isRules } from '../mechanics.ts';
import { speaksOf } from '../people.ts';
import { idOf, type Place } from '../places.ts';
import { guess, type Plan } from '../plan.ts';
import { asSentence, clipped, quotesIn, unquoted, wordCount } from '../sentences.ts';
import { audienceOf } from '../telling.ts';
import { has, LINES, partOf, pattern } from '../words.ts';
import { passageOf, type Site } from './site.ts';

type Resident = Plan['people'][number];

const TRUST_DC = 15;
const LONGEST_LOOKS = 8;
const RUMOURS_AT_ONCE = 3;
/** A shorter list holds the story's secrets, and no talk of the town. */
const FEWEST_RUMOURS = 4;

export const personIdOf = ({ people }: Plan, person: Resident): string =>
  `${idOf(person.name, 'person')}-${people.indexOf(person) + 1}`;

/** "If he is rescued, he reveals that…" is told without its condition. */
export const unconditional = (language: Language, sentence: string): string =>
  // A German main clause would be left with its verb first.
  asSentence(
    language === 'de'
      ? sentence
      : sentence.replace(pattern(`^${partOf(language, 'conditions')} [^,]{1,80}, `), ''),
  );

/** The sentences of a place that are a person's: their speeches, and what they tell. */
function speechOf(site: Site, person: Resident): string[] {
  const { language, plan } = site;
  const { rest, aloud } = person.place;
  let speaker: Resident | undefined;
  let telling = false;
  return [...aloud, ...rest].filter((sentence) => {
    const told = unquoted(sentence);
    const named = plan.people.filter(
      (one) => one.place === person.place && speaksOf(one, told.split(' ', 4).join(' ')),
    );
    speaker = named[0] ?? speaker;
    const isAbout = speaksOf(person, told);
    telling = isAbout && (telling || has(language, 'telling', told) || has(language, 'asking', told));
    const isSpeech =
      quotesIn(sentence).some((quote) => /[.!?]/.test(quote)) &&
      speaker === person &&
      (isAbout || told.startsWith(' '));
    const isTold = telling && !has(language, 'twists', told) && !has(language, 'hiring', told);
    return (
      rest.includes(sentence) &&
      (isSpeech || isTold) &&
      !isRules(language, sentence) &&
      !has(language, 'gm', unquoted(unconditional(language, sentence)))
    );
  });
}

export function addPeople(site: Site, place: Place, when: string[]): string[] {
  const { language, plan } = site;
  return plan.people
    .filter((person) => person.place === place)
    .flatMap((person) => {
      const id = personIdOf(plan, person);
      const name = clipped(person.name, 60);
      const written = own(site.written, `npcs.${id}`) ?? {};
      // A short first sentence of their entry is how they seem.
      const [looks] = person.entry
        .slice(0, 1)
        .filter((one) => wordCount(one) <= LONGEST_LOOKS && audienceOf(plan, one) === 'plain');
      site.parts.npcs[id] = {
        name,
        role: written.role ?? person.role ?? site.say('role'),
        keywords: wordsOf(`${name} ${person.role ?? ''}`).join(' '),
        manner: written.manner ?? (looks ? asSentence(looks) : site.say('manner')),
        greeting: written.greeting ?? site.say('greeting', { name }),
        shrug: site.say('shrug', { name }),
        statBlock: 'srd:commoner',
        scenes: [place.id],
        when,
      };
      site.guesses.push(guess('person', `npcs.${id}`, person.page, name, place.name));
      const { keywords } = LINES[language];
      const number = plan.people.indexOf(person) + 1;
      const speech = speechOf(site, person);
      if (speech.length > 0)
        site.offer(place, `ask-${number}`, {
          ...{ npc: id, label: site.say('ask', { name }), verbs: ['ask'], keywords: keywords.ask },
          outcome: { text: passageOf(speech.map((one) => unconditional(language, one))) },
        });
      const entry = person.entry.filter(
        (one) => one !== looks && !['rules', 'gm'].includes(audienceOf(plan, one)),
      );
      const reveal =
        entry.length > 0 ? site.hide(place, `${name}: ${passageOf(entry.map(asSentence))}`, id) : [];
      const isFalse = entry.some((one) => has(language, 'twists', one));
      if (reveal.length > 0)
        site.offer(place, `trust-${number}`, {
          ...{
            npc: id,
            label: site.say(isFalse ? 'watch' : 'trust', { name }),
            verbs: [isFalse ? 'look' : 'persuade'],
            keywords: keywords.trust,
          },
          check: { skill: isFalse ? 'insight' : 'persuasion', dc: TRUST_DC, risk: site.say('riskTime') },
          outcome: { text: site.say('trusted', { name }), reveal },
          failure: { text: site.say('missed') },
        });
      return speech;
    });
}

/** The first person tells what is common talk. It gives the place of each other secret: a twist comes late. */
export function addRumours(site: Site): Map<Place, string[]> {
  const { language, plan } = site;
  const { places, secrets, people, goal } = plan;
  const [teller] = people.filter(({ place }) => places.indexOf(place) < 2);
  const isTwist = (text: string): boolean => has(language, 'twists', text) || secrets.length < FEWEST_RUMOURS;
  const common = teller
    ? secrets.filter(({ text }) => !isTwist(text) && !speaksOf(teller, text)).slice(0, 2 * RUMOURS_AT_ONCE)
    : [];
  const found = new Map<Place, string[]>();
  const told: string[] = [];
  for (const [index, secret] of secrets.entries()) {
    const isCommon = teller && common.includes(secret);
    const before = places.filter((place) => place !== goal);
    const place = isCommon
      ? teller.place
      : ((isTwist(secret.text) ? before.at(-1) : before[index % before.length]) ?? goal);
    const ids = site.hide(place, asSentence(secret.text), isCommon ? personIdOf(plan, teller) : undefined);
    if (isCommon) told.push(...ids);
    else found.set(place, [...(found.get(place) ?? []), ...ids]);
    for (const id of ids)
      site.guesses.push(
        guess(
          'secret',
          `secrets.${id}`,
          secret.page,
          clipped(secret.text, 70),
          isCommon ? teller.name : place.name,
        ),
      );
  }
  let when: string[] = [];
  for (const [index, key] of (['rumours', 'moreRumours'] as const).entries()) {
    const reveal = told.slice(index * RUMOURS_AT_ONCE, (index + 1) * RUMOURS_AT_ONCE);
    if (!teller || reveal.length === 0) break;
    const name = clipped(teller.name, 60);
    const id = site.offer(teller.place, `rumours-${index + 1}`, {
      ...{
        when,
        npc: personIdOf(plan, teller),
        label: site.say(key, { name }),
        verbs: ['ask'],
        keywords: LINES[language].keywords.rumours,
      },
      outcome: { text: site.say('told', { name }), reveal },
    });
    when = [`did:${id}`];
  }
  return found;
}
