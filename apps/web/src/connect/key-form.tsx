import type { ConnectionChange } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';

export function KeyForm({
  isSet,
  onSave,
}: {
  isSet: boolean;
  onSave: (change: ConnectionChange) => void;
}): ReactNode {
  const t = useTranslations('connect');
  const [apiKey, setKey] = useState('');
  return (
    <form
      className="flex flex-wrap items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onSave({ apiKey });
        setKey('');
      }}
    >
      <label className="min-w-48 flex-1">
        <span className="text-sm font-bold">{t(isSet ? 'replaceKey' : 'pasteKey')}</span>
        <input
          type="password"
          required
          autoComplete="off"
          className="field mt-1"
          value={apiKey}
          onChange={({ target }) => {
            setKey(target.value);
          }}
        />
      </label>
      <button className="button">{t('saveAndTest')}</button>
    </form>
  );
}
