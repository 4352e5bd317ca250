import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import Markdown from 'react-markdown';
import rehypeRaw from 'rehype-raw';
import rehypeSanitize from 'rehype-sanitize';

/** A wide table scrolls by itself, and the keyboard can reach that. */
function Table({ children }: { children?: ReactNode }): ReactNode {
  const t = useTranslations('compendium');
  return (
    <div role="group" aria-label={t('table')} tabIndex={0} className="overflow-x-auto">
      <table className="font-sans text-xs leading-snug [font-feature-settings:'lnum'] [overflow-wrap:normal] sm:text-base [&_:is(td,th)]:px-1 sm:[&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1 [&_td]:align-top [&_th]:text-left [&_th]:align-bottom [&_tr]:border-b [&_tr]:border-rule">
        {children}
      </table>
    </div>
  );
}

export function SrdText({ markdown }: { markdown: string }): ReactNode {
  return (
    <div
      lang="en"
      className="prose-story [&_blockquote]:space-y-2 [&_blockquote]:border-l-2 [&_blockquote]:border-accent [&_blockquote]:pl-4 [&_ol]:list-decimal [&_p]:whitespace-pre-line [&_ul]:list-disc [&_:is(ul,ol)]:pl-6"
    >
      <Markdown
        rehypePlugins={[rehypeRaw, rehypeSanitize]}
        disallowedElements={['img']}
        components={{ table: Table }}
      >
        {markdown}
      </Markdown>
    </div>
  );
}
