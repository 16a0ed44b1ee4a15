// Contacts, names, codes and talk between agents. What these lists miss is still held back if it has a figure,
// or if it says nothing of the property: see on-topic.ts.
import { FEE } from '../money/fee-names.ts';
import { readAddress } from '../places/address.ts';
import type { Stretch } from '../sentence/clue.ts';
import { readSentence } from '../sentence/sentence.ts';
import { merged, stretchOf } from '../sentence/stretches.ts';
import { lowered } from './clean.ts';
import { figuresIn } from './figures.ts';
import { isEveryday } from './vocabulary.ts';

const PHONE = String.raw`(?<![\d₦#$]|\d,)(?:\(?\+\d(?:[ ().-]{0,2}\d){8,14}|(?:234[ -]?0?|\(?[0o])[789][01o](?:[ ).-]{0,2}[\dox*]){8}|0[12](?:[ -]?\d){7,9}|[789][01]\d{8})(?!\d)`;
const LINK = String.raw`(?<!\S)\S{1,64}@[a-z\d-]{1,60}\.[a-z]{2}|https?://|www\.|wa\.me|(?<!\S)\S{1,60}\.(?:com|ng)\b`;
const SERIOUS_ONLY = String.raw`serious (?:[ei]nquir\w+|(?:buyer|client)s? only)|(?:only|for) serious (?:buyer|client)s?`;
const FOR_MORE = String.raw`(?<!(?:available|open|ready) )for (?:more |further )?(?:inspections?|enquir\w*|inquir\w*|info\w*|details|viewings?)`;
const CALL =
  'call(?! (?:it |this |your )?(?:home|own)|[ -](?:to[ -])?access)|contact(?! sensor)|tel|(?<!door |video )phone|ask for';
const WRITE =
  'dm|chat|(?:message|text|reach|e-?mail) (?:us|me)|send (?:us |me )?an? (?:message|mail|e-?mail|text|dm)';
