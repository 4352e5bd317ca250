import type { ReactNode } from 'react';
import aspects from './covers/aspects.json';
import { Lighthouse } from './covers/lighthouse.tsx';
import { Scene, type Aspect, type Setting } from './covers/scene.tsx';
import settings from './covers/settings.json';

// Maps, since an imported file may name `constructor` or `__proto__`.
const SETTINGS = new Map<string, Setting>(Object.entries(settings));
const ASPECTS = new Map<string, Aspect>(Object.entries(aspects));

/** Picked from the name alone, so that server and client agree. */
function standIn(name: string): Setting {
  let pick = 0;
  for (const character of name) pick = (pick * 31 + character.charCodeAt(0)) % SETTINGS.size;
  return [...SETTINGS.values()][pick] ?? settings.castle;
}

/** `of` is `setting` or `setting/aspect`, but an imported file may hold any string. */
export function Cover({ of, className }: { of: string; className: string }): ReactNode {
  const [setting = '', aspect = ''] = of.split('/');
  if (setting === 'lighthouse') return <Lighthouse className={className} />;
  return (
    <Scene
      setting={SETTINGS.get(setting) ?? standIn(setting)}
      aspect={ASPECTS.get(aspect)}
      className={className}
    />
  );
}
