import { DAMAGE_TYPES, FORM_CHOICES, type FormChoice } from '@ai-dm/shared';
import { useTranslations, type Messages } from 'next-intl';
import type { ReactNode } from 'react';
import { CheckField, NumberField, PicksField, SelectField, TextField } from './fields.tsx';
import { Part, Parts } from './form-layout.tsx';
import { useForm, type Option } from './form-context.tsx';

type Word = keyof Messages['homebrew']['words'];

/** The forms' own words, such as durations. */
export function useWords(): (words: readonly Word[]) => Option[] {
  const t = useTranslations('homebrew.words');
  return (words) => words.map((id) => ({ id, name: t(id) }));
}

export const FRESH_DAMAGE = { dice: '1d6', type: 'fire' };

export function DamageFields({ path }: { path: string }): ReactNode {
  return (
    <>
      <TextField path={`${path}.dice`} label="dice" hint="2d6+3" />
      <SelectField path={`${path}.type`} label="damageType" options={useForm().terms(DAMAGE_TYPES)} />
    </>
  );
}

interface OutcomeProps {
  path: string;
  of: 'attack' | 'save';
  spell?: boolean;
}

/** What a hit or a failed save does. */
export function OutcomeFields({ path, of, spell }: OutcomeProps): ReactNode {
  const { at, terms } = useForm();
  const words = useWords();
  const conditions = terms(FORM_CHOICES.condition);
  // A field that has a value always shows, so that nothing counts unseen.
  const when = (part: string, sized: boolean): ReactNode => (
    <>
      {(sized || at(`${part}.maxSize`) !== undefined) && (
        <SelectField path={`${part}.maxSize`} label="maxSize" options={terms(FORM_CHOICES.size)} optional />
      )}
      {((of === 'attack' && !spell) || at(`${part}.only`) !== undefined) && (
        <SelectField path={`${part}.only`} label="only" options={words(FORM_CHOICES.only)} optional />
      )}
    </>
  );
  const escapes = (part: string): boolean => {
    const held: FormChoice<'condition'>[] = ['grappled', 'restrained'];
    return held.some((each) => each === at(`${part}.condition`)) || at(`${part}.escape`) !== undefined;
  };
  return (
    <>
      <NumberField path={`${path}.push`} label="push" feet className="w-32" />
      {of === 'save' && <CheckField path={`${path}.half`} label="half" />}
      <Parts path={`${path}.damage`} label="damage" fresh={FRESH_DAMAGE}>
        {(part) => (
          <>
            <DamageFields path={part} />
            {spell && (
              <TextField path={`${part}.higher`} label="higher" hint="1d6" className="grow basis-40" />
            )}
            {when(part, false)}
          </>
        )}
      </Parts>
      <Parts path={`${path}.conditions`} label="condition" fresh={{ condition: 'prone', until: 'ended' }}>
        {(part) => (
          <>
            <SelectField path={`${part}.condition`} label="condition" options={conditions} />
            <SelectField
              path={`${part}.until`}
              label="until"
              options={words(FORM_CHOICES.until)}
              className="grow basis-64"
            />
            <SelectField path={`${part}.with`} label="with" options={conditions} optional />
            {escapes(part) && <NumberField path={`${part}.escape`} label="escape" />}
            {when(part, true)}
            {(of === 'save' || at(`${part}.repeats`) === true) && (
              <CheckField path={`${part}.repeats`} label="repeats" />
            )}
          </>
        )}
      </Parts>
    </>
  );
}

export function AreaFields({ path, allies }: { path: string; allies?: boolean }): ReactNode {
  const { at } = useForm();
  const words = useWords();
  return (
    <Part path={path} label="area" fresh={{ shape: 'cone', size: 15 }}>
      <SelectField path={`${path}.shape`} label="shape" options={words(FORM_CHOICES.shape)} />
      <NumberField path={`${path}.size`} label="areaSize" feet />
      {at(`${path}.shape`) === 'line' && <NumberField path={`${path}.width`} label="width" feet hint={5} />}
      <CheckField path={`${path}.foesOnly`} label={allies ? 'alliesOnly' : 'foesOnly'} />
    </Part>
  );
}

export function BoonFields(): ReactNode {
  const { terms } = useForm();
  return (
    <Part path="boon" label="boon" fresh={{}}>
      <NumberField path="boon.armorClass" label="armorClass" />
      <TextField path="boon.attack" label="attackRolls" hint="1d4" />
      <TextField path="boon.saves" label="saves" hint="1" />
      <TextField path="boon.checks" label="checks" hint="-1d4" />
      <NumberField path="boon.speed" label="speed" feet />
      <NumberField path="boon.darkvision" label="darkvision" feet />
      <PicksField path="boon.resists" label="resists" options={terms(DAMAGE_TYPES)} className="basis-full" />
      <Parts path="boon.damage" label="weaponDamage" fresh={FRESH_DAMAGE}>
        {(part) => <DamageFields path={part} />}
      </Parts>
    </Part>
  );
}
