import type { ConnectionChange, ConnectionView } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';

const PRESETS = {
  Ollama: 'http://127.0.0.1:11434/v1',
  'LM Studio': 'http://127.0.0.1:1234/v1',
  'llama.cpp': 'http://127.0.0.1:9931/v1',
};
const LOCAL_CONTEXT = '4096';

interface Props {
  connection: ConnectionView;
  onSave: (change: ConnectionChange) => void;
}

export function ServerForm({ connection, onSave }: Props): ReactNode {
  const t = useTranslations('connect');
  const [fields, setFields] = useState({
    baseUrl: connection.baseUrl ?? '',
    contextTokens: connection.baseUrl ? String(connection.contextTokens) : LOCAL_CONTEXT,
    apiKey: '',
  });
  const [tools, setTools] = useState(connection.tools);
  const field = (name: keyof typeof fields, attributes: object): ReactNode => (
    <label className="block">
      <span className="text-sm font-bold">{t(name)}</span>
      <input
        {...attributes}
        className="field mt-1"
        value={fields[name]}
        onChange={({ target }) => {
          setFields({ ...fields, [name]: target.value });
        }}
      />
    </label>
  );
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        onSave({
          ...fields,
          tools,
          contextTokens: Number(fields.contextTokens),
          apiKey: fields.apiKey || undefined,
        });
        setFields({ ...fields, apiKey: '' });
      }}
    >
      <div className="flex flex-wrap gap-2">
        {Object.entries(PRESETS).map(([name, baseUrl]) => (
          <button
            key={name}
            type="button"
            aria-pressed={fields.baseUrl === baseUrl}
            className="button aria-pressed:border-accent aria-pressed:text-accent"
            onClick={() => {
              setFields({ ...fields, baseUrl, contextTokens: LOCAL_CONTEXT });
            }}
          >
            {name}
          </button>
        ))}
      </div>
      <div className="grid gap-3 sm:grid-cols-2">
        {field('baseUrl', { type: 'url', required: true })}
        {field('apiKey', { type: 'password', autoComplete: 'off' })}
      </div>
      {field('contextTokens', { type: 'number', required: true, min: 2048 })}
      <p className="text-sm text-soft">{t('contextHint')}</p>
      <label className="flex min-h-11 items-center gap-3">
        <input
          type="checkbox"
          className="size-6 shrink-0 accent-accent"
          checked={tools === 'structured'}
          onChange={({ target }) => {
            setTools(target.checked ? 'structured' : 'native');
          }}
        />
        {t('structured')}
      </label>
      <button className="button">{t('saveAndTest')}</button>
    </form>
  );
}