const NETWORK = 'whats ?app|instagram|facebook|linkedin|youtube|tiktok';
const INVITATION = `(?<=^)[ei]nquir(?:y|ies)|${SERIOUS_ONLY}|${FOR_MORE}|(?:(?:please|pls|kindly) )?(?:${CALL}|${WRITE}|${NETWORK})`;
/** "@samplehomes", but not "@sample street". */
const HANDLE = String.raw`(?<!\S)@[a-z][\w.]{2,30}(?![\w.]|(?: [a-z]{1,20})? (?:street|st|str|road|rd|estate|close|avenue)\b)`;
const OWNER = String.raw`(?:the )?(?:owner|land? ?lord|landlady|seller|vendor|oga|caretaker|principal)`;
const TALK = {
  coBroking: String.raw`co[ -]?(?:broke|agen)\w*|sharing (?:formula|ratio)|(?:shar\w+|split) (?:is )?\d\d|50[/:]50|60[/:]40|mark[ -]?up|add your`,
  toOtherAgents: String.raw`(?:no|other|fellow|dear) agents?(?! fee)|agents? (?:get|take|only|to|should)s?|colleagues`,
  agentsShare: String.raw`(?:my|our|your|agents?['’]?s?(?! comm)) (?:own )?(?:cut|side|share|(?<=(?:my|our) )fee|commission|percentage|margin)`,
  sideFees: String.raw`(?:inspection|viewing|finder['’]?s?|facilitat[\w'’]{1,6}|referral|consultation|mobili[sz]ation|registration|form) fees?|kick ?back`,
  ofTheOwner: String.raw`net to|(?:to|for) ${OWNER}(?! occup)|owned by|belongs to|${OWNER}(?:['’]s?|s)? ?(?::|-|name|number|phone|price|net|last|asking|is (?!not |around|resid|liv)|will|can|may|wants?|needs?|says?|said|accepts?|takes?|collects?|has|insists?|ready|willing)`,
  bargainingAndSecrets: String.raw`(?:will|can|may|willing to|ready to) (?:accept|close at|go down|come down)|last price|bottom price|confidential|between us|(?:do not|don['’]?t) (?:post|share|publish|tell|disclose|forward)`,
  codesAndKeys: String.raw`(?:gate|access|door|entry|estate|lock ?box|alarm) (?:code|pin)(?= ?(?:[:=-]|is\b|\w{0,9}\d))|(?:code|pin)(?= ?(?:[:=-]|is )? ?\w{0,9}\d)|pass ?(?:word|code)|keys? (?:is |are )?(?:with|under|at)`,
  accounts: String.raw`(?:account|acct?|a/c)\.? ?(?:name|number|no\b|details|:|(?=\d{6}))|bank ?(?::|name|details)|pay (?:in)?to|bvn`,
  titledName: String.raw`(?<!(?:location|address): |\b(?:off|along|on|at) )(?:mr|mrs|chief|alhaji|alhaja|hajia|barr(?:ister)?|engr|dr|pastor|madam|otunba|mallam)\.? (?!(?:[a-z'’.-]{1,20} ){0,4}(?:street|st|road|rd|close|avenue|ave|crescent|way|drive|estate|lane|layout|off|gra)\b|biggs)[a-z]+`,
  signature: String.raw`(?<=^)(?:(?:our |head )?office address|(?:our|(?:corporate )?head|branch) office|rc(?=[:. ]{0,3}\d{5})|(?:agent|realtor|broker|name) ?:(?! ?[₦#n]?\d{1,3}[%k,])|forwarded from|marketed by|listed by)`,
};
/** Talk about people. A false alarm costs an advert one tap, but would fill a sheet's report with notes. */
const GOSSIP = {
  relatives: String.raw`he|she|him|his(?! (?:and|&|n) her)|her(?<!his (?:and|&|n) her|has her)|wife|husband|brothers?|sisters?|uncle|siblings|in-laws?`,
  kin: String.raw`(?:the|my|our|their|whose|(?:eld|young)(?:est|er)|late) (?:(?:first|last|old|late) )?(?:sons?|daughters?|father|mother(?! ?(?:and|&))|mum|dad|papa|mama|aunt[a-z]{0,2}|cousins?|nephews?|nieces?|heirs?|relatives?|relations?|friends?|partners?|boss|guy|man|woman|lady|boys(?!['’]? ?q)|chairman|baale(?!(?:['’]s)? palace)|elders?)(?! (?:made|cave|of taste))|(?<!(?:class|single|for|for a) )guys?|fam|pikin|next of kin|inherit\w+|executors?`,
  goBetweens: String.raw`(?:the|an?|another|other|that|my) (?:other )?(?:agents?|realtors?|brokers?|middle ?m[ae]n)(?! ?(?:fee|comm|and|&|/))|ask (?:of|after)|mention (?:my|me|our)|(?:say|tell them) (?:that )?(?:you|i)|(?:deal|speak|talk|negotiate) (?:directly |only )?(?:with|to) (?:the|me|us|my|our|them)`,
  greetings: String.raw`(?<=^)good (?:morning|afternoon|evening|day)|happy (?:new|sunday|weekend|easter|sallah)|(?:love|regards|greetings) from|god bless|compliments of`,
  dealing: String.raw`(?:offers?|buyers?|cheque) (?:is |are |has |have )?(?:already|on the table|on ground|came|pending)|on the table|(?:room|space) (?:to|for) (?:play(?= with)|bargain|haggl|push|move on|manoeuv)\w*|(?:price|figure|rent|amount) (?:is |was |can |could |will |may )(?:be |still |a bit |too )?(?:inflated|padded|loaded|drop|come down|go down|bend|shift|beaten)\w*|(?:real|true|actual) figure|low ?ball\w*|counter[ -]?offer|small (?:thing|something)|something (?:for|on top)|settle (?:the|them|me|us)|under the table|bribe\w*|for your trouble`,
  reasonsForSelling: String.raw`(?:sell(?:ing)?|sale|sold|leaving|letting go) (?:is )?(?:it |this |off )?(?:because|due to|so as|to (?:pay|raise|fund|settle|clear|offset|finance|cover))|(?:needs?|wants?|has|forced) to (?:sell (?:fast|quick\w*|urgent\w*|before|off)|travel|raise|leave|offload)|(?:school|hospital|medical) (?:fees|bills?)|(?<!(?:no|any|from|of) (?:outstanding )?)debts?|creditors?|bankrupt\w*|(?:used|pledged) as collateral|amcon|efcc|burial|funeral|(?:for|needs?) surgery|(?:moving|moved|travel\w+|going) (?:abroad|overseas)|(?:leaving|left) the country|retiring|relocation`,
  instructions: String.raw`keep (?:quiet|mum|silent)|(?:say nothing|be silent|be quiet) (?:about|on|of)|(?:do not|don['’]?t|never|avoid) (?:ever )?(?:mention|reveal|show|say|let (?:the|any)|discuss|quote|advertis|broadcast|circulat|repost|talk)\w*|no (?:mention|talk|repost|broadcast)\w*|(?:share|send|show|forward|post|give) (?:it |this )?only (?:with|to)|(?:make sure|ensure) (?:that )?(?:you (?:collect|get|add|tell|do)|the (?:client|buyer))|(?:tell|warn|remind|screen|vet|bring|push|convince) (?:the |any |all |every )?(?:clients?|buyers?|tenants?|them|prospects?)|play down|discreet(?= please|ly)|off (?:the )?record|trusted (?:people|clients?|agents?)`,
  // A pitch gives orders too, but with other verbs: "enjoy", "book", "move in".
  orders: String.raw`(?<=^)(?:(?:please|pls|kindly|abeg|just|always) )?(?:avoid|collect|crop|hide|delete|remove|tell|warn|pretend|ignore|quote|(?:show|use|post|send) (?:the|only|them|my|our)|take (?:the )?(?:clients?|buyers?|them|people))|(?:when|before|if) you (?:post|share|advertise|show)|be careful`,
  stakes: String.raw`(?:is|are) (?:ours|mine)|for (?:the )?agents|cash buyers?|(?:priced|bid for) it|quietly(?! [a-z])|tired of (?:the )?tenants?|hence the (?:sale|price)`,
  owner: String.raw`(?<=^|the |, )${OWNER}s?(?! (?:does ?n|not |is ?n|lives? in|stays? in|resid|occup|free|of ))`,
  hardship: String.raw`desperate|divorc\w+|deceased|widow\w*|passed away|japa|needs? (?:the )?(?:money|cash)|owing|owes|indebted|evict\w*`,
  disputes: String.raw`(?:in )?(?:court|family|legal) (?:case|dispute|issue|tussle)(?<!(?:no|any|from|of) [a-z]{1,9} [a-z]{1,9})|bank loan|foreclos\w+|(?<!(?:no|any|from|of) )(?:litigation|demolition)|relocating|quarrel\w*`,
  history: String.raw`(?:previous|former|last) (?:occupant|tenant|buyer)s?|reason for (?:the )?s[ae]l\w+|fell through|(?<!(?:no|any|from|of|or) )area boys`,
  haggling: String.raw`to bargain|push for|bidding|tell (?:the )?(?:security|guard|gateman)`,
  tribeOrFaith: String.raw`(?:no|only) (?:igbo|yoruba|hausa|muslim|christian)s?|(?:igbo|yoruba|hausa|muslim|christian)s? (?:only|preferred|tenant|client)|tribes?`,
  touting: String.raw`(?:bring )?(?:my|your) clients?|(?:i|we) (?:also |still )?have (?:an)?(?:other|more|similar)|follow us|patroni[sz]e us`,
  otherStock: String.raw`(?:other|more|similar)(?: [a-z]{3,10})? (?:properties|apartments|houses|options|listings) (?:are )?(?:also )?available`,
  firm: String.raw`ltd|(?:powered|brought to you) by|your trusted \w+`,
  source: String.raw`not for (?:post|public|social|online)\w*|off[ -]market|keep (?:it|this) \w+|(?:sent|posted|brief|courtesy) (?:by|from|of)|visit (?:us|our)`,
};
/** On a letting, a plain commission is the tenant's agency fee. */
const COMMISSION = String.raw`(?<!agency |(?:agreement|legal) ?(?:and|&|/|\+) ?)comm(?:iss?ion)?\b(?! ?(?:and|&|/|\+) ?(?:agreement|legal))`;
const starts = (talk: string[]): RegExp =>
  new RegExp(
    String.raw`${PHONE}|${LINK}|\b(?:${[INVITATION, ...talk].join('|')})(?:(?<![a-z])|(?![a-z]))|${HANDLE}`,
    'g',
  );
