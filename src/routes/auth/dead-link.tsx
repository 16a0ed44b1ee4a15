import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { AuthFrame } from '../../features/accounts/sign-in/auth-frame.tsx';

/** Most who open such a link again have used it, and only want to log in. */
export function DeadLink({ reason }: { reason: string }): ReactElement {
  return (
    <AuthFrame title="This link no longer works" intro={reason}>
      <Link to="/login" className="button">
        Log in
      </Link>
    </AuthFrame>
  );
}
