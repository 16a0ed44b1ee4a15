import {
  ArrowDownUp,
  AtSign,
  Banknote,
  BellRing,
  BookOpen,
  Building2,
  Bus,
  CalendarDays,
  Camera,
  ChartColumn,
  Contact,
  DatabaseBackup,
  Grid2x2,
  HandCoins,
  Handshake,
  Inbox,
  KeyRound,
  Landmark,
  ListChecks,
  MailPlus,
  Mails,
  MapPinned,
  Megaphone,
  PencilRuler,
  Rss,
  Send,
  ShieldCheck,
  Signpost,
  UserPlus,
  UserRound,
  UserSearch,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { MenuFacts } from '../../features/today/menu-facts.ts';

type Test = (facts: MenuFacts) => boolean;
/** A link is left out only while its page would be empty or refused. The page itself checks access. */
export type SettingsLink = [label: string, to: string, icon: LucideIcon, isShown?: Test];
type LinkGroup = [title: string, links: SettingsLink[]];

const isAdmin: Test = (facts) => facts.isAdmin;
const hasEstates: Test = (facts) => facts.hasEstates;
const hasSales: Test = (facts) => facts.hasSales;
const confirmsPayments: Test = (facts) => hasSales(facts) && facts.claims !== null;

export const TODAY: SettingsLink = ['Today', '/settings/today', ListChecks];
export const INBOX: SettingsLink = ['Inbox', '/settings/inbox', Inbox];
const INSPECTIONS: SettingsLink = ['Inspections', '/settings/inspections', CalendarDays];
const MY_PROPERTIES: SettingsLink = ['My Properties', '/settings/my-properties', Building2];
export const PAYMENTS: SettingsLink = ['Payments', '/settings/payments', Banknote, confirmsPayments];

/** A phone keeps these at its bottom edge. */
export const DAILY_LINKS = [TODAY, INBOX, INSPECTIONS, MY_PROPERTIES];

const YOUR_DAY: SettingsLink[] = [
  TODAY,
  INBOX,
  INSPECTIONS,
  ['Requests', '/settings/requests', UserSearch, (facts) => facts.hasRequests],
  ['Site Trips', '/settings/trips', Bus, (facts) => hasEstates(facts) || facts.hasTrips],
  ['Overview', '/settings/overview', ChartColumn],
];

/** The specification gives these five their labels and order. They are never folded away. */
const YOUR_SETTINGS: SettingsLink[] = [
  ['Personal Info', '/settings', UserRound],
  ['Password and Security', '/settings/password-security', KeyRound],
  ['Update Photo', '/settings/update-photo', Camera],
  MY_PROPERTIES,
  ['Add Agent', '/settings/add-agent', UserPlus],
];

const FOLDS: LinkGroup[] = [
  [
    'Selling',
    [
      ['Estates', '/settings/estates', Grid2x2, hasEstates],
      ['Sales', '/settings/sales', Handshake, (facts) => hasEstates(facts) || hasSales(facts)],
      PAYMENTS,
      ['Collections', '/settings/collections', HandCoins, hasSales],
      [
        'Realtors',
        '/settings/realtors',
        Megaphone,
        (facts) => isAdmin(facts) && (hasEstates(facts) || facts.hasRealtors),
      ],
      ['Start Selling', '/settings/start-selling', Signpost, (facts) => !hasEstates(facts)],
    ],
  ],
  [
    'Properties and agents',
    [
      ['Import and Export', '/settings/import', ArrowDownUp, isAdmin],
      ['Import', '/settings/import', ArrowDownUp, (facts) => !isAdmin(facts)],
      ['Places', '/settings/places', MapPinned],
      ['Manage Agents', '/settings/agents', Contact],
    ],
  ],
];

const ADMINISTRATORS_FOLDS: LinkGroup[] = [
  [
    'Marketing',
    [
      ['Articles', '/settings/articles', BookOpen],
      ['Meta Catalogue', '/settings/catalogue', Rss],
      ['Alerts', '/settings/alerts', BellRing],
      ['Mailings', '/settings/mailings', MailPlus],
      ['Subscribers', '/settings/subscribers', Mails],
    ],
  ],
  [
    'The firm',
    [
      ['Team', '/settings/team', Users],
      ['Site Content', '/settings/site', PencilRuler],
      ['Bank Accounts', '/settings/bank-accounts', Landmark],
    ],
  ],
  [
    'Upkeep',
    [
      ['Personal Data', '/settings/people', ShieldCheck],
      ['Mail', '/settings/mail', AtSign],
      ['Outbox', '/settings/outbox', Send],
      ['Backups', '/settings/backups', DatabaseBackup],
    ],
  ],
];

interface StaffMenu {
  day: SettingsLink[];
  folds: LinkGroup[];
  settings: SettingsLink[];
}

export function staffMenu(facts: MenuFacts): StaffMenu {
  const shown = (links: SettingsLink[]): SettingsLink[] =>
    links.filter(([, , , isShown]) => isShown?.(facts) ?? true);
  const folds = isAdmin(facts) ? [...FOLDS, ...ADMINISTRATORS_FOLDS] : FOLDS;
  return {
    day: shown(YOUR_DAY),
    folds: folds.map(([title, links]) => [title, shown(links)]),
    settings: YOUR_SETTINGS,
  };
}
