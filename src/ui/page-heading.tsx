import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface PageHeadingProps {
  title: string;
  eyebrow?: string;
  /** For a page that is one panel. A phone leaves it out, so that the form is on the first screen. */
  icon?: LucideIcon;
  /** For a heading that has a column to itself on a wide screen. */
  large?: boolean;
  className?: string;
  /** The introduction. */
  children?: ReactNode;
}

const LARGE = 'lg:text-[clamp(2rem,4.4vw,3.5rem)] lg:leading-[1.08]';

/** How a public page opens. */
export function PageHeading({
  title,
  eyebrow,
  icon: Icon,
  large,
  className,
  children,
}: PageHeadingProps): ReactElement {
  return (
    <div className={className}>
      {Icon && (
        <span className="mb-4 grid size-14 place-items-center rounded-full bg-mint text-forest max-sm:hidden">
          <Icon className="size-6" />
        </span>
      )}
      {eyebrow && <p className="eyebrow">{eyebrow}</p>}
      <h1 className={large ? `title ${LARGE}` : 'title'}>{title}</h1>
      {children && (
        <div className={`mt-2 max-w-2xl text-muted ${eyebrow ? 'sm:text-lg' : ''} ${large ? 'lg:mt-4' : ''}`}>
          {children}
        </div>
      )}
    </div>
  );
}
