import {
  MONSTER,
  SRD,
  creatureOf,
  describe,
  maxHitPointsOf,
  nameOf,
  powersOf,
  SPELL,
  type Power,
} from '@ai-dm/rules';
import { isRefusal, type ActionView, type Language } from '@ai-dm/shared';
import { actionFor } from '../story/actions.ts';
import type { Candidate } from './candidates.ts';
import { asks } from './conditions.ts';
import { actionIdOf, optionIn, slotIndex, wayIn, type Scene } from './details.ts';
import { isCue, isFiller, isVerb, MOST_WORDS, read, subjectWords, wordsOf } from './lexicon.ts';
import { line } from './lines.ts';
import { bestLikeness, namedPeople, type Person } from './match.ts';
import { mentionsIn, type Mention } from './mentions.ts';
import { notNow } from './reasons.ts';

/** One thing that a message asks for: an action, or the `reply` that says why not. */
export interface Deed {
  actionId?: string;
  reply?: string;
  view?: ActionView;
  /** It gives more to do in this turn. */
  grants?: boolean;
  /** It cannot be chosen, and is offered when its moment comes. */
  later?: 'reaction' | 'rider';
  /** What it asks for is so already. */
  needless?: boolean;
}

/** A shorter name is likely an everyday word too: Light, Fly, Shield. */
const RARE_WORD_LETTERS = 8;
const MOST_FORMS_LISTED = 8;

/** What a player calls by its name. Weapons, plain gear and footwork are described in too many ways for that. */
export const namedPowersOf = ({ state, heroId }: Scene): Power[] =>
  powersOf(creatureOf(state, heroId)).filter(
    ({ kind, nameId, activity: { trigger, activation } }) =>
      kind === 'spell' ||
      (kind === 'feature' &&
        activation !== 'automatic' &&
        (!trigger || activation === 'reaction' || nameId.includes('-'))),
  );

const offersOf = ({ candidates }: Scene, { id }: Power): Candidate[] =>
  candidates.filter(({ view }) => view?.id.split('@')[0] === id);

export const wordsAround = (words: string[], { start, end }: Mention): string[] => [
  ...words.slice(0, start),
  ...words.slice(end),
];

/** Of several powers with one name, one that is on offer, and free if it can be. */
function powerOf(scene: Scene, { powers }: Mention): Power | undefined {
  const open = powers.filter((power) => offersOf(scene, power).length > 0);
  return (
    open.find((power) => !offersOf(scene, power)[0]?.view?.cost) ??
    open[0] ??
    powers.find(({ activity }) => !activity.trigger) ??
    powers[0]
  );
}

function namesMonster(language: Language, words: string[]): boolean {
  const typed = subjectWords(language, words.join(' '));
  return Object.keys(SRD.monsters).some((id) =>
    wordsOf(nameOf(id, language)).some((word) => typed.includes(word)),
  );
}

/** The words that say neither whom, nor how, nor with which option. */
function strayWords({ state, people }: Scene, words: string[], view: ActionView | undefined): string[] {
  const { language } = state.table;
  const names = people.flatMap((person) => person.words);
  const slot = slotIndex(language, words);
  return words.filter(
    (word, index) =>
      index !== slot &&
      !isFiller(language, word) &&
      !isVerb(language, ['cast'], word) &&
      !(['slot', 'ritual', 'myself'] as const).some((cue) => isCue(language, cue, word)) &&
      bestLikeness(word, names) === 0 &&
      !optionIn(language, view, [word]),
  );
}

/** Whether the name is meant as a name: "I cast Fly" and "fly", but not "I fly at him with my sword". */
export function isCalledOn(scene: Scene, words: string[], mention: Mention): boolean {
  const { language } = scene.state.table;
  const { by, start, end } = mention;
  const fighting = scene.state.rules.fight !== null;
  const power = powerOf(scene, mention);
  const rest = wordsAround(words, mention);
  const stray = strayWords(scene, rest, power && offersOf(scene, power)[0]?.view);
  if (by === 'alias') {
    const intoBeast = mention.nameId === 'srd:wild-shape' && namesMonster(language, rest);
    if (!power) return fighting && (stray.length === 0 || intoBeast);
    return stray.length === 0 || intoBeast || (fighting && !power.tags.includes('transforms'));
  }
  const before = words.slice(0, start).findLast((word) => !isCue(language, 'article', word));
  // German may put its verb last.
  if ([before, words.slice(end).at(-1)].some((word) => isVerb(language, ['cast'], word))) return true;
  if (by === 'phrase' && (power || fighting)) return true;
  const rare = words.slice(start, end).join('').length >= RARE_WORD_LETTERS;
  if ((power || rare) && isVerb(language, fighting && rare ? ['use', 'attack'] : ['use'], before))
    return true;
  if (!power) return fighting && rare && stray.length === 0;
  // With an article it is a thing: "into the darkness".
  if (fighting && rare && !isCue(language, 'article', words[start - 1])) return true;
  if (power.tags.includes('transforms') && namesMonster(language, rest)) return true;
  return stray.length === 0 && (rare || fighting || power.kind === 'feature');
}

