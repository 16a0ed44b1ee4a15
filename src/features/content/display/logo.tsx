import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useSite } from '../site-context.ts';

/**
 * A wide logo usually spells the name. Where the name has no room beside it, even on two lines, it moves below
 * whole, as it does beside any logo when one of its words would be cut. In the top bar, whose height is fixed, it
 * is then out of sight.
 */
export function Logo({ className = '' }: { className?: string }): ReactElement {
  const { name, logo } = useSite().brand;
  const isWide = logo && logo.width > logo.height * 1.5;
  const size = isWide || name.length > 12 ? 'text-base' : name.length > 6 ? 'max-sm:text-base' : '';
  return (
    <Link
      to="/"
      className={`flex min-w-0 flex-wrap items-center gap-x-2.5 text-2xl font-extrabold tracking-tight ${className}`}
    >
      <img
        src={logo?.url ?? '/favicon.svg'}
        alt=""
        fetchPriority="low"
        width={logo?.width ?? 36}
        height={logo?.height ?? 36}
        className={`logo ${logo ? (logo.is_light ? 'bg-forest-deep p-1' : 'bg-white') : '[box-shadow:0_0_0_1px_#fff4]'}`}
      />
      <span
        style={isWide ? { flexBasis: `${name.length / 2 + 3}ch` } : undefined}
        className={`line-clamp-2 min-w-min flex-1 leading-tight ${size}`}
      >
        {name}
      </span>
    </Link>
  );
}
