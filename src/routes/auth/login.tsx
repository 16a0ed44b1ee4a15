import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { AuthFrame } from '../../features/accounts/sign-in/auth-frame.tsx';
import { signIn } from '../../features/accounts/sign-in/sign-in.server.ts';
import { TextField } from '../../ui/fields.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { PasswordField } from '../../ui/password-field.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/login';
import { destination, enter, landing } from './enter.server.ts';

const SAVED = new Map<string | null, string>([
  ['account', 'Your account is ready. Log in with the password that you chose.'],
  ['password', 'Your new password is saved. Log in with it.'],
]);

export const loader = page('public', ({ request, url, context }: Route.LoaderArgs) => {
  if (context.actor.kind !== 'visitor') throw redirect(landing(context.actor, destination(request)));
  return { expired: url.searchParams.has('expired'), saved: SAVED.get(url.searchParams.get('saved')) };
});

export const action = actions<Route.ActionArgs>('public', {
  async login(input, { request, context }) {
    const admission = await signIn(context.ctx, context, input);
    return enter(context, admission, destination(request));
  },
});

export const clientAction = keepPageOnFault;

const REQUIRED = { login: 'email is required', password: 'password is required' };

/** Browsers withhold an autofilled value until the first tap, and send no event for it. */
function isFilled(input: HTMLInputElement): boolean {
  return input.value !== '' || input.matches(':-webkit-autofill');
}

export default function Login({ loaderData: { expired, saved } }: Route.ComponentProps): ReactElement {
  const fields = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState<string[]>([]);
  const [empty, setEmpty] = useState<string[]>([]);
  useEffect(() => {
    const check = (): void => {
      const names = [...(fields.current?.querySelectorAll('input') ?? [])]
        .filter((input) => !isFilled(input))
        .map(({ name }) => name);
      setEmpty((before) => (before.join() === names.join() ? before : names));
    };
    check();
    const timer = setInterval(check, 300);
    document.addEventListener('input', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('input', check);
    };
  }, []);
  const errors = Object.fromEntries(
    Object.entries(REQUIRED).filter(([name]) => visited.includes(name) && empty.includes(name)),
  );

  return (
    <AuthFrame
      title="Welcome back"
      intro="For our staff and realtors. You need no login to browse or inquire."
    >
      {expired && <p className="notice failure mb-5">That attempt has expired. Log in again.</p>}
      {saved && <p className="notice mb-5">{saved}</p>}
      <ActionForm intent="login" errors={errors} className="grid gap-5">
        <div
          ref={fields}
          onBlur={({ target }) => setVisited([...visited, target.getAttribute('name') ?? ''])}
          className="grid gap-5"
        >
          <TextField name="login" label="Email" type="email" autoComplete="username" required />
          <PasswordField name="password" label="Password" autoComplete="current-password" />
        </div>
        <SubmitButton busyLabel="Logging in..." disabled={empty.length > 0}>
          Login
        </SubmitButton>
      </ActionForm>
      <Link to="/forgot-password" className="link mt-3 inline-flex min-h-11 items-center">
        Forgot your password?
      </Link>
      <p className="mt-1 text-muted">
        No account yet?{' '}
        <Link to="/register" className="link">
          Sign up
        </Link>
      </p>
    </AuthFrame>
  );
}
