// The fee names that stand before or after a figure: "Agency, legal and caution", "waste levy".
import type { FeeKind } from '../money/costs.ts';
import { FEE, feeKinds } from '../money/fee-names.ts';
import { WITH_FEES } from './roles.ts';

export interface FeeLabel {
  /** As the advert writes it, in lower case. */
  words: string;
  /** Each fee that it names. */
  fees: { kind: FeeKind; words: string }[];
}

/** Things that a home has, and that are fees only when a figure follows them directly. */
export const UPKEEP =
  'security|waste(?: disposal| management)?|refuse|lawma|sanitation|cleaning|cleaner|gate ?man|water|light|electricity|power|energy|diesel|generator|m(?:ain)?t[ae]i?n[ae]nce|management|utilit(?:y|ies)|facility|estate|infrastructure|electrification|allocation|(?:prepaid )?meter|corner ?piece';
const CHARGE = 'fees?|charges?|lev(?:y|ies)|dues?|bills?';
/** A word before "fee" that does not name it. */
const NO_NAME =
  'an?|the|and|no|of|with|plus|is|all|total|rent|price|annum|year|month|each|net|only|for|in|refundable';
const OTHER = String.raw`vat|others|sundry|sundries|miscellaneous|(?:${UPKEEP}) (?:deposits?|${CHARGE})|(?!(?:${NO_NAME}) )[a-z]{3,20} (?:${CHARGE})`;
const NAME = String.raw`(?:(?:(?:non[ -]?)?refundable|annual|yearly|monthly|quarterly|weekly|daily|tenancy|estate|registered|provisional|one[ -]off) )?(?:${FEE}|${OTHER})(?: (?:${CHARGE}|deposits?|refundable)){0,3}\b`;
const SEPARATOR = '(?:,? (?:and|n|x|with) | ?[&/+,] ?)';
const LIST = `(?:(?:${UPKEEP}) ?(?:and|&|/) ?(?=${UPKEEP}))?${NAME}(?:(?:${SEPARATOR}| (?=legal|agen|comm|caution))${NAME}){0,5}`;
const UPKEEP_LIST = `(?:${UPKEEP})(?: ?(?:and|&|/) ?(?:${UPKEEP})){0,3}`;
const BRACKET = String.raw` ?\([a-z\d /-]{1,40}\)`;
const COSTS = ' (?:(?:which )?is|will be|(?:an? deposit )?of|are|at|just|only)';
const COVERS =
  ' (?:incl|cover)[a-z]{0,6} [a-z &]{1,30}?| for (?:(?!rent|price|total|asking)[a-z ,&/]){1,50}:';
const HOW_OFTEN = String.raw` (?:(?:per|for the|for a|for one) \w{1,9}|monthly|quarterly|yearly|1 ?y(?:ea)?r)`;
/** What may stand between a fee's name and its figure. */
const LINK = `(?:${BRACKET}|${COSTS}|${COVERS}|${HOW_OFTEN}|,? all| each|[ :;=@('’.-]){0,6}$`;

const BEFORE = new RegExp(String.raw`\b(${LIST})${LINK}`);
const UPKEEP_BEFORE = new RegExp(
  String.raw`(?:^|[,(+] ?|^\.? (?:and )?)((?:(?:month|quarter|week|dai)ly )?(?:estate |internal |street |compound )?${UPKEEP_LIST})${LINK}`,
);
const AFTER = new RegExp(
  String.raw`^ ?\(?(?:each )?(?:for |as )?(?:the )?(${LIST}|(?<=for )${UPKEEP_LIST})\b(?! (?:is |are )?(?:may|appl|incl|tb[ad]|nil|not|to be))`,
);
const EACH_NAME = new RegExp(String.raw`\b${NAME}`, 'g');

/** What is left of a template whose figure was never filled in. */
export const EMPTY_LABEL = new RegExp(
  String.raw`^(?:price|rent|total(?: package)?|(?!survey|deed|serviced?$)${FEE}|[a-z/& ]{3,20} (?:deposit|fee|levy)(?=:))[ :;.-]{0,3}(?:per (?:annum|month)|monthly)?$`,
  'i',
);

function toLabel(words: string): FeeLabel {
  const fees = (words.match(EACH_NAME) ?? [words]).flatMap((name) => {
    const kinds = feeKinds(name);
    return (kinds.length > 0 ? kinds : (['other'] as const)).map((kind) => ({ kind, words: name }));
  });
  // "Caution and damages" is one fee.
  const isFirst = (kind: FeeKind, at: number): boolean => fees.findIndex((fee) => fee.kind === kind) === at;
  return { words, fees: fees.filter(({ kind }, at) => kind === 'other' || isFirst(kind, at)) };
}

/** The label of `figure` that `text` ends with, and where it starts. */
export function feeLabelBefore(text: string, figure: string): (FeeLabel & { at: number }) | undefined {
  // What the price includes is not on the list that follows it.
  const found =
    BEFORE.exec(
      text.replace(/\b(?:inclusive of|including) [a-z &]{1,40},/, (words) => ' '.repeat(words.length)),
    ) ?? UPKEEP_BEFORE.exec(text);
  // In "with survey and deed, agency 5%" the documents are not on the list.
  const words = found?.[1]?.replace(/^(?:survey|deed|registered)[^,]*, ?(?=agen|legal|comm)/, '');
  if (!found || !words) return undefined;
  const at = text.indexOf(words, found.index);
  const lead = text.slice(0, at);
  const label = toLabel(words);
  // "Land with survey and deed 5m" names documents, and "no agency fee 2m" no fee.
  const isDocument =
    label.fees.every(({ kind }) => kind === 'survey' || kind === 'deed') &&
    !words.includes('fee') &&
    /[a-z]{3}/.test(
      lead
        .split(',')
        .at(-1)
        ?.replace(/\b(?:per \w+|each|and)\b/g, '') ?? '',
    );
  const isMention =
    /\b(?:no|zero|without|including|inclusive of) $/.test(lead) ||
    (lead.endsWith('excluding ') && !/ of $/.test(text));
  const isWithRent = !figure.endsWith('%') && WITH_FEES.test(lead.slice(-18) + words);
  return isDocument || isMention || isWithRent ? undefined : { ...label, at };
}

/** The label that `text` starts with, and where it ends. */
export function feeLabelAfter(text: string): (FeeLabel & { to: number }) | undefined {
  const found = AFTER.exec(text);
  return found?.[1] ? { ...toLabel(found[1]), to: found[0].length } : undefined;
}