/** Whom the words aim it at. With no name that is the nearest foe, or for healing whoever needs it most. */
function aimOf(scene: Scene, power: Power, words: string[], earlier: Person[]): string | undefined {
  const { state, heroId, people } = scene;
  const { language } = state.table;
  const { who = 'self', count } = power.activity.target ?? {};
  const { steps } = power.activity;
  if (who === 'self') return undefined;
  const slot = slotIndex(language, words);
  const spared = words.findIndex((word) => isCue(language, 'butNot', word));
  const aiming = words.filter((_, index) => index !== slot && (spared < 0 || index < spared));
  const reading = read(language, aiming.join(' '));
  const excepted = spared < 0 ? [] : namedPeople({ words: words.slice(spared) }, people);
  const isSpared = (id?: string): boolean => excepted.some((person) => person.id === id);
  const fits = ({ id, friend = false }: Person): boolean =>
    !isSpared(id) && (who === 'any' ? friend || state.rules.fight !== null : friend === (who !== 'foe'));
  const mentioned = namedPeople(reading, people);
  const here = mentioned.filter(fits);
  const named = (here.length > 0 || who !== 'foe' ? here : earlier.filter(fits)).map(({ id }) => id);
  const myself = who !== 'foe' && reading.has('myself');
  const several = count !== undefined || steps?.some((op) => op.do === 'repeat');
  if (several && named.length > 0 && words.some((word) => isCue(language, 'then', word)))
    return [...(myself ? [heroId] : []), ...named].join();
  if (named[0] ?? myself) return named[0];
  const heals = power.tags.includes('heals');
  if (heals && who === 'ally' && state.rules.fight && mentioned[0]) return mentioned[0].id;

  const health = ({ personId = heroId }: Candidate): number => {
    const creature = creatureOf(state, personId);
    return creature.hitPoints / maxHitPointsOf(creature);
  };
  const other = ({ personId }: Candidate): number => Number(reading.has('other') && personId !== undefined);
  const [best] = offersOf(scene, power)
    .filter(({ personId }) => !isSpared(personId))
    .sort(
      (a, b) => other(b) - other(a) || (heals && who !== 'foe' ? health(a) - health(b) : b.bias - a.bias),
    );
  return best || who !== 'foe' ? best?.personId : people.find(fits)?.id;
}

/** What comes of calling on a power. `earlier` are the people whom the rest of the message names. */
export function deedOf(scene: Scene, words: string[], mention: Mention, earlier: Person[]): Deed {
  const { state, heroId } = scene;
  const { language } = state.table;
  const power = powerOf(scene, mention);
  const name = nameOf(power?.nameId ?? mention.nameId, language);
  if (!power) return { reply: line(language, 'talk.not-yours', { name }) };
  const { trigger, activation, target, steps } = power.activity;
  if (trigger)
    return {
      reply: line(language, activation === 'reaction' ? 'talk.reaction' : 'talk.triggered', { name }),
      later: activation === 'reaction' ? 'reaction' : 'rider',
    };
  const cannot = (reason: string): Deed => ({ reply: notNow(language, name, reason) });
  // The script has no page for what such a spell does to a bystander, so it would only cost its slot.
  if (!state.rules.fight && target?.who === 'foe') return cannot('That is of use in a fight only.');

  const rest = wordsAround(words, mention);
  const targets = aimOf(scene, power, rest, earlier);
  const offers = offersOf(scene, power);
  const view = (offers.find(({ personId }) => personId === targets) ?? offers[0])?.view;
  const names = scene.people.flatMap((person) => person.words);
  const forms = view?.options?.filter(({ id }) => MONSTER.has(id)) ?? [];
  const details = target?.who === 'foe' ? rest.filter((word) => !names.includes(word)) : rest;
  const option = optionIn(language, view, details);
  if (
    !option &&
    forms.length > 0 &&
    namesMonster(
      language,
      details.filter((word) => !names.includes(word)),
    )
  )
    return {
      reply: line(language, 'talk.forms', {
        options: forms
          .slice(0, MOST_FORMS_LISTED)
          .map(({ label }) => label)
          .join(', '),
      }),
    };
  const actionId = actionIdOf(power.id, option, wayIn(language, power, rest), targets);
  const action = actionFor(state, heroId, actionId);
  if (!isRefusal(action)) return { actionId, view, grants: steps?.some((op) => op.do === 'grant') };
  const atWork =
    SPELL.find(power.nameId)?.automation === 'narrative' &&
    creatureOf(state, heroId).effects.some(({ traitId }) => traitId === power.nameId);
  return atWork ? { reply: line(language, 'talk.at-work', { name }) } : cannot(action.reason);
}

/** The rule for a spell or a feature that a question is about, with the hero's own dice. */
export function explainNamed(scene: Scene, text: string): string | undefined {
  const { language } = scene.state.table;
  const reading = read(language, text);
  const words = wordsOf(text).slice(0, MOST_WORDS);
  if (!asks(scene, text)) return undefined;
  const mention = mentionsIn(scene.state, words, namedPowersOf(scene)).find(
    (found) =>
      isCalledOn(scene, words, found) ||
      (found.by !== 'alias' &&
        (found.powers.length > 0 || scene.state.rules.fight !== null || reading.has('damage')) &&
        words.slice(found.start, found.end).join('').length >= RARE_WORD_LETTERS),
  );
  if (!mention) return undefined;
  const power = powerOf(scene, mention);
  const { name, summary } = describe(mention.nameId, language);
  const dice = power && offersOf(scene, power)[0]?.view?.dice?.replaceAll('d', line(language, 'label.die'));
  return summary
    ? [`*${name}.*`, summary, ...(dice ? [line(language, 'talk.dice', { dice })] : [])].join(' ')
    : undefined;
}
