import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GiSpyglass } from 'react-icons/gi';
import { useAnswer } from '../journal/use-answer.tsx';
import { CardFactsProvider } from '../table/cards/card-facts.tsx';
import { TableContext, useTable } from '../table/live/use-table.ts';
import { Pack } from '../table/panels/pack.tsx';
import { SheetPanel } from '../table/panels/sheet.tsx';
import { ask } from '../ui/ask.ts';
import { Modal } from '../ui/modal.tsx';
import { ROUTES } from '../ui/routes.ts';

export function ReadOnly({ children }: { children: ReactNode }): ReactNode {
  return (
    <fieldset disabled className="flex min-w-0 flex-col gap-3">
      {children}
    </fieldset>
  );
}

/** The players' own components, fed with another seat's view and with no way to act. */
export function Lens({ seatId, children }: { seatId: string; children: ReactNode }): ReactNode {
  const t = useTranslations('gm.viewAs');
  const table = useTable();
  const { value, notice } = useAnswer(table.items.at(-1)?.id ?? '', () =>
    ask(ROUTES.viewAs, table.campaignId, { seatId }),
  );
  return (
    <>
      <p className="flex items-center gap-2 rounded-lg bg-accent px-3 py-1.5 text-sm leading-tight font-bold text-page">
        <GiSpyglass aria-hidden className="size-5 shrink-0" />
        {t('banner')}
      </p>
      {notice}
      {value && (
        <TableContext
          value={{
            ...table,
            // The choice of a hero is a dialog that opens by itself.
            view: { ...value.view, heroChoices: [] },
            ...value.feed,
            draft: null,
            unsent: [],
            run: () => undefined,
            say: () => false,
          }}
        >
          <CardFactsProvider>{children}</CardFactsProvider>
        </TableContext>
      )}
    </>
  );
}

export function HeroSheet(): ReactNode {
  return (
    <ReadOnly>
      <SheetPanel />
      <Pack />
    </ReadOnly>
  );
}

/** For a GM who is asked to approve the seat's hero. */
export function SheetButton({ seatId, name }: { seatId: string; name: string }): ReactNode {
  const t = useTranslations('gm.viewAs');
  return (
    <Modal
      title={name}
      trigger={
        <button type="button" className="button-quiet" aria-label={`${t('sheet')}: ${name}`}>
          <GiSpyglass aria-hidden />
          {t('sheet')}
        </button>
      }
    >
      {() => (
        <div className="space-y-4">
          <Lens seatId={seatId}>
            <HeroSheet />
          </Lens>
        </div>
      )}
    </Modal>
  );
}
