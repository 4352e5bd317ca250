import type { OutputOf } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import { useAnswer } from '../journal/use-answer.tsx';
import { useTable } from '../table/live/use-table.ts';
import { codeOf } from '../ui/api-error.ts';
import { ask } from '../ui/ask.ts';
import { ROUTES } from '../ui/routes.ts';

type Opened = OutputOf<'tablePassage'> & { position: number };

/** A passage and its neighbours, as the table has them now. Null once the book has left it. */
export function usePassage(bookId: string, position: number): ReturnType<typeof useAnswer<Opened | null>> {
  const { campaignId } = useTable();
  return useAnswer(`${bookId} ${position}`, async () => {
    try {
      return { position, ...(await ask(ROUTES.tablePassage, [campaignId, bookId, String(position)])) };
    } catch (error) {
      if (codeOf(error) === 'not-found') return null;
      throw error;
    }
  });
}

export function usePageName(): (page: string, paged: boolean) => string {
  const t = useTranslations('lore');
  return (page, paged) => t('page', { page, paged: paged ? 'yes' : 'no' });
}
