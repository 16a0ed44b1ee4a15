import { list, section, text } from './settings.server.ts';

const group = 'Other pages';

export const faqs = section({
  title: 'FAQs',
  summary: 'The questions that customers ask most.',
  group,
  page: '/faqs',
  settings: {
    entries: list(
      'Questions',
      {
        noun: 'question',
        max: 100,
        entry: { question: text('Question', 300), answer: text('Answer', 4000, '', { rows: 5 }) },
      },
      [
        {
          question: 'How do I arrange to see a property?',
          answer:
            'Open the property’s page and contact its agent, or write to us from the Contact page. Tell us which property it is and when you are free. Always see a property, or send someone you trust, before you pay for it.',
        },
        {
          question: 'Which documents should I check before I buy?',
          answer:
            'Ask for the title, such as a Certificate of Occupancy or a deed of assignment with the Governor’s Consent, and for the survey plan. For a building, ask for the approved plan too.\n\nHave a lawyer search the title at the state’s land registry before any money changes hands.',
        },
        {
          question: 'What will I pay besides the price or the rent?',
          answer:
            'Buyers usually pay agency and legal fees, and the cost of registering the title. Tenants usually pay agency and legal fees and a caution deposit, and in some buildings a service charge. The amounts differ from one property to the next, so ask for the full total in writing.',
        },
        {
          question: 'Can I buy or rent while I live abroad?',
          answer:
            'Yes. Ask to see the property on a video call, have your own lawyer check the papers, and confirm the account details with our office before you send money.',
        },
      ],
    ),
  },
});

export const privacy = section({
  title: 'Privacy notice',
  summary: 'What you do with visitors’ details.',
  group,
  page: '/privacy',
  settings: {
    intro: text(
      'Introduction',
      2000,
      'What we learn about you when you use this site, why we keep it, and what you can ask of us.',
      { rows: 3 },
    ),
    parts: list(
      'Parts',
      {
        noun: 'part',
        max: 40,
        hint: 'The default describes what this site does. Check it against how your company works.',
        entry: { title: text('Heading', 150), text: text('Text', 10_000, '', { rows: 6 }) },
      },
      [
        {
          title: 'What we collect',
          text: 'You can browse without telling us who you are. When you send an inquiry, we keep what you enter: your name, how to reach you and your message. If you call us or visit, we may note the same. When you book an inspection, we also keep its time and your time zone. When you tell us what you need, we also keep your search. When you offer us a property, we keep its details and your photos, without the position that a phone records in them. Our staff add notes as they help you.\n\nWhen you join the newsletter or ask for an alert, we keep your email address and a record of your consent. For the newsletter, we also keep which mailings we sent you. For an alert, we also keep your search and which properties we have told you of.\n\nOur server also sees your network address, and uses it to limit spam and abuse.',
        },
        {
          title: 'How we use it',
          text: 'We use an inquiry or a booking to answer you and to arrange your inspection, and our staff and the property’s agent can read it. We send the newsletter and alerts only to people who ask for them and confirm by email. Each has a link that ends it.',
        },
        {
          title: 'How long we keep it',
          text: 'We keep an inquiry or a booking while we are working on it, and delete it with its notes 24 months after we close it. Messages set aside as spam are deleted after 90 days.',
        },
        {
          title: 'If a realtor brought you',
          text: 'If you came by a realtor’s link, or a realtor gave us your details with your agreement, we note who it was. They can see your name, the last four digits of your number, what you asked about, how far things have gone and when your inspection is. If you buy, they see the plots, how much you have paid for the land, and whether a payment is late. They do not see your messages, address or ID.',
        },
        {
          title: 'If you buy from us',
          text: 'We keep your name, address, next of kin and ID, with each payment, its proof and its receipt. These are financial records, so we keep them even if you ask us to delete your other details. Whoever has a receipt’s code can check its amount, date and estate, and sees only part of your name.',
        },
        {
          title: 'Counting visits',
          text: 'We count how often each property is viewed, how often its Call and WhatsApp buttons are tapped, and which searches find nothing. We keep only totals. This uses no cookie and no other company.',
        },
        {
          title: 'Cookies',
          text: 'This site sets no advertising cookies, and none that follow you to other sites.\n\nIf you arrive by a realtor’s link, a cookie named “ref” holds that realtor’s code for 30 days, so that we can credit them if you write to us. If you arrive by one of our flyers, mailings or adverts, or read one of our articles, a cookie named “via” holds its name for 30 days. It does not identify you, and no other company reads it. If you then write to us, we keep that name with your inquiry, to learn which of them are useful.\n\nIf you save properties to a shortlist, a cookie on your device holds their numbers, and we keep no copy. Your device also keeps a page of those and of the last ten that you opened, to show when you have no connection. If you choose to see prices in another currency, a cookie remembers which for a year.\n\nOther cookies keep staff signed in and recognise a browser they have signed in from. One more briefly carries a message such as “Sent Successfully” to the next page.',
        },
        {
          title: 'Maps',
          text: 'A map loads only when you ask for it. Its pictures, called tiles, come from the map provider named in its corner, which then sees your network address, the area you look at and the name of this site.',
        },
        {
          title: 'Other sites',
          text: 'Links to WhatsApp, to Google Maps and to social networks take you to services that have privacy notices of their own.',
        },
        {
          title: 'Your rights',
          text: 'Under the Nigeria Data Protection Act 2023, you may ask to see, correct or delete what we hold about you, and may withdraw your consent. Contact us to do so. You may also complain to the Nigeria Data Protection Commission.',
        },
      ],
    ),
  },
});
