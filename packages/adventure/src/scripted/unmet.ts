import { creatureOf, nameOf, powersOf, type Power } from '@ai-dm/rules';
import type { Verb } from '../format/verbs.ts';
import { actionIdOf, type Scene } from './details.ts';
import { subjectWords, type Reading } from './lexicon.ts';
import { line } from './lines.ts';
import { bestLikeness, namedPeople } from './match.ts';
import { whyNot } from './reasons.ts';

const POWER_BY_VERB: [Verb, string][] = [
  ['defend', 'srd:dodge'],
  ['sneak', 'srd:hide'],
];
/** After a deed these ask for another. Before one they are mostly colour: "I kick the door shut and attack". */
const DEEDS: Verb[] = ['climb', 'swim', 'force', 'unlock', 'light', 'help', 'search', 'give', 'take', 'cast'];

/** The manoeuvre or the item of the hero's that the words name, whether or not it is on offer. */
function plainPowerIn({ state, heroId }: Scene, { language, words }: Reading): Power | undefined {
  return powersOf(creatureOf(state, heroId)).find(({ kind, nameId, activity }) => {
    if ((kind !== 'manoeuvre' && kind !== 'item') || activity.trigger) return false;
    const name = subjectWords(language, nameOf(nameId, language));
    return name.length > 0 && name.every((word) => bestLikeness(word, words) >= 0.85);
  });
}

/** Why nothing comes of a clause that matches no legal action. Nothing means that it is only colour. */
export function whyUnmet(scene: Scene, reading: Reading, leading: boolean): string | undefined {
  const { state, heroId, people } = scene;
  const { language } = state.table;
  const { verbs } = reading;
  if (reading.has('denial') || reading.speech) return undefined;
  const powers = powersOf(creatureOf(state, heroId));
  const [named] = namedPeople(reading, people);
  const foe = named && !named.friend ? named : people.find(({ friend }) => !friend);
  const against = (power?: Power, name = power && nameOf(power.nameId, language)): string | undefined => {
    const targetId = power?.activity.target?.who === 'foe' ? foe?.id : undefined;
    return power && whyNot(state, heroId, actionIdOf(power.id, undefined, undefined, targetId), name ?? '');
  };
  const unclear = line(language, 'talk.no-move');

  if (verbs.has('flee')) return whyNot(state, heroId, 'flee', nameOf('flee', language)) ?? unclear;
  const power = plainPowerIn(scene, reading);
  if (power) return against(power) ?? (leading ? undefined : unclear);
  if (reading.has('potion'))
    return (
      against(powers.find(({ kind, nameId }) => kind === 'item' && nameId.includes('potion'))) ??
      line(language, 'talk.no-potion')
    );
  if (verbs.has('heal')) return line(language, 'talk.no-healing');
  if (verbs.has('attack') && reading.has('outright'))
    return (
      against(
        powers.find(({ id }) => id === 'srd:unarmed-strike'),
        line(language, 'label.an-attack'),
      ) ?? unclear
    );
  if (leading) return undefined;
  const [, powerId] = POWER_BY_VERB.find(([verb]) => verbs.has(verb)) ?? [];
  if (powerId) return against(powers.find(({ id }) => id === powerId)) ?? unclear;
  // "…and go for him" is the attack itself.
  const walks = verbs.has('go') && !named && !reading.has('other');
  return walks || DEEDS.some((verb) => verbs.has(verb)) ? unclear : undefined;
}
