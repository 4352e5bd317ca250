import type { ConnectionChange, Connections, ConnectionView, TestResult } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { KeyForm } from './key-form.tsx';
import { ModelPicker } from './model-picker.tsx';
import { ServerForm } from './server-form.tsx';
import { useWork } from '../ui/use-work.tsx';
import { ROUTES } from '../ui/routes.ts';

interface Props {
  connection: ConnectionView;
  onChange: (connections: Connections) => void;
}

export function ProviderCard({ connection, onChange }: Props): ReactNode {
  const t = useTranslations('connect');
  const { provider, key, model, fallbackModel, tools, baseUrl, stored, resting } = connection;
  const { working, alert, work } = useWork();
  const [result, setResult] = useState<TestResult>();
  const connected = provider === 'custom' ? Boolean(baseUrl) : key === 'set';

  const test = async (): Promise<void> => {
    setResult(undefined);
    setResult(await ask(ROUTES.testConnection, provider));
    onChange(await ask(ROUTES.connections));
  };
  const save = (change: ConnectionChange): void => {
    work(async () => {
      setResult(undefined);
      onChange(await ask(ROUTES.changeConnection, provider, change));
      // Ollama and LM Studio answer only to the name of a model that they have.
      if (change.baseUrl) {
        const { items } = await ask(ROUTES.listModels, provider);
        if (items[0] && !items.some(({ id }) => id === model))
          onChange(await ask(ROUTES.changeConnection, provider, { model: items[0].id, tools: change.tools }));
      }
      await test();
    });
  };
  const authorize = async (): Promise<void> => {
    const callbackUrl = new URL('/connect/openrouter', location.href).href;
    location.assign((await ask(ROUTES.beginAuthorization, '', { callbackUrl })).url);
  };
  const remove = async (): Promise<void> => {
    setResult(undefined);
    onChange(await ask(ROUTES.removeConnection, provider));
  };

  return (
    <section aria-labelledby={provider} className="card">
      <h2 id={provider} className="font-title text-2xl font-bold">
        {t(`${provider}.title`)}
      </h2>
      <p className="text-soft">{t(`${provider}.text`)}</p>
      {key === 'unreadable' && <p className="text-bad">{t('unreadable')}</p>}
      <fieldset disabled={working} className="min-w-0 space-y-3">
        {provider === 'openrouter' && (!connected || resting.some(({ cause }) => cause === 'key')) && (
          <button
            type="button"
            className="button button-main"
            onClick={() => {
              work(authorize);
            }}
          >
            {t('authorize')}
          </button>
        )}
        {provider === 'custom' ? (
          <ServerForm key={`${tools} ${baseUrl ?? ''}`} connection={connection} onSave={save} />
        ) : (
          <KeyForm isSet={connected} onSave={save} />
        )}
        {connected && (
          <p className="wrap-anywhere">
            {t('model')}: <strong>{model}</strong>
            {fallbackModel && (
              <span className="block text-sm text-soft">{t('fallback', { model: fallbackModel })}</span>
            )}
          </p>
        )}
        <div className="flex flex-wrap gap-2 empty:hidden">
          {connected && (
            <>
              <ModelPicker connection={connection} onSave={save} />
              <button
                type="button"
                className="button"
                onClick={() => {
                  work(test);
                }}
              >
                {t('test')}
              </button>
            </>
          )}
          {stored && (
            <button
              type="button"
              className="button"
              onClick={() => {
                work(remove);
              }}
            >
              {t('remove')}
            </button>
          )}
        </div>
      </fieldset>
      <div role="status" className="wrap-anywhere empty:hidden">
        {working ? (
          <p className="animate-pulse text-soft">{t('working')}</p>
        ) : (
          result && <Verdict result={result} />
        )}
        {!result &&
          resting.map((failure) => <Verdict key={failure.model} result={{ ...failure, milliseconds: 0 }} />)}
      </div>
      {alert}
    </section>
  );
}

function Verdict({
  result: { model, tools, cause, detail, milliseconds },
}: {
  result: TestResult;
}): ReactNode {
  const t = useTranslations();
  if (cause)
    return (
      <>
        <p className="text-bad">{t(`causes.${cause}`, { model })}</p>
        <p lang="en" className="text-sm text-soft">
          {detail}
        </p>
      </>
    );
  const seconds = Math.ceil(milliseconds / 100) / 10;
  return <p className="text-good">{t(`connect.works.${tools ?? 'native'}`, { model, seconds })}</p>;
}
