import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { FieldMark, useMark } from './field-mark.tsx';
import { useFormState, useSubmitted } from './form.tsx';
import { useNumberReading } from './use-number-reading.ts';

interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  /** For the wrapper. */
  className?: string;
}

interface ControlProps {
  id: string;
  name: string;
  className: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

/** Ties a label, a hint and the server's error to one control. */
export function Field({
  name,
  label,
  hint,
  className,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const id = useId();
  const error = useFormState().errors[name];
  const mark = useMark(name);
  const describedBy = [error && `${id}-error`, mark && `${id}-mark`, hint && `${id}-hint`]
    .filter(Boolean)
    .join(' ');
  return (
    <div className={className}>
      <label htmlFor={id} className="label">
        {label}
      </label>
      {children({
        id,
        name,
        className: mark ? 'input border-brass-deep bg-brass-pale' : 'input',
        'aria-invalid': error ? true : undefined,
        'aria-describedby': describedBy || undefined,
      })}
      <FieldError name={name} id={`${id}-error`} />
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
      <FieldMark name={name} label={label} id={`${id}-mark`} />
    </div>
  );
}

/** Without an `id`, no control points to it, so it takes the focus itself. */
export function FieldError({ name, id }: { name: string; id?: string }): ReactNode {
  const error = useFormState().errors[name];
  if (!error) return null;
  return (
    <p id={id} className="field-error" {...(!id && { 'data-problem': true, tabIndex: -1 })}>
      {error}
    </p>
  );
}

/** What was typed before a refusal, or else `saved`. */
export function useInitial(name: string, saved?: string | number | null): string {
  const { value } = useSubmitted(name);
  return typeof value === 'string' ? value : String(saved ?? '');
}

type Own<Tag extends 'input' | 'textarea' | 'select'> = FieldProps &
  Omit<ComponentProps<Tag>, 'defaultValue'> & { defaultValue?: string | number | null };

export function TextField({
  name,
  label,
  hint,
  className,
  defaultValue,
  ...props
}: Own<'input'>): ReactElement {
  const initial = useInitial(name, defaultValue);
  const [reading, watch] = useNumberReading();
  return (
    <Field {...{ name, label, className }} hint={reading ?? hint}>
      {(control) => (
        <input
          {...control}
          {...(props.value === undefined && { defaultValue: initial })}
          ref={props.type === 'tel' ? watch : undefined}
          {...props}
        />
      )}
    </Field>
  );
}

export function TextArea({
  name,
  label,
  hint,
  className,
  defaultValue,
  ...props
}: Own<'textarea'>): ReactElement {
  const initial = useInitial(name, defaultValue);
  return (
    <Field {...{ name, label, hint, className }}>
      {(control) => <textarea rows={5} {...control} defaultValue={initial} {...props} />}
    </Field>
  );
}

export type Option = readonly [value: string | number, label: string];

export function Options({ options }: { options: readonly Option[] }): ReactNode {
  return options.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function SelectField({
  name,
  label,
  hint,
  className,
  defaultValue,
  options,
  ...props
}: Own<'select'> & { options: readonly Option[] }): ReactElement {
  const initial = useInitial(name, defaultValue);
  return (
    <Field {...{ name, label, hint, className }}>
      {(control) => (
        <select {...control} {...(props.value === undefined && { defaultValue: initial })} {...props}>
          <Options options={options} />
        </select>
      )}
    </Field>
  );
}

interface CheckboxProps extends ComponentProps<'input'> {
  name: string;
  label: ReactNode;
  value?: string;
}

export function Checkbox({
  label,
  defaultChecked,
  value = 'on',
  className = '',
  ...props
}: CheckboxProps): ReactElement {
  const submitted = useSubmitted(props.name);
  const mark = useMark(`${props.name}=${value}`);
  const initial = submitted.wasSubmitted ? [submitted.value].flat().includes(value) : defaultChecked;
  return (
    <label className={`check ${className}`}>
      <input
        type="checkbox"
        value={value}
        {...(props.checked === undefined && { defaultChecked: initial })}
        {...props}
      />
      {mark ? (
        <span data-mark>
          {label} <span className="block text-xs font-semibold text-brass-deep">{mark.text}</span>
        </span>
      ) : (
        label
      )}
    </label>
  );
}

interface SegmentsProps<T extends string> {
  name: string;
  label: string;
  options: readonly (readonly [T, string])[];
  value: T;
  onChange: (value: T) => void;
  className?: string;
}

export function Segments<T extends string>({
  name,
  label,
  options,
  value,
  onChange,
  className,
}: SegmentsProps<T>): ReactElement {
  const markId = useId();
  const mark = useMark(name);
  return (
    <fieldset className={className} aria-describedby={mark && markId}>
      <legend className="label">{label}</legend>
      <div className="segments">
        {options.map(([option, text]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
      <FieldError name={name} />
      <FieldMark name={name} label={label} id={markId} />
    </fieldset>
  );
}
