import {
  distanceIn,
  type ActionForm,
  type DamageForm,
  type FormChoices,
  type OutcomeForm,
  type RiderForm,
} from '@ai-dm/shared';
import { useLocale, useTranslations } from 'next-intl';
import { signed } from '../ui/wording.ts';

const joined = (parts: (string | number | false | undefined)[], separator = ', '): string =>
  parts.filter(Boolean).join(separator);

/** An action as a stat block would word it. */
export function useProse({ terms, spells }: FormChoices): (action: ActionForm) => string {
  const [t, word, language] = [
    useTranslations('homebrew.prose'),
    useTranslations('homebrew.words'),
    useLocale(),
  ];
  const far = (feet: number): string => distanceIn(feet, language);
  const term = (id: string): string => terms[id] ?? id;
  const spell = (id: string): string => spells.find((each) => each.id === id)?.name ?? id;
  const aside = (...parts: (string | false | undefined)[]): string => joined(parts).replace(/.+/, ' ($&)');
  const when = ({ maxSize, only }: DamageForm | RiderForm): (string | undefined)[] => [
    maxSize && t('maxSize', { size: term(maxSize) }),
    only && word(only),
  ];
  const outcome = ({ damage, conditions, push }: OutcomeForm): string =>
    joined([
      damage.map((each) => `${each.dice} ${term(each.type)}${aside(...when(each))}`).join(' + '),
      push && t('push', { distance: far(push) }),
      ...conditions.map(
        (rider) =>
          joined([term(rider.condition), rider.with && term(rider.with)], ' + ') +
          aside(
            rider.until !== 'ended' && word(rider.until),
            rider.repeats && t('repeats'),
            rider.escape !== undefined && t('escape', { dc: rider.escape }),
            ...when(rider),
          ),
      ),
    ]) || '–';

  return ({ trigger, timing, limit, uses = 1, cost = 1, attack, save, moves, makes, casts, heals }) =>
    joined(
      [
        limit &&
          (limit === 'per-day' || limit === 'per-rest'
            ? t(limit === 'per-day' ? 'day' : 'rest', { uses })
            : word(limit)),
        timing === 'legendary' && cost > 1 && t('cost', { cost }),
        timing === 'reaction' && trigger && word(trigger),
        attack &&
          joined([
            t('attack', { bonus: signed(attack.bonus) }),
            attack.reach && t('reach', { distance: far(attack.reach) }),
            attack.range &&
              t('range', {
                distance: joined([far(attack.range), attack.longRange && far(attack.longRange)], ' / '),
              }),
          ]),
        attack && t('hit', { outcome: outcome(attack) }),
        save &&
          joined([
            t('save', { ability: term(save.ability), dc: save.dc }),
            save.area && `${word(save.area.shape)} ${far(save.area.size)}`,
            !attack && save.range && t('range', { distance: far(save.range) }),
          ]),
        save && t('failure', { outcome: outcome(save) }),
        save?.half && t('half'),
        moves && t('moves'),
        makes.map(({ count, of }) => `${count} × ${of.map(spell).join(' / ')}`).join(', '),
        casts &&
          t('casts', { spell: spell(casts.spell) }) +
            aside(casts.level !== undefined && t('level', { level: casts.level })),
        heals && t('heals', { dice: heals }),
      ],
      '. ',
    ).replace(/.$/, '$&.');
}
