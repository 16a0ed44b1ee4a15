import { index, route, type RouteConfig } from '@react-router/dev/routes';

export default [
  index('routes/public/home.tsx'),
  route('about', 'routes/public/about.tsx'),
  route('faqs', 'routes/public/faqs.tsx'),
  route('privacy', 'routes/public/privacy.tsx'),
  route('properties', 'routes/public/properties.tsx'),
  route('properties/:propertyId', 'routes/public/property.tsx'),
  route('agents', 'routes/public/agents.tsx'),
  route('agents/:agentId', 'routes/public/agent.tsx'),
  route('contact', 'routes/public/contact.tsx'),
  route('newsletter/confirm', 'routes/newsletter/confirm.tsx'),
  route('newsletter/unsubscribe', 'routes/newsletter/unsubscribe.tsx'),

  route('properties/new', 'routes/listings/new.tsx'),
  route('properties/edit/:propertyId', 'routes/listings/edit.tsx'),

  route('setup', 'routes/auth/setup.tsx'),
  route('login', 'routes/auth/login.tsx'),
  route('logout', 'routes/auth/logout.tsx'),
  route('register', 'routes/auth/register.tsx'),
  route('invitation', 'routes/auth/invitation.tsx'),
  route('forgot-password', 'routes/auth/forgot-password.tsx'),
  route('reset-password', 'routes/auth/reset-password.tsx'),

  route('settings', 'routes/settings/layout.tsx', [
    index('routes/settings/personal-info.tsx'),
    route('update-photo', 'routes/settings/update-photo.tsx'),
    route('add-agent', 'routes/settings/add-agent.tsx'),
    route('agents', 'routes/settings/agents.tsx'),
    route('agents/:agentId', 'routes/settings/edit-agent.tsx'),
    route('password-security', 'routes/settings/password-security.tsx'),
    route('team', 'routes/settings/team.tsx'),
    route('my-properties', 'routes/settings/my-properties.tsx'),
    route('my-properties/deleted', 'routes/settings/deleted-properties.tsx'),
    route('my-properties/:propertyId/history', 'routes/settings/property-history.tsx'),
    route('site', 'routes/settings/site.tsx'),
    route('site/:section', 'routes/settings/site-section.tsx'),
    route('inbox', 'routes/settings/inbox.tsx'),
    route('inbox/:inquiryId', 'routes/settings/inquiry.tsx'),
    route('subscribers', 'routes/settings/subscribers.tsx'),
    route('outbox', 'routes/settings/outbox.tsx'),
  ]),
  route('settings/export/:file', 'routes/settings/export.ts'),
  route('settings/subscribers/export', 'routes/settings/subscribers-export.ts'),

  route('*', 'routes/not-found.tsx'),
] satisfies RouteConfig;
