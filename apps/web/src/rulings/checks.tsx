import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { GiDiceTwentyFacesTwenty, GiSemiClosedEye } from 'react-icons/gi';
import { useCommand } from '../table/live/use-command.ts';
import { useTable } from '../table/live/use-table.ts';
import { CHIP, NumberField, wholeIn } from './fields.tsx';
import { useShowStory } from './use-show-story.ts';
import { useDiceText } from '../ui/wording.ts';

const MOST_DC = 40;

function SecretDice(): ReactNode {
  const t = useTranslations('rulings.checks');
  const { command, working, alert } = useCommand();
  const showStory = useShowStory();
  const diceText = useDiceText();
  const [notation, setNotation] = useState(diceText('1d20'));
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        command('roll-in-secret', { notation }, showStory);
      }}
    >
      <div className="flex items-end gap-1.5">
        <label className="min-w-0 flex-1">
          <span className="block text-xs text-soft">{t('dice')}</span>
          <input
            required
            className="field"
            value={notation}
            onChange={({ target }) => {
              setNotation(target.value);
            }}
          />
        </label>
        <button className="button px-3" disabled={working}>
          <GiSemiClosedEye aria-hidden />
          {t('rollDice')}
        </button>
      </div>
      {alert}
    </form>
  );
}

export function Checks(): ReactNode {
  const t = useTranslations('rulings.checks');
  const { rulings, prompt } = useTable().view;
  const { command, working, alert } = useCommand();
  const showStory = useShowStory();
  const [chosen, choose] = useState('perception');
  const [typed, setTyped] = useState('');
  const [spared, spare] = useState<string[]>([]);
  if (!rulings) return null;
  const [test, save] = chosen.split(' ');
  const heroes = rulings.creatures.filter(({ hero, health }) => hero && health !== 'down');
  const heroIds = heroes.map(({ id }) => id).filter((id) => !spared.includes(id));
  const dc = wholeIn(typed, 1, MOST_DC);
  const wrong = typed !== '' && dc === undefined;
  const unready = working || wrong || heroIds.length === 0;
  const send = (name: string) => (): void => {
    command(name, { test, save: save !== undefined, dc, heroIds }, showStory);
  };
  const groups = [
    ['skills', rulings.skills.toSorted((a, b) => a.name.localeCompare(b.name))],
    ['abilities', rulings.abilities],
    ['saves', rulings.abilities.map(({ id, name }) => ({ id: `${id} save`, name: t('save', { name }) }))],
  ] as const;
  return (
    <>
      <div className="flex items-end gap-1.5">
        <label className="min-w-0 flex-1">
          <span className="block text-xs text-soft">{t('test')}</span>
          <select
            className="field"
            value={chosen}
            onChange={({ target }) => {
              choose(target.value);
            }}
          >
            {groups.map(([group, options]) => (
              <optgroup key={group} label={t(group)}>
                {options.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        <NumberField label={t('dc')} className="w-16" placeholder="–" value={typed} onChange={setTyped} />
      </div>
      {wrong && (
        <p role="alert" className="text-sm text-bad">
          {t('dcRange', { most: MOST_DC })}
        </p>
      )}
      {heroes.length === 0 && <p className="text-sm text-soft">{t('nobody')}</p>}
      <div role="group" aria-label={t('who')} className="flex flex-wrap gap-1.5">
        {heroes.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            className={`${CHIP} wrap-anywhere`}
            aria-pressed={heroIds.includes(id)}
            onClick={() => {
              spare(spared.includes(id) ? spared.filter((other) => other !== id) : [...spared, id]);
            }}
          >
            {name}
          </button>
        ))}
      </div>
      <div className="flex flex-wrap gap-1.5">
        <button
          type="button"
          className="button grow px-3"
          disabled={unready || prompt !== null}
          onClick={send('call-check')}
        >
          <GiDiceTwentyFacesTwenty aria-hidden className="size-5" />
          {t('call')}
        </button>
        <button
          type="button"
          className="button grow px-3"
          disabled={unready}
          onClick={send('check-in-secret')}
        >
          <GiSemiClosedEye aria-hidden />
          {t('secretly')}
        </button>
      </div>
      {alert}
      <SecretDice />
    </>
  );
}
