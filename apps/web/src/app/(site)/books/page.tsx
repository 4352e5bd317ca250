import { ROUTES } from '@ai-dm/shared';
import type { ReactNode } from 'react';
import { Library } from '../../../books/library.tsx';
import { Shell } from '../../../lobby/shell.tsx';
import { api, unless } from '../../../server/api.ts';

export default async function Books(): Promise<ReactNode> {
  return (
    <Shell>
      <Library initial={await api(ROUTES.listBooks).catch(unless('unauthenticated'))} />
    </Shell>
  );
}
