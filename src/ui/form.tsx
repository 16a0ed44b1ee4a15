import {
  createContext,
  createElement,
  use,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type ComponentType,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { useActionData, useFetcher, type FetcherFormProps } from 'react-router';
import type { Question } from '../lib/edits.ts';
import type { FieldErrors } from '../lib/errors.ts';
import { newAttempt, ServedAttempt } from './attempt.ts';
import { Spinner } from './spinner.tsx';
import { useToast } from './toasts.tsx';
import { unfoldAround } from './unfold.ts';

/** What an action answers when it refuses all or part. A full success is always a redirect. */
export interface FormFailure {
  intent: string;
  /** Empty when the action only answers with `values`. */
  error: string;
  /** Some of it was done, and `error` says how much. */
  isPartial?: boolean;
  /** No answer came, so it may have been done. */
  isUnanswered?: boolean;
  fields?: FieldErrors;
  /** A colleague changed the record. `Editing` shows it. */
  question?: Question;
  /** What was typed, for a browser without scripts, which gets a fresh page. */
  values?: Record<string, unknown>;
}

interface FormState {
  errors: FieldErrors;
  /** What the fields start from, in place of their saved values. */
  values: FormFailure['values'];
  failure?: FormFailure;
  busy: boolean;
}

const FormContext = createContext<FormState>({ errors: {}, values: undefined, busy: false });
const FORM_ERROR_DURATION = 3000;
/** How often a post that got no answer is sent again before the person is told. */
const REPEATS = 2;

export function useFormState(): FormState {
  return use(FormContext);
}

/** What a refused form held under `name`, which may be nested: `social_links[facebook]`. */
export function useSubmitted(name: string): { wasSubmitted: boolean; value: unknown } {
  const { values } = useFormState();
  const keys = name.split(/[[\]]+/).filter(Boolean);
  const value = keys.reduce<unknown>(
    (node, key) => (node as Record<string, unknown> | undefined)?.[key],
    values,
  );
  return { wasSubmitted: values !== undefined, value };
}

export interface ActionFormProps extends FetcherFormProps {
  /** Which of the route's actions handles it. */
  intent: string;
  /** The record it is about, on a page with one such form for each. */
  recordId?: string | number;
  /** Starts the toast of a failure, before the reason. */
  failureLabel?: string;
  /** A success returns to this page, so the scroll position is kept. */
  staysOnPage?: boolean;
  resets?: boolean;
  /** Found in the browser, and shown like the server's. */
  errors?: FieldErrors;
  /** Read by each field as it mounts, like the values of a refused form. */
  values?: FormFailure['values'];
  formRef?: RefObject<HTMLFormElement | null>;
  onSuccess?: (form: HTMLFormElement) => void;
}

function focusFirstProblem(form: HTMLFormElement): void {
  const problem = form.querySelector<HTMLElement>('[aria-invalid=true], [data-problem]');
  unfoldAround(problem);
  problem?.focus();
}

/** The staff pages' layout puts `DraftedForm` here, whose script visitors never fetch. */
export const FormKind = createContext<ComponentType<ActionFormProps>>(FormWithoutDraft);

/**
 * A form that the server validates. It works without scripts, and with them keeps the page. Sending it twice
 * does its work once, and under /settings and /realtor it keeps a draft.
 */
export function ActionForm(props: ActionFormProps): ReactElement {
  return createElement(use(FormKind), props);
}

export function FormWithoutDraft(props: ActionFormProps): ReactElement {
  const {
    intent,
    recordId,
    failureLabel,
    staysOnPage,
    resets,
    errors,
    values,
    formRef,
    onSuccess,
    onSubmit,
    children,
    ...rest
  } = props;
  const fetcher = useFetcher<FormFailure>({ key: useId() });
  const ownRef = useRef<HTMLFormElement>(null);
  const ref = formRef ?? ownRef;
  const toast = useToast();
  const dropLastToast = useRef<() => void>(undefined);

  const posted = useActionData<FormFailure>();
  const isOurs =
    posted?.intent === intent && (recordId === undefined || posted.values?.id === String(recordId));
  // A redirect leaves the fetcher's last data in place, so a refusal from before this attempt is ignored.
  const [earlier, setEarlier] = useState<FormFailure>();
  const refusal = fetcher.data === earlier ? undefined : fetcher.data;
  const [repeats, setRepeats] = useState(0);
  const willRepeat = refusal?.isUnanswered && repeats < REPEATS;
  const failure = willRepeat ? undefined : (refusal ?? (isOurs && posted.error ? posted : undefined));
  const busy = fetcher.state !== 'idle';

  // A restored draft brings its key, since it may have been sent before the page was left.
  const [ownAttempt, setAttempt] = useState(newAttempt);
  const attempt = use(ServedAttempt) ?? (values?.attempt as string | undefined) ?? ownAttempt;
  const isSending = useRef(false);
  // A repeat is what was sent, whatever has been typed since.
  const sent = useRef(fetcher);
  useEffect(() => {
    if (fetcher.formData) sent.current = fetcher;
  }, [fetcher]);

  const finish = useEffectEvent((form: HTMLFormElement) => {
    if (willRepeat) {
      const { formData = null, formAction: action, formEncType: encType } = sent.current;
      setEarlier(refusal);
      setRepeats(repeats + 1);
      return void fetcher.submit(formData, {
        method: 'post',
        action,
        encType,
        preventScrollReset: staysOnPage,
      });
    }
    isSending.current = false;
    if (!refusal || refusal.isPartial) setAttempt(newAttempt());
    if (refusal) {
      const text = failureLabel ? `${failureLabel}: ${refusal.error}` : refusal.error;
      dropLastToast.current = toast({
        kind: refusal.isPartial ? 'success' : 'error',
        text,
        duration: FORM_ERROR_DURATION,
      });
      return focusFirstProblem(form);
    }
    if (resets) form.reset();
    onSuccess?.(form);
  });
  useEffect(() => {
    if (!busy && isSending.current && ref.current) finish(ref.current);
  }, [busy, fetcher.data, ref]);

  return (
    <fetcher.Form
      ref={ref}
      method="post"
      noValidate
      preventScrollReset={staysOnPage}
      {...rest}
      onSubmit={(event) => {
        if (isSending.current) return event.preventDefault();
        onSubmit?.(event);
        isSending.current = !event.defaultPrevented;
        if (!isSending.current) return;
        dropLastToast.current?.();
        setEarlier(fetcher.data);
        setRepeats(0);
      }}
    >
      <input type="hidden" name="intent" value={intent} />
      <input type="hidden" name="attempt" value={attempt} suppressHydrationWarning />
      {recordId !== undefined && <input type="hidden" name="id" value={recordId} />}
      <FormContext
        value={{
          errors: { ...failure?.fields, ...errors },
          values: values ?? (isOurs ? posted.values : undefined),
          failure,
          busy: busy || Boolean(willRepeat),
        }}
      >
        {failure && <FailureNotice failure={failure} isFreshPage={!fetcher.data} />}
        {children}
      </FormContext>
    </fetcher.Form>
  );
}

/** A fresh page has no toast and no focus on the field at fault, so it also sums up field errors. */
function FailureNotice({ failure, isFreshPage }: { failure: FormFailure; isFreshPage: boolean }): ReactNode {
  if (failure.fields && !isFreshPage) return null;
  return (
    <p
      data-problem
      tabIndex={-1}
      autoFocus={isFreshPage}
      className={`notice col-span-full mb-2 w-full ${failure.isPartial ? '' : 'failure'}`}
    >
      {failure.fields ? 'Please correct what is marked below.' : failure.error}
    </p>
  );
}

interface SubmitProps extends ComponentProps<'button'> {
  busyLabel: string;
  /** Busy for a reason of the caller's own. */
  busy?: boolean;
}

/** Stays focusable while busy; the form ignores a second press. */
export function SubmitButton({
  busyLabel,
  busy,
  children,
  className = 'button',
  ...props
}: SubmitProps): ReactElement {
  const isBusy = useFormState().busy || busy;
  return (
    <button type="submit" aria-disabled={isBusy || undefined} className={className} {...props}>
      {isBusy && <Spinner />}
      {isBusy ? busyLabel : children}
    </button>
  );
}
