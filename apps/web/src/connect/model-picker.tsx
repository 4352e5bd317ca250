import type { ConnectionChange, ConnectionView, ModelOffer } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { Modal } from '../ui/modal.tsx';
import { SearchField } from '../ui/search-field.tsx';
import { useDollars } from '../ui/wording.ts';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

const MOST_SHOWN = 50;
const [LEAST_CONTEXT, ROOMY_CONTEXT, USUAL_CONTEXT] = [2048, 8192, 32_000];

interface Props {
  connection: ConnectionView;
  onSave: (change: ConnectionChange) => void;
}

export function ModelPicker({ connection, onSave }: Props): ReactNode {
  const t = useTranslations('connect');
  return (
    <Modal
      title={t('choose')}
      trigger={
        <button type="button" className="button">
          {t('choose')}
        </button>
      }
    >
      {(close) => (
        <Offers
          connection={connection}
          onSave={(change) => {
            close();
            onSave(change);
          }}
        />
      )}
    </Modal>
  );
}

/** The model in use first, then those that can run a whole evening, each group from the cheapest. Free ones run out after a few turns. */
function inOrder(offers: ModelOffer[], current: string): ModelOffer[] {
  const rank = ({ id, tools, price, contextTokens = Infinity }: ModelOffer): number =>
    id === current ? 0 : tools === false || contextTokens < ROOMY_CONTEXT ? 3 : price?.output === 0 ? 2 : 1;
  const cost = ({ price }: ModelOffer): number => (price ? price.input + price.output : Number.MAX_VALUE);
  return offers.toSorted((a, b) => rank(a) - rank(b) || cost(a) - cost(b));
}

function Offers({ connection: { provider, model }, onSave }: Props): ReactNode {
  const t = useTranslations('connect');
  const dollars = useDollars();
  const { working, alert, work } = useWork();
  const [offers, setOffers] = useState<ModelOffer[]>([]);
  const [search, setSearch] = useState('');
  const load = useEffectEvent(() => {
    work(async () => {
      setOffers(inOrder((await ask(ROUTES.listModels, provider)).items, model));
    });
  });
  useEffect(() => {
    load();
  }, []);

  const words = search.toLowerCase().split(' ');
  const found = offers.filter(({ id, name }) =>
    words.every((word) => `${id} ${name}`.toLowerCase().includes(word)),
  );
  const typed: ModelOffer[] =
    search.trim() && found.length === 0 ? [{ id: search.trim(), name: t('useTyped') }] : [];
  return (
    <div className="space-y-2">
      <SearchField label={t('search')} value={search} onChange={setSearch} />
      {working && <p className="animate-pulse text-soft">{t('working')}</p>}
      {alert}
      {found.some(({ price }) => price) && <p className="text-sm text-soft">{t('priceUnit')}</p>}
      <ul className="divide-y divide-rule">
        {[...found.slice(0, MOST_SHOWN), ...typed].map(({ id, name, price, tools, contextTokens }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === model}
              className="flex min-h-12 w-full items-center gap-3 px-2 py-1.5 text-left hover:bg-raised aria-[current=true]:text-accent"
              onClick={() => {
                // OpenRouter drops the middle of a prompt that is too long, and says nothing.
                const size =
                  provider === 'openrouter'
                    ? Math.max(LEAST_CONTEXT, contextTokens ?? USUAL_CONTEXT)
                    : undefined;
                onSave({ model: id, contextTokens: size });
              }}
            >
              <span className="min-w-0 flex-1 leading-tight wrap-anywhere">
                <span className="block font-bold">{name}</span>
                <span className="text-xs text-soft">
                  {[
                    id !== name && id,
                    contextTokens && t('context', { count: contextTokens }),
                    tools === false && t('noTools'),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </span>
              <span className="text-sm whitespace-nowrap tabular-nums">
                {price &&
                  (price.input + price.output === 0
                    ? t('free')
                    : `${dollars(price.input)} / ${dollars(price.output)}`)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {found.length > MOST_SHOWN && (
        <p className="text-sm text-soft">{t('more', { count: found.length - MOST_SHOWN })}</p>
      )}
    </div>
  );
}