const byDeal = (talk: string[]): Record<'letting' | 'sale', RegExp> => ({
  letting: starts(talk),
  sale: starts([...talk, COMMISSION]),
});
const STARTS = { plain: byDeal(Object.values(TALK)), wary: byDeal(Object.values({ ...TALK, ...GOSSIP })) };

/** Says who the agent is, or how they came by the property. The words around it are about the property itself. */
const TAG =
  /\b(?:(?:very |only |100% |semi[ -])?direct(?:ly)? (?:brief|mandate|(?:and serious )?(?:buyer|client)s?(?: only)?|(?:to|from) (?:the )?(?:owner(?:\/landlord)?|landlord|developer|source|mandate|lawyer|family))|(?:my|our|sole|exclusive) (?:direct )?(?:brief|mandate)|mandate(?! (?:market|estate|road|street|area))|no chains?|semi[ -](?:direct(?: letting)?|brief)|[a-z]{3,30}(?:properties|realty|realtors))\b/g;
const PUBLIC_LABEL = new RegExp(
  String.raw`\b(?:(?:rent|price|asking|(?:going|selling) (?:for|at)|total(?: package)?|(?!agents?\b|comm?\b)${FEE}(?: ?(?:and|&) ?${FEE})?)(?: is)?[ :=-]{0,3}[₦#$n]?\d|(?:location|title|size|features) ?:)`,
);
const HAS_OWN_FIGURE =
  /he$|him|owner|lord|lady|seller|vendor|oga|principal|net|price|accept|close|down|cut|side|share|comm|fee|mark|add/;
