import { useLocale, useTranslations, type Messages } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { LuPlus, LuX } from 'react-icons/lu';
import { Checkbox } from '../ui/checkbox.tsx';
import { fieldId, flawAt, FlawText, useForm, type Option } from './form-context.tsx';

export type FieldName = keyof Messages['homebrew']['fields'];

interface Props {
  path: string;
  /** A message, or else the `text` itself. */
  label: FieldName | { text: string };
  className?: string;
}

export function useLabel(label: Props['label']): string {
  const t = useTranslations('homebrew.fields');
  return typeof label === 'string' ? t(label) : label.text;
}

interface Control {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby'?: string;
}

function Labelled({
  path,
  label,
  className,
  children,
}: Props & { children: (control: Control) => ReactNode }): ReactNode {
  const flaw = flawAt(useForm().flaws, path);
  return (
    <div className={`min-w-0 ${className ?? ''}`}>
      <label htmlFor={fieldId(path)} className="block truncate text-xs text-soft">
        {useLabel(label)}
      </label>
      {children({
        id: fieldId(path),
        className: 'field aria-invalid:border-bad',
        'aria-invalid': flaw !== undefined,
        'aria-describedby': flaw && `flaw-${path}`,
      })}
      <FlawText path={path} />
    </div>
  );
}

const shown = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

interface NumberProps extends Props {
  hint?: number;
  /** Its value while it is empty, where it must not vanish as someone types. */
  emptied?: '';
  /** It is kept in feet, and shown in metres where the language counts in those. */
  feet?: boolean;
}

export function NumberField({
  className = 'grow basis-28',
  hint,
  emptied,
  feet,
  ...props
}: NumberProps): ReactNode {
  const { at, set } = useForm();
  const metres = useLocale() !== 'en' && feet;
  // Whole feet cannot hold each figure on the way to 1.5, so what is typed stays until the field is left.
  const [typed, setTyped] = useState<string>();
  const converted = (value: unknown): string =>
    shown(metres && typeof value === 'number' ? (value * 3) / 10 : value);
  return (
    <Labelled {...props} className={className}>
      {(control) => (
        <input
          {...control}
          type="number"
          step="any"
          placeholder={converted(hint)}
          value={typed ?? converted(at(props.path))}
          onChange={({ target: { value } }) => {
            setTyped(value);
            set(
              props.path,
              value === '' ? emptied : metres ? Math.round(Number(value) / 0.3) : Number(value),
            );
          }}
          onBlur={() => {
            setTyped(undefined);
          }}
        />
      )}
    </Labelled>
  );
}

export function TextField({
  className = 'grow basis-28',
  hint,
  long,
  ...props
}: Props & { hint?: string; long?: boolean }): ReactNode {
  const { at, set } = useForm();
  const Tag = long ? 'textarea' : 'input';
  return (
    <Labelled {...props} className={long ? 'basis-full' : className}>
      {(control) => (
        <Tag
          {...control}
          className={`${control.className} ${long ? 'block field-sizing-content max-h-64 min-h-18' : ''}`}
          autoComplete="off"
          placeholder={hint}
          value={shown(at(props.path))}
          onChange={({ target }) => {
            set(props.path, target.value || undefined);
          }}
        />
      )}
    </Labelled>
  );
}

export const optionsOf = (options: Option[]): ReactNode =>
  options.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

interface SelectProps extends Props {
  options: Option[];
  /** It may be left empty. */
  optional?: boolean;
  numeric?: boolean;
}

export function SelectField({
  className = 'grow basis-36',
  options,
  optional,
  numeric,
  ...props
}: SelectProps): ReactNode {
  const { at, set } = useForm();
  const value = shown(at(props.path));
  const known = options.some(({ id }) => id === value);
  return (
    <Labelled {...props} className={className}>
      {(control) => (
        <select
          {...control}
          value={value}
          onChange={({ target }) => {
            set(props.path, target.value === '' ? undefined : numeric ? Number(target.value) : target.value);
          }}
        >
          {(optional ?? !value) && <option value="">–</option>}
          {value && !known && <option>{value}</option>}
          {optionsOf(options)}
        </select>
      )}
    </Labelled>
  );
}

export function CheckField({ path, label }: Props): ReactNode {
  const { at, set } = useForm();
  return (
    <div className="mr-2 self-end">
      <Checkbox
        label={useLabel(label)}
        checked={at(path) === true}
        onChange={(checked) => {
          set(path, checked || undefined);
        }}
      />
      <FlawText path={path} />
    </div>
  );
}

export function RemoveButton({ what, onClick }: { what: string; onClick: () => void }): ReactNode {
  const t = useTranslations('homebrew');
  return (
    <button
      type="button"
      className="button-quiet shrink-0"
      aria-label={t('remove', { what })}
      onClick={onClick}
    >
      <LuX aria-hidden className="size-4" />
    </button>
  );
}

/** Any number of the options. */
export function PicksField({
  className = 'grow basis-56',
  options,
  ...props
}: Props & { options: Option[] }): ReactNode {
  const t = useTranslations('homebrew');
  const { listAt, set } = useForm();
  const picked = listAt(props.path).map(String);
  const nameOf = (id: string): string =>
    options.find((option) => option.id === id)?.name ?? id.replace(/^srd:/, '');
  return (
    <Labelled {...props} className={className}>
      {(control) => (
        <>
          <select
            {...control}
            value=""
            onChange={({ target }) => {
              set(props.path, [...picked, target.value]);
            }}
          >
            <option value="">{t('pick')}</option>
            {optionsOf(options.filter(({ id }) => !picked.includes(id)))}
          </select>
          <ul className="mt-1 flex flex-wrap gap-1 empty:hidden">
            {picked.map((id) => (
              <li key={id} className="flex items-center rounded-full bg-raised pl-3 text-sm">
                {nameOf(id)}
                <RemoveButton
                  what={nameOf(id)}
                  onClick={() => {
                    set(
                      props.path,
                      picked.filter((other) => other !== id),
                    );
                  }}
                />
              </li>
            ))}
          </ul>
        </>
      )}
    </Labelled>
  );
}

export function AddButton({ label, onClick }: { label: FieldName; onClick: () => void }): ReactNode {
  const t = useTranslations('homebrew');
  const what = useLabel(label);
  return (
    <button
      type="button"
      className="button-quiet text-accent"
      aria-label={t('add', { what })}
      onClick={onClick}
    >
      <LuPlus aria-hidden className="size-4" />
      {what}
    </button>
  );
}
