import { LIMITS, type MemoryKind } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Entries, usePages } from '../journal/entries.tsx';

const DEALINGS: MemoryKind[] = ['deed', 'claim', 'promise'];

function Remembered({ about }: { about: string }): ReactNode {
  const t = useTranslations('gm.people');
  const { items, footer } = usePages({ about }, LIMITS.feedPage);
  const dealings = items?.filter(({ kind }) => DEALINGS.includes(kind));
  return (
    <>
      {dealings?.length === 0 ? (
        <p className="text-sm text-soft">{t('noDealings')}</p>
      ) : (
        <Entries items={dealings ?? []} />
      )}
      {footer}
    </>
  );
}

/** Players may rename a person in the journal, so the portrait says which entry is meant. */
function Lookup({ portrait }: { portrait: string }): ReactNode {
  const t = useTranslations('gm.people');
  const { items, footer } = usePages({ section: 'people' }, LIMITS.feedPage);
  const person = items?.find((entry) => entry.portrait === portrait);
  if (person) return <Remembered about={person.id} />;
  return footer || <p className="text-sm text-soft">{t('noDealings')}</p>;
}

/** The deeds, lies and promises that a person has seen, read from the journal once it is opened. */
export function Dealings({ portrait }: { portrait: string }): ReactNode {
  const t = useTranslations('gm.people');
  const [open, setOpen] = useState(false);
  return (
    <details
      className="w-full pr-2"
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
      }}
    >
      <summary className="cursor-pointer py-1.5 text-sm text-accent">{t('dealings')}</summary>
      {open && <Lookup portrait={portrait} />}
    </details>
  );
}
