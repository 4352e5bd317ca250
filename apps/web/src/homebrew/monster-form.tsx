import { ABILITIES, CHALLENGES, DAMAGE_TYPES, FORM_CHOICES, SKILLS } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Actions } from './action-fields.tsx';
import {
  CheckField,
  NumberField,
  optionsOf,
  PicksField,
  RemoveButton,
  SelectField,
  TextField,
} from './fields.tsx';
import { Chapter, Part, Parts } from './form-layout.tsx';
import { useForm } from './form-context.tsx';

const RATINGS = [...CHALLENGES.keys()].map((rating) => ({
  id: String(rating),
  name: rating > 0 && rating < 1 ? `1/${1 / rating}` : String(rating),
}));

/** A number for each of some words, of which most monsters have few. */
function Figures({
  path,
  label,
  ids,
  fresh,
}: {
  path: string;
  label: 'saves' | 'skills' | 'senses' | 'speeds';
  ids: readonly string[];
  fresh: number;
}): ReactNode {
  const t = useTranslations('homebrew');
  const { at, set, terms } = useForm();
  const has = (id: string): boolean => at(`${path}.${id}`) !== undefined;
  return (
    <fieldset className="min-w-0 grow basis-64 space-y-1">
      <legend className="text-xs text-soft">{t(`fields.${label}`)}</legend>
      <select
        aria-label={t('add', { what: t(`fields.${label}`) })}
        className="field"
        value=""
        onChange={({ target }) => {
          set(`${path}.${target.value}`, fresh);
        }}
      >
        <option value="">{t('pick')}</option>
        {optionsOf(terms(ids.filter((id) => !has(id))))}
      </select>
      <div className="grid grid-cols-2 gap-1">
        {terms(ids.filter(has)).map(({ id, name }) => (
          <div key={id} className="flex items-end">
            <NumberField
              path={`${path}.${id}`}
              label={{ text: name }}
              className="grow"
              emptied=""
              feet={label === 'speeds' || label === 'senses'}
            />
            <RemoveButton
              what={name}
              onClick={() => {
                set(`${path}.${id}`, undefined);
              }}
            />
          </div>
        ))}
      </div>
    </fieldset>
  );
}

export function MonsterForm(): ReactNode {
  const { at, listAt, terms, choices } = useForm();
  const types = terms(DAMAGE_TYPES);
  const legendary = listAt('actions').some((_, index) => at(`actions.${index}.timing`) === 'legendary');
  return (
    <>
      <Chapter title="creature">
        <TextField path="name" label="name" className="basis-full" />
        <SelectField path="size" label="size" options={terms(FORM_CHOICES.size)} />
        <SelectField path="type" label="type" options={terms(FORM_CHOICES.type)} />
        <SelectField path="challenge" label="challenge" options={RATINGS} numeric />
        <NumberField path="experience" label="experience" hint={CHALLENGES.get(Number(at('challenge')))} />
        <TextField path="description" label="description" long />
        <CheckField path="talks" label="talks" />
        <CheckField path="swarm" label="swarm" />
        <CheckField path="hover" label="hover" />
      </Chapter>
      <Chapter title="figures">
        <NumberField path="armorClass" label="armorClass" />
        <NumberField path="hitPoints" label="hitPoints" />
        <TextField path="hitDice" label="hitDice" hint="2d8+2" />
        <NumberField
          path="initiative"
          label="initiative"
          hint={Math.floor((Number(at('scores.dex') ?? 10) - 10) / 2)}
        />
        <div className="grid basis-full grid-cols-3 gap-2 sm:grid-cols-6">
          {terms(ABILITIES).map(({ id, name }) => (
            <NumberField key={id} path={`scores.${id}`} label={{ text: name }} className="" />
          ))}
        </div>
        <Figures path="speed" label="speeds" ids={FORM_CHOICES.movement} fresh={30} />
        <Figures path="senses" label="senses" ids={FORM_CHOICES.sense} fresh={60} />
        <Figures path="saves" label="saves" ids={ABILITIES} fresh={2} />
        <Figures path="skills" label="skills" ids={SKILLS} fresh={2} />
        <PicksField path="resists" label="resists" options={types} />
        <PicksField path="vulnerable" label="vulnerable" options={types} />
        <PicksField path="immune" label="immune" options={types} />
        <PicksField path="immuneTo" label="immuneTo" options={terms(FORM_CHOICES.condition)} />
      </Chapter>
      <Chapter title="traits">
        <PicksField
          path="sharedTraits"
          label="sharedTraits"
          options={choices.traits}
          className="basis-full"
        />
        <NumberField path="legendaryResistance" label="legendaryResistance" className="grow basis-44" />
        <NumberField path="regeneration" label="regeneration" className="grow basis-44" />
        <NumberField path="parry" label="parry" className="grow basis-44" />
        <div className="basis-full" />
        <Parts path="traits" label="trait" fresh={{}}>
          {(part) => (
            <>
              <TextField path={`${part}.name`} label="name" />
              <TextField path={`${part}.text`} label="text" long />
            </>
          )}
        </Parts>
        <Part
          path="spellcasting"
          label="spellcasting"
          fresh={{ ability: 'int', dc: 13, lists: [{ spells: [] }] }}
        >
          <SelectField path="spellcasting.ability" label="ability" options={terms(ABILITIES)} />
          <NumberField path="spellcasting.dc" label="dc" />
          <NumberField path="spellcasting.attack" label="toHit" />
          <Parts path="spellcasting.lists" label="spellList" fresh={{ spells: [] }}>
            {(part) => (
              <>
                <PicksField
                  path={`${part}.spells`}
                  label="spells"
                  options={choices.spells}
                  className="basis-full"
                />
                <NumberField path={`${part}.uses`} label="perDay" className="grow basis-52" />
                <NumberField path={`${part}.level`} label="atLevel" />
                <CheckField path={`${part}.shared`} label="shared" />
                <CheckField path={`${part}.bonus`} label="asBonus" />
              </>
            )}
          </Parts>
          <TextField path="spellcasting.text" label="text" long />
        </Part>
      </Chapter>
      <Chapter title="actions">
        <Actions />
        {legendary && (
          <NumberField path="legendaryActions" label="legendaryActions" hint={3} className="ml-auto w-60" />
        )}
      </Chapter>
    </>
  );
}
