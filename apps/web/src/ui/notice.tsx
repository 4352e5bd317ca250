import type { ReactNode } from 'react';
import { GiLantern } from 'react-icons/gi';

export function Notice({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col items-center justify-center gap-4 p-6 text-center">
      <GiLantern aria-hidden className="size-16 text-accent" />
      <h1 className="font-title text-3xl font-bold">{title}</h1>
      <p className="text-soft">{text}</p>
      {children}
    </main>
  );
}
