import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Modal } from '../ui/modal.tsx';

interface Props {
  title: string;
  trigger: string;
  value: unknown;
  /** Asks for an id as well, which must be none of these. */
  taken?: string[];
  onApply: (value: unknown, id: string) => void;
}

function JsonForm({ value, taken, onApply }: Omit<Props, 'title' | 'trigger'>): ReactNode {
  const t = useTranslations('author');
  const [text, setText] = useState(JSON.stringify(value, null, 2));
  const [id, setId] = useState('');
  const [fault, setFault] = useState('');
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        try {
          if (taken?.includes(id)) setFault(t('idTaken'));
          else onApply(JSON.parse(text), id);
        } catch (error) {
          setFault(`${t('notJson')} ${error instanceof Error ? error.message : ''}`);
        }
      }}
    >
      {taken && (
        <label className="block">
          <span className="font-bold">{t('id')}</span>
          <input
            required
            pattern="[a-z0-9\-]+"
            className="field mt-1"
            value={id}
            onChange={({ target }) => {
              setId(target.value);
            }}
          />
        </label>
      )}
      <textarea
        aria-label="JSON"
        rows={16}
        spellCheck={false}
        className="field font-mono text-xs"
        value={text}
        onChange={({ target }) => {
          setText(target.value);
        }}
      />
      {fault && (
        <p role="alert" className="text-bad">
          {fault}
        </p>
      )}
      <button className="button button-main">{t('apply')}</button>
    </form>
  );
}

/** Any piece of the file, as it stands there. */
export function JsonEditor({ title, trigger, onApply, ...rest }: Props): ReactNode {
  return (
    <Modal
      title={title}
      trigger={
        <button type="button" className="button-quiet">
          {trigger}
        </button>
      }
    >
      {(close) => (
        <JsonForm
          {...rest}
          onApply={(value, id) => {
            onApply(value, id);
            close();
          }}
        />
      )}
    </Modal>
  );
}
