// The words that may be published without a second look. One that is missing costs a tap, and gives nothing away.
import { slipIn } from '../../lib/slips.ts';
import { isListedPraise } from '../sentence/leftovers.ts';
import { FILLER, wordSet } from '../sentence/text.ts';

/** In the singular. */
const SUBJECTS = wordSet(`
  flat apartment duplex property home house building unit estate land landsize plot acre hectare site development
  location address landmark area environment neighbourhood neighborhood community road street express expressway
  junction busstop stop drive walk minute access proximity view waterfront beach lagoon market mall school hospital
  airport university church mosque room bedroom bathroom bath toilet wc kitchen kitchenette pantry store dining lounge
  parlour parlor living sitting ante finishing sanitary library smoking study cinema laundry hall lobby corridor veranda
  verandah terrace rooftop roof roofing floor flooring ceiling wall window door stair staircase upstair downstair
  elevator lift basement compound garden playground court yard space park carport gate gatehouse fence fenced fencing
  perimeter interlocked interlocking paved tarred landscaping landscaped dry topography tile tiled marble granite pop
  wardrobe closet cabinet shower jacuzzi bathtub tub cubicle sauna spa heater extractor cooker oven microwave burner
  fridge refrigerator washing machine appliance furniture fitting chandelier speaker sound automation automated lock
  intercom alarm camera netflix dstv housekeeping chef game snooker water tank light lighting power electricity solar
  transformer meter nepa phcn diesel gas waste sewage cleaning feature amenity facility detail description overview
  specification size type condition title document receipt survey approval approved allocation acquisition encumbrance
  flood spacious renovated available negotiable tenanted occupied possession price rent payment plan instalment
  installment deposit mortgage fee charge investment investor income residential commercial vacant net couple bachelor
  student pet party guest night pump comprise dinning palour wadrobe convenience gardening avenue crescent landlord
  master security electrical hostel serviced furnished unfurnished factory warehouse storey penthouse creche gardener
  jetty sitout patio deck porch foyer cabinetry countertop worktop island sink freezer dryer blind curtain mirror
  spotlight fan ac dish decoder ps playstation console sofa bedding towel toiletry concierge reception valet jogging
  tennis basketball football squash clubhouse recreation recreational streetlight culvert sewer signage layout corner
  cornerpiece sandfilled reclaimed table buildable freehold leasehold lease tenancy tenure term inspection maintenance
  disposal fumigation extinguisher detector biometric attraction highlight checkin checkout occupancy carcass offplan
  uncompleted decking lintel delivery completion handover balance located situated bq pool gym generator shortlet
  parking refinery seaport audio bulb dishwasher hob hood toaster blender kettle utensil cutlery cookware iron mattress
  bed linen pillow couch chair desk shelf shelve rug carpet cupboard drawer vanity basin tap faucet bidet restroom
  washroom powder anteroom hallway passage attic mezzanine chalet annex gazebo pergola cabana lawn backyard frontage
  driveway walkway pavement kerb courtyard outdoor indoor barbecue bbq grill theatre theater playroom nursery daycare
  clinic salon showroom storehouse storage workshop workstation boardroom canteen cafeteria restaurant supermarket
  outlet retail pitch golf lake marina canal ocean sea shoreline topsoil terrain swamp soil beacon boundary setback
  soakaway septic reservoir overhead burglary burglar cctv surveillance keycard fingerprint doorbell remote switch
  socket battery panel grid voltage cable fibre fiber broadband satellite showmax internet wifi ventilation skylight
  cornice wallpaper cladding railing handrail balustrade parapet pillar column plaster plastered painted screeded tiling
  interlock asphalt motorable trekable roundabout flyover bridge terminal barrack campus polytechnic college stadium
  resort hotel occupant duration upfront renewal conveyance sublease allotment documentation dimension measurement
  zoning density purpose usage wing storeyed housing renovation refurbishment refurbished negotiation negotiated
  infrastructure step stairway stairwell bungalow vicinity environ axis abode dwelling residence edifice premises`);
