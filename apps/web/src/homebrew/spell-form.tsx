import { ABILITIES, FORM_CHOICES } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CheckField, NumberField, PicksField, SelectField, TextField } from './fields.tsx';
import { Chapter, Part } from './form-layout.tsx';
import { useForm } from './form-context.tsx';
import { AreaFields, BoonFields, FRESH_DAMAGE, OutcomeFields, useWords } from './outcome-fields.tsx';

export function SpellForm(): ReactNode {
  const t = useTranslations('homebrew');
  const { at, listAt, terms, choices } = useForm();
  const words = useWords();
  const levels = Array.from({ length: 10 }, (_, level) => ({
    id: String(level),
    name: t('spellLevel', { level }),
  }));
  return (
    <>
      <Chapter title="spell">
        <TextField path="name" label="name" className="basis-full" />
        <SelectField path="level" label="level" options={levels} numeric />
        <SelectField path="school" label="school" options={terms(FORM_CHOICES.school)} />
        <SelectField path="castingTime" label="castingTime" options={words(FORM_CHOICES.castingTime)} />
        <SelectField path="duration" label="duration" options={words(FORM_CHOICES.duration)} />
        <PicksField path="classes" label="classes" options={choices.classes} />
        <PicksField path="components" label="components" options={words(['V', 'S', 'M'])} />
        {listAt('classes').length === 0 && <p className="basis-full text-sm text-soft">{t('noClass')}</p>}
        <TextField path="description" label="description" hint={t('describe')} long />
        <CheckField path="concentration" label="concentration" />
        <CheckField path="ritual" label="ritual" />
      </Chapter>
      <Chapter title="aim">
        <NumberField path="range" label="spellRange" feet className="grow basis-64" />
        <NumberField path="targets" label="targets" hint={1} />
        <CheckField path="moreTargets" label="moreTargets" />
        <AreaFields path="area" allies={!(at('attack') ?? at('save'))} />
      </Chapter>
      <Chapter title="effect">
        <Part path="attack" label="attack" fresh={{ damage: [FRESH_DAMAGE] }}>
          <CheckField path="attack.melee" label="melee" />
          <OutcomeFields path="attack" of="attack" spell />
        </Part>
        <Part path="save" label={at('attack') ? 'saveOnHit' : 'save'} fresh={{ ability: 'dex' }}>
          <SelectField path="save.ability" label="ability" options={terms(ABILITIES)} />
          <OutcomeFields path="save" of="save" spell />
        </Part>
        <Part
          path="healing"
          label={(at('attack') ?? at('save')) ? 'healsCaster' : 'healing'}
          fresh={{ dice: '1d8' }}
        >
          <TextField path="healing.dice" label="dice" />
          <TextField path="healing.higher" label="higher" hint="1d8" className="grow basis-40" />
          <CheckField path="healing.modifier" label="modifier" />
          <CheckField path="healing.temporary" label="temporary" />
        </Part>
        <BoonFields />
        <div className="basis-full" />
        {(at('level') === 0 || at('grows') === true) && <CheckField path="grows" label="grows" />}
        <TextField path="text" label="text" long />
      </Chapter>
    </>
  );
}
