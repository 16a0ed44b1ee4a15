export interface SamplePlace {
  state: string;
  city: string;
  areas: string[];
  /** Its share of listings. */
  weight: number;
  /** Prices here, as a multiple of those in a mid-sized state capital. */
  level: number;
}

function place(state: string, city: string, weight: number, level: number, areas: string): SamplePlace {
  return { state, city, weight, level, areas: areas.split(', ') };
}

/** Ordered so that the first thirteen reach all eleven states. */
export const SAMPLE_PLACES: readonly SamplePlace[] = [
  place('Lagos', 'Lekki', 26, 3.2, 'Lekki Phase 1, Ikate, Chevron, Osapa, Ikota, Agungi'),
  place('Delta', 'Asaba', 7, 1.1, 'GRA, Okpanam Road, Anwai Road, DBS Road, Summit Road'),
  place('FCT', 'Maitama', 3, 7, 'Maitama Main, Maitama Extension'),
  place('Edo', 'Benin', 5, 0.9, 'GRA, Ugbor, Sapele Road, Airport Road'),
  place('Rivers', 'Port Harcourt', 5, 1.5, 'GRA Phase 2, Trans Amadi, Woji, Eliozu'),
  place('Lagos', 'Ikoyi', 6, 14, 'Old Ikoyi, Parkview, Banana Island, Osborne'),
  place('Enugu', 'Enugu', 3, 1.1, 'Independence Layout, New Haven, Trans Ekulu'),
  place('Oyo', 'Ibadan', 5, 0.9, 'Bodija, Jericho, Oluyole, Akobo'),
  place('Anambra', 'Onitsha', 2, 1, 'GRA, Fegge, Awada'),
  place('FCT', 'Garki', 3, 3.5, 'Garki 2, Area 11'),
  place('Ogun', 'Abeokuta', 2, 0.6, 'Oke-Mosan, Ibara, Laderin'),
  place('Kano', 'Kano', 1.5, 0.9, 'Nassarawa GRA, Bompai, Tarauni'),
  place('Kaduna', 'Kaduna', 1.5, 0.7, 'Barnawa, Malali, Ungwan Rimi'),
  place('Lagos', 'Ikeja', 6, 3, 'Ikeja GRA, Opebi, Allen, Oregun'),
  place('Lagos', 'Ajah', 8, 1.6, 'Sangotedo, Badore, Ogombo'),
  place('Lagos', 'Victoria Island', 4, 6, 'Oniru, Adeola Odeku, Ahmadu Bello Way'),
  place('FCT', 'Gwarimpa', 4, 2.4, 'First Avenue, Third Avenue, Sixth Avenue'),
  place('Lagos', 'Yaba', 3, 1.9, 'Sabo, Alagomeji, Akoka'),
  place('Delta', 'Warri', 1.5, 0.8, 'Effurun, Airport Road'),
  place('FCT', 'Wuse', 3, 4.5, 'Wuse 2, Zone 4, Zone 6'),
  place('Anambra', 'Awka', 1.5, 0.9, 'Ngozika Estate, Ifite'),
  place('Lagos', 'Surulere', 2, 1.8, 'Aguda, Bode Thomas, Ijesha'),
  place('FCT', 'Asokoro', 2, 6, 'Asokoro Main, Asokoro Extension'),
  place('Ogun', 'Ota', 1.5, 0.5, 'Sango, Iyana Iyesi'),
];
