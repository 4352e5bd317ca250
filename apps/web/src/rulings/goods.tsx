import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { LuMinus } from 'react-icons/lu';
import { useAnswer } from '../journal/use-answer.tsx';
import { useHomebrew } from '../table-packs/use-homebrew.ts';
import type { Commanding } from '../table/live/use-command.ts';
import { useTable } from '../table/live/use-table.ts';
import { ask } from '../ui/ask.ts';
import { SearchField } from '../ui/search-field.tsx';
import { useCoins } from '../ui/wording.ts';
import { CHIP, Group, matches, NumberField, wholeIn } from './fields.tsx';
import { ROUTES } from '../ui/routes.ts';

const counted = (name: string, count: number): string => (count > 1 ? `${name} × ${count}` : name);

const SHOWN = 8;
const COPPER = { gold: 100, silver: 10, copper: 1 };

interface Props extends Pick<Commanding, 'command' | 'working'> {
  /** Without it, things lie in the scene. */
  heroId?: string;
  held: { coins: number; items: { id: string; name: string; count: number }[] };
}

function Found({ typed, give }: { typed: string; give: (id: string) => void }): ReactNode {
  const t = useTranslations('rulings.goods');
  const { rulings, table } = useTable().view;
  const { value, notice } = useAnswer('items', () => ask(ROUTES.srdItems, '', { language: table.language }));
  const homebrew = useHomebrew();
  const found = [...(rulings?.items ?? []), ...homebrew.items, ...(value?.items ?? [])]
    .filter(({ name }) => matches(name, typed))
    .sort((a, b) => a.name.length - b.name.length);
  return (
    <div className="flex flex-wrap gap-1.5">
      {found.slice(0, SHOWN).map(({ id, name }) => (
        <button
          key={id}
          type="button"
          className={CHIP}
          onClick={() => {
            give(id);
          }}
        >
          + {name}
        </button>
      ))}
      {value && found.length === 0 && <p className="text-sm text-soft">{t('none')}</p>}
      {value ? homebrew.notice : notice}
    </div>
  );
}

export function Goods({ heroId, held, command, working }: Props): ReactNode {
  const t = useTranslations('rulings.goods');
  const coins = useCoins();
  const [typed, setTyped] = useState('');
  const [sum, setSum] = useState({ gold: '', silver: '', copper: '' });
  const kinds = ['gold', 'silver', 'copper'] as const;
  const copper = kinds.reduce((all, kind) => all + (wholeIn(sum[kind], 0, Infinity) ?? 0) * COPPER[kind], 0);
  const change = (count: number, itemId?: string): void => {
    command('overrule-goods', { heroId, itemId, count });
  };
  return (
    <>
      <Group title={t('items')}>
        <SearchField label={t('search')} value={typed} onChange={setTyped} />
        {typed.trim() && (
          <Found
            typed={typed}
            give={(id) => {
              change(1, id);
            }}
          />
        )}
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {held.items.map(({ id, name, count }) => (
            <button
              key={id}
              type="button"
              className={`${CHIP} text-soft`}
              aria-label={t('takeOne', { name: counted(name, count) })}
              onClick={() => {
                change(-1, id);
              }}
            >
              <LuMinus aria-hidden className="shrink-0" />
              {counted(name, count)}
            </button>
          ))}
        </div>
      </Group>
      <Group title={t('coins', { coins: coins(held.coins) })}>
        <div className="flex flex-wrap items-end gap-1.5">
          {kinds.map((kind) => (
            <NumberField
              key={kind}
              label={t(kind)}
              className="w-15"
              value={sum[kind]}
              onChange={(value) => {
                setSum({ ...sum, [kind]: value });
              }}
            />
          ))}
          {([1, -1] as const).map((sign) => (
            <button
              key={sign}
              type="button"
              className="button grow px-2"
              disabled={working || copper === 0 || held.coins + sign * copper < 0}
              onClick={() => {
                change(sign * copper);
              }}
            >
              {t(sign > 0 ? 'add' : 'take')}
            </button>
          ))}
        </div>
      </Group>
    </>
  );
}

export function Experience({ heroId, command, working }: Omit<Props, 'held'>): ReactNode {
  const t = useTranslations('rulings.experience');
  const [typed, setTyped] = useState('');
  const amount = wholeIn(typed, 1, 1_000_000);
  return (
    <Group title={t(heroId ? 'title' : 'forAll')}>
      <div className="flex items-end gap-1.5">
        <NumberField label={t('amount')} value={typed} onChange={setTyped} />
        {([1, -1] as const).map((sign) => (
          <button
            key={sign}
            type="button"
            className="button grow px-2"
            disabled={working || !amount}
            onClick={() => {
              command(
                'overrule-experience',
                { heroIds: heroId && [heroId], amount: sign * (amount ?? 0) },
                () => {
                  setTyped('');
                },
              );
            }}
          >
            {t(sign > 0 ? 'give' : 'take')}
          </button>
        ))}
      </div>
    </Group>
  );
}
