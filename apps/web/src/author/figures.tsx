import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { headingOf, keysAt, textAt, textsAt } from './file.ts';
import { useDesk } from './use-desk.ts';

/** The mechanics of an entry at a glance. */
export function Figures({ path }: { path: string[] }): ReactNode {
  const t = useTranslations();
  const { file, manuscript } = useDesk();
  const at = (...keys: string[]): string | undefined => textAt(file, [...path, ...keys]);
  const names = (section: string, ids: (string | undefined)[]): string =>
    ids.flatMap((id) => (id ? headingOf(file, [section, id]) : [])).join(', ');
  const danger = path[0] === 'encounters' ? manuscript.proof?.fights[path[1] ?? ''] : undefined;
  const map = textsAt(file, [...path, 'map']);
  const rows = [
    [
      'where',
      names('scenes', path[0] === 'options' ? [] : [at('scene'), ...textsAt(file, [...path, 'scenes'])]),
    ],
    ['exits', names('scenes', keysAt(file, [...path, 'exits']))],
    ['holder', names('npcs', [at('holder')])],
    ['check', at('check', 'dc') && `${at('check', 'skill') ?? ''} ${at('check', 'dc') ?? ''}`],
    ['when', textsAt(file, [...path, 'when']).join(', ')],
    ['reveals', names('secrets', textsAt(file, [...path, 'outcome', 'reveal']))],
    ['after', at('after')],
    [
      'foes',
      keysAt(file, [...path, 'foes'])
        .map((mark) =>
          [`${mark}:`, names('npcs', [at('foes', mark, 'npc')]), at('foes', mark, 'statBlock')].join(' '),
        )
        .join(', '),
    ],
    ['danger', danger && `${t(`adventures.ratings.${danger.rating}`)}. ${t('author.measured', danger)}`],
  ] as const;
  return (
    <>
      <dl className="grid grid-cols-[auto_1fr] gap-x-3 text-sm wrap-anywhere empty:hidden">
        {rows.map(
          ([key, text]) =>
            text && (
              <div key={key} className="contents">
                <dt className="text-soft">{t(`author.figures.${key}`)}</dt>
                <dd>{text}</dd>
              </div>
            ),
        )}
      </dl>
      {map.length > 0 && (
        <pre className="overflow-x-auto font-mono text-xs leading-tight tracking-[0.5em]">
          {map.join('\n')}
        </pre>
      )}
    </>
  );
}
