import type { Issue } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { ask } from '../ui/ask.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { useWork } from '../ui/use-work.tsx';
import { Broadsheet } from './broadsheet.tsx';
import { ROUTES } from '../ui/routes.ts';

const toggled = <Key,>(keys: Key[], key: Key): Key[] =>
  keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key];

/** The human GM reads an issue first, and sees it as it would go out. */
export function Proof({ campaignId, issue }: { campaignId: string; issue: Issue }): ReactNode {
  const t = useTranslations('newspaper.proof');
  const router = useRouter();
  const { working, alert, work } = useWork();
  const [withoutArticles, setArticles] = useState<number[]>([]);
  const [withoutHooks, setHooks] = useState<string[]>([]);
  const articles = issue.articles.filter((_, index) => !withoutArticles.includes(index));
  const hooks = issue.hooks.filter(({ id }) => !withoutHooks.includes(id));
  const release = async (): Promise<void> => {
    await ask(ROUTES.command, [campaignId, 'release-issue'], {
      number: issue.number,
      withoutArticles,
      withoutHooks,
    });
    router.refresh();
  };
  return (
    <>
      <section className="card border-accent print:hidden">
        <fieldset className="grid gap-x-5 sm:grid-cols-2">
          <legend className="mb-1">
            <span className="block font-title text-2xl font-bold">{t('title')}</span>
            <span className="text-soft">{t('hint')}</span>
          </legend>
          {issue.articles.map(({ title }, index) => (
            <Checkbox
              key={index}
              label={title}
              checked={!withoutArticles.includes(index)}
              onChange={() => {
                setArticles(toggled(withoutArticles, index));
              }}
            />
          ))}
          {issue.hooks.map(({ id, title }) => (
            <Checkbox
              key={id}
              label={title}
              checked={!withoutHooks.includes(id)}
              onChange={() => {
                setHooks(toggled(withoutHooks, id));
              }}
            />
          ))}
        </fieldset>
        <button
          type="button"
          className="button button-main"
          disabled={working || articles.length === 0}
          onClick={() => {
            work(release);
          }}
        >
          {t(articles.length > 0 ? 'release' : 'needsOne')}
        </button>
        {alert}
      </section>
      {articles.length > 0 && <Broadsheet issue={{ ...issue, articles, hooks }} actionFor={() => null} />}
    </>
  );
}