/** A handle is one word, so "@sample annex, Sangotedo" is read to its second part. */
const HANDLE_OR_ADDRESS = /^@[a-z]+ [a-z]+, ?[a-z ]+$|^[^,]*/;
/** How far back, and how far on, a sentence is searched for the property's own words. */
const REACH = 200;

/** Whether lower-case text has a fact that the readers know. */
export function describes(text: string): boolean {
  return (
    /\d ?(?:sq|toilet|x ?\d|t\b)/.test(text) ||
    readSentence(text, []).clues.some(({ kind }) => kind !== 'price')
  );
}

/** Talk names the property too: "selling the house to settle a debt". */
const THE_PROPERTY = /\b(?:selling )?(?:the|this) (?:house|land|plot|flat|duplex|apartment|building)\b/g;

/** Talk starts with its clause, unless that has already said something of the property. */
function talkStart(text: string, floor: number, at: number): number {
  const from = Math.max(floor, at - REACH);
  const lead =
    text
      .slice(from, at)
      .split(/,(?!\d)|[(;]| - /)
      .at(-1) ?? '';
  const figure = figuresIn(lead).at(-1);
  const isLabelled = figure && PUBLIC_LABEL.test(lead.slice(Math.max(0, figure.start - 25), figure.end));
  // "5% commission" and "330m net to owner" start at their figure.
  const ownsFigure =
    figure &&
    !isLabelled &&
    /^ ?(?:is )?$/.test(lead.slice(figure.end)) &&
    /^(?:comm|net|to |for (?:the )?[ols]|my|our|insp|find|ref|fac)/.test(text.slice(at, at + 12));
  const kept = ownsFigure ? lead.slice(0, figure.start) : lead;
  const isPublic =
    describes(kept.replace(THE_PROPERTY, '')) ||
    PUBLIC_LABEL.test(kept) ||
    (figure?.start === 0 && !ownsFigure);
  return at - lead.length + (isPublic ? kept.length : 0);
}

/** Talk runs on until the advert plainly returns to the property. */
function talkEnd(text: string, at: number, found: string): number {
  const rest = text.slice(at + found.length, at + found.length + REACH);
  // The first figure is the talk's own, whatever its label: "owner's last price 320m".
  const own = HAS_OWN_FIGURE.test(found)
    ? rest.search(/[\d,]|(?<=(?:only|client|tenant|couple)s? )rent\b/)
    : 0;
  const label = own < 0 ? -1 : rest.slice(own).search(PUBLIC_LABEL);
  const clause = [...rest.matchAll(/[,)] ?(?=([^,]+))/g)].find(
    ({ 1: words = '', index }) =>
      !/\d,\d/.test(rest.slice(index - 1, index + 2)) &&
      /\b(?:\d ?bed|flat|duplex|bungalow|land|to let|for sale|for rent|c of o|\d+ ?sqm)/.test(words) &&
      figuresIn(words).length === 0,
  );
  const asked = rest.search(/(?<=, )[₦#$n]?\d[\d,.]{0,15} ?(?:[mk]|million)? (?:asking|per annum|yearly)/);
  const ends = [asked < 0 ? [] : asked, label < 0 ? [] : own + label, clause ? clause.index + 1 : []].flat();
  return ends.length > 0 ? at + found.length + Math.min(...ends) : text.length;
}

/** The parts of a sentence that visitors must not read, in order. */
export function privateSpans(sentence: string, isLetting: boolean, { wary = false } = {}): Stretch[] {
  const whole = lowered(sentence);
  const tags = [...whole.matchAll(TAG)].map(stretchOf);
  const text = whole.replace(TAG, (tag) => ';'.repeat(tag.length));
  const talk: Stretch[] = [];
  for (const { 0: found, index } of text.matchAll(
    STARTS[wary ? 'wary' : 'plain'][isLetting ? 'letting' : 'sale'],
  )) {
    const floor = talk.at(-1)?.end ?? 0;
    const isPlace =
      found.startsWith('@') &&
      (readAddress(HANDLE_OR_ADDRESS.exec(text.slice(index, index + 40))?.[0] ?? '') ??
        (/^@n\d/.test(found) || isEveryday(found.slice(1))));
    if (index >= floor && !isPlace)
      talk.push({ start: talkStart(text, floor, index), end: talkEnd(text, index, found) });
  }
  return merged([...tags, ...talk]);
}
