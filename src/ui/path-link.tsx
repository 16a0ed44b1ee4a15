import type { ComponentProps, ReactElement } from 'react';
import { Link } from 'react-router';

type PathLinkProps = Omit<ComponentProps<'a'>, 'href'> & {
  /** From the root, as it should stand in the page. */ to: string;
};

/** The router's link, for lists. On the server it skips the router, whose hooks cost more than a whole card's markup. */
export function PathLink({ to, ...props }: PathLinkProps): ReactElement {
  return import.meta.env.SSR ? <a {...props} href={to} /> : <Link {...props} to={to} discover="none" />;
}