/** The words of a sales pitch. Gossip uses some too, so one alone proves nothing. Keep out names and bargaining. */
const PITCH = wordSet(`
  comfort comfortable convenience convenient elegance style stylish sophistication serenity tranquility tranquil peace
  privacy safety lifestyle experience enjoy discover explore welcome embrace indulge relax unwind entertain entertaining
  love own live haven oasis retreat gem paradise sanctuary beauty charm class breathtaking irresistible affordable
  suitable conducive airy bright cool natural ventilated ventilation sunset sunrise breeze greenery nature ambience
  atmosphere scenery design layout architecture craftsmanship attention material structure foundation concrete stamped
  glass wood wooden steel aluminium paint painted painting screeding screeded decor interior exterior fixture plumbing
  wiring sensor technology construction delivery delivered completion complete ongoing intact paper free freshly
  personal use return appreciation appreciate value growth growing developing developed fast rapidly profitable
  potential opportunity invest miss hurry grab limited slot move pack pay immediately immediate instant today come
  served first buy buyer selling inspection book booking stay check noon minimum day week weekend month year round daily
  weekly evening morning tenant premise share shared resident neighbour neighbor professional young working worker small
  single children child kid people person expatriate executive corporate cleaner guard gateman uniformed maintenance
  service management restaurant bank supermarket eatery pharmacy cafe club gym play ground business district hub town
  city centre center highway transport transportation bus motorable accessible network coverage easy easily minute
  currently upper standard sit go apply condition subject await cake alert update started work ready fresh sweet owning
  future secure dream place schedule tour luxury exclusive offer promo deal distress urgent quick massive rare chance
  wait late accommodate accommodation capacity car vehicle suit life livable liveable habitable must visit feel sense
  touch blend combine boast provide create ensure deliver give make desire deserve imagine picture photo video request
  demand interested interest serious genuine seeker homeowner entrepreneur company organisation organization institution
  firm startup diplomat individual adult responsible prefer preferable preferred acceptable accepted allow allowed
  permit require required optional include inclusive follow following convert multi multiple various several different
  additional extra general main major popular notable prestigious vibrant lively bustling thriving organized organised
  planned friendly welcoming warm inviting timeless sophisticated refined impressive outstanding remarkable unmatched
  unparalleled unbeatable ultimate utmost maximum optimal high highly low long short wide tall full whole entire total
  real true simple modest moderate reasonable flexible reliable steady stable constant regular adequate sufficient
  abundant plenty enough generous expansive vast open close nearby central strategic direct early latest recent recently
  relatively fairly soon always everyday anytime time moment stress hassle worry noise traffic dust relaxation leisure
  entertainment fun fitness wellness health happy pride prestige status statement signature redefine redefined elevate
  inspire delight attract attractive appeal appealing desirable sought lucrative wealth asset capital yield profit gain
  roi earn smart wise guarantee assured assurance trust legit authentic verify verifiable legal proper necessary
  relevant valid original approve build rise ownership purchase acquire subscribe reserve reservation sale remain
  remaining left few last hot new arrival listing release launch prelaunch introduce present presenting unveil special
  bonus awoof vacation holiday getaway staycation trip travel traveller traveler visitor host gathering event
  celebration birthday shoot breakfast meal cook sleep rest read shop shopping commute drive connect connectivity link
  reach surround surrounding scenic panoramic green lush tree flower air sun sunlight sky skyline light white colour
  color finish detail craft art modern classic minimalist system equipment administrative official mixed form used
  breakdown finger gated`);
const SMALL_WORDS = wordSet(`
  s t c etc note nb don no never like just everything every those who whose will your their as than too so such before
  once twice one two three four five pm am out up made most much many next now yet both here these they each other if
  when while how why whether also even really truly simply very well only still ever again more way thing lot kind into
  through throughout across upon per would could should may been being look six seven eight nine ten first second third`);

const ENDING = /(?:s|es|ed|d|ing|ly|er|est)$/;

function isIn(list: ReadonlySet<string>, word: string): boolean {
  return list.has(word) || list.has(word.replace(/ies$/, 'y').replace(/s$/, ''));
}

const COMPOUND = /^[a-z]{3,9}(?:room|house|yard|light|floor|proof)s?$/;
/** A shorter word that is one slip from ours may as well be a name. */
const LEAST_FOR_A_SLIP = 7;
const LONG_SUBJECTS = [...SUBJECTS].filter(({ length }) => length >= LEAST_FOR_A_SLIP);

const singled = (word: string): string => word.replace(/(.)\1/g, '$1');
/** A doubled letter typed once makes no name: "acess". */
const SINGLED_SUBJECTS = new Set([...SUBJECTS].map(singled).filter(({ length }) => length > 4));

/** Each of these takes a lower-case word. */
export function isSubject(word: string): boolean {
  return (
    isIn(SUBJECTS, word) ||
    COMPOUND.test(word) ||
    SINGLED_SUBJECTS.has(word) ||
    (word.length >= LEAST_FOR_A_SLIP && LONG_SUBJECTS.some((one) => one[0] === word[0] && slipIn(word, one)))
  );
}

export function isPitchWord(word: string): boolean {
  const stem = word.length > 5 ? word.replace(ENDING, '') : word;
  return isIn(PITCH, word) || [word, stem, `${stem}e`].some((one) => isListedPraise(one) || PITCH.has(one));
}

export function isSmallWord(word: string): boolean {
  return FILLER.has(word) || SMALL_WORDS.has(word);
}

/** Whether adverts use a word for something other than a name. */
export function isEveryday(word: string): boolean {
  return isSmallWord(word) || isIn(SUBJECTS, word) || isPitchWord(word);
}

/** Whether a word is spelt as one of ours, and so is no slip. "Pay and parkin" means to move in. */
export function isListed(word: string): boolean {
  return (
    SUBJECTS.has(word) ||
    PITCH.has(word) ||
    /^(?:ensure|prepare|furnishe?s?|securely|quarterly|selling|parkin)$/.test(word)
  );
}
