import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Shell } from '../../../lobby/shell.tsx';

// The licence prescribes this wording.
const SRD_CREDIT =
  'This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.';

export default function About(): ReactNode {
  const t = useTranslations('about');
  return (
    <Shell>
      <article className="prose-story mx-auto max-w-2xl">
        <h1 className="font-title text-4xl font-bold">{t('title')}</h1>
        <p>{t('text')}</p>
        <p lang="en">{SRD_CREDIT}</p>
        <p>{t('art')}</p>
      </article>
    </Shell>
  );
}
