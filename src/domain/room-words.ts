/** Sources of patterns for what follows a count of rooms. Searches and adverts share them. */
export const ROOM_WORDS = {
  bedrooms:
    'be?d{1,2} ?r{1,2}(?:o{1,3}m{1,2}(?:ed)?|m)s?|bedr|bed ?ro{1,2}ns?|beds?|bdr?s?|b/?rm?s?|bhk|berooms?|bedoorms?',
  bathrooms: 'bath ?rooms?|baths?|bthrms?',
  toilets: 'toilets?|wcs?',
};
