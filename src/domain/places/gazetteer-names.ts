/**
 * By state id. A semicolon ends a city, a colon starts its areas, and "=" adds another name.
 * A "?" marks an area whose name many towns use, so that it never tells the city by itself.
 * The FCT's districts count as cities, as Garki and Wuse do in the filter.
 */
export const PLACE_NAMES: Record<string, string> = {
  lagos: `
    Lekki: Lekki Phase 1 = Lekki 1 = Phase 1 Lekki = Lekki Ph 1 = Lekki Phase One = Lekki Right,
      Lekki Phase 2 = Lekki Phase Two = Lekki 2 = Phase 2 Lekki = Lekki Ph 2,
      Ikate = Ikate Elegushi = Elegushi, Chevron = Chevy View = Northern Foreshore, Osapa = Osapa London, Ikota = Ikota Villa, Agungi, Ologolo, Idado,
      Igbo Efon, Jakande?, Ilasan, Orchid, Victoria Garden City = VGC, Lafiaji?, Nicon Town, Pinnock Beach, Oral Estate,
      Admiralty Way, Freedom Way, Chisco, Marwa = Maruwa, Ikoyi Link Bridge, Cowrie Creek, Lekki County = Lekki County Homes = Megamound;
    Ikeja: Ikeja GRA = GRA Ikeja = Oba Akinjobi, Opebi, Allen = Allen Avenue, Oregun, Alausa, Adeniyi Jones, Ogba, Agidingbi,
      Computer Village, Toyin Street, Onigbongbo, Oba Akran, Awolowo Way?, Awuse, Wemabod, Anifowose, Mangoro,
      Olusosun = Olushosun;
    Victoria Island: Oniru, Eko Atlantic = Eko Atlantic City, Adeola Odeku, Ahmadu Bello Way?, Ligali Ayorinde,
      Ajose Adeogun, Akin Adesola, Kofo Abayomi, Ozumba Mbadiwe, Victoria Island Extension = VI Extension;
    Ikoyi: Old Ikoyi, Banana Island, Parkview, Osborne = Osborne Foreshore, Bourdillon = Bourdilon = Boudilon = Boudillon, Dolphin Estate, Falomo,
      Awolowo Road?, Onikoyi = Mojisola Onikoyi;
    Surulere: Aguda?, Bode Thomas, Ijesha, Ogunlana = Ogunlana Drive, Adeniran Ogunsanya, Ojuelegba, Lawanson, Itire,
      Masha = Marsha, Iponri, Eric Moore, Alaka, Adelabu, Kilo?, Idi Araba, Akerele?, Ikate Surulere, Coker?, Gbaja,
      Randle Avenue = Randle, Shitta, Tejuosho, Costain?, Western Avenue;
    Ajah = Aja: Sangotedo, Badore, Ogombo, Abraham Adesanya, Addo = Ado Road = Ado Ajah, Langbasa, Thomas Estate, Ilaje?, Olokonla,
      Ajiwe, Lekki Scheme 2 = Lekki Scheme II = Lekki Peninsula Scheme 2, Okun Ajah, Lekki Palm City, Oke Ira Nla,
      Lagos Business School = LBS, Crown Estate?, Mobil Road?, Owode?,
      Majek, Alasia?, Canaan Estate?, Royal Garden?, Ogidan;
    Ibeju Lekki = Ibeju: Awoyaya, Abijo, Lakowe, Bogije, Eleko, Eleranigbe = Elerangbe,
      Akodo, Lekki Free Trade Zone = Free Trade Zone, Eputu, Oribanwa, Igando Oloja, Okun Imedu, Ode Omi, Shapati, Imalete, Arapagi,
      Elemoro, Ilamija, Orimedu;
    Yaba: Sabo?, Alagomeji, Akoka, Ebute Metta = Ebute Meta = Ebutte Metta = Ebutta Metta, Adekunle, Jibowu, Onike, Abule Oja, Iwaya, Fadeyi,
      Abule Ijesha, Fola Agoro, Oyingbo, Makoko, Herbert Macaulay?, Morocco?;
    Gbagada = Gbadaga: Ifako?, Soluyi = Sholuyi, Medina, Oworonshoki = Oworo = Oworonsoki, Atunrase, Sawmill?, New Garage?,
      Millennium Estate?, Gbagada Phase 1 = Phase 1 Gbagada, Gbagada Phase 2 = Phase 2 Gbagada = Gbagada Ph 2;
    Maryland: Mende, Anthony = Anthony Village, Shonibare;
    Magodo = Magodo GRA: Magodo Phase 1 = Phase 1 Magodo = Magodo GRA Phase 1,
      Magodo Phase 2 = Phase 2 Magodo = Magodo GRA Phase 2, Shangisha;
    Ojodu = Ojodu Berger: Berger?, Omole = Omole Phase 1 = Omole Phase 2; Ogudu: Ogudu GRA = GRA Ogudu, Ori Oke?;
    Ketu: Alapere, Mile 12, Ikosi;
    Isolo: Ago Palace = Ago Palace Way, Okota, Ajao Estate, Oke Afa; Amuwo Odofin = Amuwo: Festac = Festac Town, Mile 2,
      Satellite Town; Alimosho: Egbeda, Akowonjo, Idimu, Igando, Ikotun, Egbe, Iyana Ipaja, Ipaja, Ayobo, Gowon Estate,
      Baruwa, Abesan, Shasha, Ijegun, Isheri Olofin, Oke Odo, Aboru, Abaranje;
    Lagos Island: Marina?, Obalende, Onikan, Idumota; Shomolu = Somolu: Bariga, Pedro, Palmgrove, Onipanu = Onipan, Obanikoro, Bajulaiye, Ladi Lak;
    Oshodi: Mafoluku, Shogunle;
    Ikorodu: Igbogbo, Ijede, Imota, Agric?, Ebute?, Isawo, Bayeku = Baiyeku, Agunfoye, Odogunyan, Ibeshe, Ipakodo, Eyita,
      Ita Oluwo, Adamo, Gberigbe, Majidun, Ogolonto, Omitoro, Elepe, Ita Maga, Oreyo, Eleshin, Igbo Olomu, Agbede?, Owutu,
      Erunwen = Eruwen, Maya?, Mowo Kekere, Laspotech, Ofin;
    Ojo: Alaba, Okokomaiko, Iba, Ijanikin,
      Igbo Elerin, Ajangbadi; Agege: Dopemu, Oko Oba, Pen Cinema, Orile Agege;
    Ifako-Ijaiye: Ijaiye, Iju = Iju Ishaga, Fagba, Alakuko, Obawole, Ojokoro; Abule Egba: Alagbado, Meiran; Isheri: Isheri North, Olowora, Opic?; Apapa: Apapa GRA,
      Ajegunle; Epe: Ketu Epe, Poka, Odomola, Mojoda, Itoikin, Eredo, Ilara?, Odo Egiri, Alaro City,
      Iraye, Noforija, Temu, Igbonla;
    Badagry: Aradagun, Ajara, Oko Afo; Ilupeju; Mushin: Papa Ajao, Ilasamaja, Idi Oro, Ladipo?; Ojota; Kosofe; Ejigbo; Orile`,
  abuja: `
    Garki: Garki 1, Garki 2 = Garki II, Area 1, Area 2, Area 3, Area 7, Area 8, Area 10, Area 11;
    Wuse: Wuse 2 = Wuse II, Zone 1, Zone 2, Zone 3, Zone 4, Zone 5, Zone 6, Zone 7; Maitama: Maitama Main, Maitama Extension;
    Asokoro: Asokoro Main, Asokoro Extension; Gwarimpa: First Avenue? = 1st Avenue, Third Avenue? = 3rd Avenue,
      Sixth Avenue? = 6th Avenue; Katampe: Katampe Main, Katampe Extension = Katampe Ext; Apo: Apo Resettlement, Apo Legislative Quarters, Apo Dutse;
    Central Business District = CBD = Central Area; Jabi; Jahi; Utako; Wuye; Mabushi; Kado; Guzape; Gudu; Durumi; Life Camp;
    Lokogoma; Lugbe: Sabon Lugbe, River Park?, Trademore; Galadimawa = Galadinmawa; Gaduwa; Kaura: Games Village; Kubwa; Dawaki; Karsana; Karmo; Idu; Dape; Kafe; Dakwo;
    Duboyi; Dakibiyu; Kukwaba; Wumba; Kabusa; Kyami; Mbora = Nbora; Mpape; Dutse; Dei-Dei; Kagini; Bwari; Kuje; Gwagwalada;
    Kwali; Abaji; Zuba; Nyanya; Karu; Jikwoyi = Jukwoyi; Kurudu; Orozo; Karshi; Bunkoro; Kugbo; Pyakasa; Ushafa; Gwagwa; Jiwa; Kuchigoro; Gosa; Sheretti`,
  anambra: `Onitsha: GRA?, Fegge, Awada, Woliwo; Awka: GRA?, Ngozika Estate = Ngozika, Ifite, Agu Awka, Amawbia; Nnewi;
    Ekwulobia; Ihiala; Obosi; Nkpor; Ogidi; Oba; Ozubulu; Agulu; Umunze`,
  rivers: `Port Harcourt = Pitakwa = PHC: GRA?, Old GRA?, New GRA?, GRA Phase 1?, GRA Phase 2?, GRA Phase 3?, Trans Amadi, Woji,
      Eliozu, Peter Odili = Odili Road, Ada George, D-Line, Diobu, Rumuola, Rumuokoro, Rumuodara, Rumuigbo, Rumuibekwe,
      Rumuomasi, Rumuokwuta, Elelenwo, Eneka, Choba, Mgbuoba, Rukpokwu, Abuloma, Borokiri, Stadium Road?, Airport Road?,
      Rumuodomaya, Rumuekini, Rumuagholu, Alakahia, Ozuoba, Rumuahalu, Rumuokwurusi = Rumukrushi, Rumuolumeni, Rumuepirikom,
      Rumuogba, Rumuosi, Rumuduru = Rumunduru, Nkpolu, Eliogbolo, Elimgbu, Elekahia, Ogbogoro, Iwofe, Mgbuosimini, Oroazi,
      Eagle Island, Sars Road, NTA Road?, Tombia?, Golf Estate?, Shell Cooperative, Obiri Ikwerre, Atali, Akpajo,
      Rumuokwachi, Ogbunabali, Amadi Flats;
    Bonny = Bonny Island; Eleme; Omoku; Oyigbo; Obio-Akpor; Ikwerre; Igwuruta; Ahoada; Okrika; Bori; Onne`,
  ogun: `Abeokuta: Oke-Mosan, Ibara, Laderin, Adigbe, Obantoko, Kuto, Idi Aba, Olomore, Kemta, Asero, Oke Ilewo,
      Ita Oshin, Oke Lantoro, Elega, Lafenwa, Kobape,
      Obada, Gbokoniyi, Onikolobo, Panseke; Ota = Ado-Odo Ota = Otta: Sango?, Iyana Iyesi, Atan Ota, Ilogbo?; Ijebu-Ode;
    Sagamu; Ilaro; Mowe; Ofada; Ibafo; Arepo; Magboro; Simawa = Shimawa; Agbara; Ifo; Ijoko; Ogijo; Akute; Ewekoro; Ago-Iwoye;
    Ijebu-Igbo; Ikenne; Obafemi Owode; Warewa; Igbesa; Itori; Imeko; Alagbole; Ajuwon; Lambe; Iperu`,
  enugu: `Enugu: GRA?, Independence Layout, New Haven, Trans Ekulu, Achara Layout, Uwani, Ogui, Abakpa = Abakpa Nike, Emene,
      Thinkers Corner, Coal Camp, Centenary City?, Golf Estate?, Maryland?, Agbani Road; Nsukka; Agbani; Oji River; Udi; Awgu`,
  oyo: `Ibadan: Bodija = New Bodija = Old Bodija, Jericho, Oluyole, Akobo, Agodi, Iyaganku, Ring Road? = Ring Rd, Challenge?,
      Dugbe, Mokola, Samonda, Ojoo, Moniya, Apata, Eleyele, Ologuneru, Idi Ishin, Alalubosa, Ikolaba, Basorun = Bashorun,
      Akala Express, Elebu, Iwo Road, Alakia, Agbowo, Onireke, Sango?, Akinyele, Egbeda?,
      Oke Ado, Odo Ona, Olodo, Ajibode, Felele, Molete, Oluyole Extension, Kolapo Ishola, Ashi, Aerodrome?, Orogun, Ojurin,
      Olorunda?, Adegbayi, Gbagi, Monatan, Wofun, Iyana Church, Olomi, Soka, Podo, Sanyo?, Omi Adio, Bembo, Apete, Awotan,
      Ijokodo, Oke Bola, Yemetu, Idi Ayunre, Kasumu, New Garage?, Alegongo, Akingbile;
    Oyo; Ogbomoso; Iseyin; Saki; Eruwa; Igboho; Igbo-Ora; Ido`,
  kano: 'Kano: Nassarawa GRA = Nasarawa Kano, Bompai, Tarauni, Sabon Gari?, Fagge, Sharada, Hotoro, Gwale; Wudil; Bichi; Rano; Gwarzo; Gaya',
  kaduna: `Kaduna: Barnawa, Malali, Ungwan Rimi, Kawo, Narayi, Sabon Tasha, Kakuri; Zaria; Kafanchan; Saminaka;
    Birnin Gwari; Chikun`,
  delta: `Asaba: GRA?, Okpanam Road, Anwai Road = Anwai, DBS Road = DBS, Summit Road, Nnebisi Road = Nnebisi, Infant Jesus,
      Okwe, Cable Point, West End?, Core Area?, Mariam Babangida, Bonsaac, Koka, Ibusa Road, Airport Road?,
      GRA Phase 1?, GRA Phase 2?, Jesus Saves, Ezenei, Umuagu;
    Warri: GRA?, Effurun, Airport Road?, Enerhen, Ekpan, Jakpa, Ugborikoko, Osubi, Okumagba, Edjeba, Ubeji, Ogunu, PTI Road,
      Otokutu, Ovwian; Sapele; Ughelli; Agbor; Okpanam; Ibusa = Igbuzo;
    Ogwashi-Uku; Issele-Uku; Abraka; Oghara; Ozoro; Oleh; Kwale; Udu; Uvwie; Ugbolu`,
  edo: `Benin: GRA?, Ugbor, Sapele Road, Airport Road?, Ugbowo, Uselu, Ikpoba Hill, Aduwawa, Ekenwan = Ekehuan, Sakponba,
      Upper Mission, New Benin, Oluku, Amagba, Etete, Ogba?, Ring Road?, Siluko, Oredo, Egor, Ikpoba Okha,
      Ekae, Ogheghe, Idogbo, Evbuotubu, Ugbiyoko, Okhoro, Isihor, Iyekogba, Irhirhi, Oko Central, Ohovbe, Eyaen,
      Ihama, Evboriaria, Ugbighoko, Uteh;
    Auchi; Ekpoma; Uromi; Irrua; Okada; Igarra`,
  abia: 'Umuahia; Aba; Ohafia; Arochukwu',
  adamawa: 'Yola; Jimeta; Mubi; Numan',
  'akwa-ibom': 'Uyo: Ewet Housing, Shelter Afrique, Osongama; Eket; Ikot Ekpene; Oron; Ikot Abasi',
  bauchi: 'Bauchi; Azare; Misau; Jama’are',
  bayelsa: 'Yenagoa; Ogbia; Sagbama; Amassoma',
  benue: 'Makurdi; Gboko; Otukpo; Katsina-Ala',
  borno: 'Maiduguri; Biu; Bama',
  'cross-river': 'Calabar; Ikom; Ogoja; Obudu; Ugep',
  ebonyi: 'Abakaliki; Afikpo; Onueke',
  ekiti: 'Ado-Ekiti; Ikere; Ikole; Oye; Ijero',
  gombe: 'Gombe; Kumo; Billiri; Kaltungo',
  imo: `Owerri: New Owerri, Ikenegbu, World Bank?, Aladinma,
      Egbeada, Obinze, Nekede, Ihiagwa, Orji?, Irete, Avu, Amakohia, Akwakuma, Naze, Egbu, Umuguma, Works Layout?; Orlu; Okigwe; Oguta; Mbaise`,
  jigawa: 'Dutse; Hadejia; Gumel; Kazaure',
  katsina: 'Katsina; Daura; Funtua; Malumfashi',
  kebbi: 'Birnin Kebbi; Argungu; Yauri; Zuru',
  kogi: 'Lokoja; Okene; Kabba; Idah; Anyigba; Ajaokuta',
  kwara: 'Ilorin: GRA?, Tanke, Fate?, Adewole?, Gaa Akanbi, Asa Dam; Offa; Omu-Aran; Jebba',
  nasarawa: 'Lafia; Keffi; Karu; Mararaba; Masaka; Akwanga; Nasarawa',
  niger: 'Minna; Suleja; Bida; Kontagora; Madalla',
  ondo: 'Akure: Alagbaka, Ijapo; Ondo; Owo; Ikare; Okitipupa; Ore; Idanre',
  osun: 'Osogbo = Oshogbo; Ile-Ife = Ife; Ilesa = Ilesha; Ede; Iwo; Ikirun; Ikire; Ila',
  plateau: 'Jos: Rayfield; Bukuru; Pankshin; Shendam',
  sokoto: 'Sokoto; Tambuwal; Wurno',
  taraba: 'Jalingo; Wukari; Takum',
  yobe: 'Damaturu; Potiskum; Gashua; Nguru',
  zamfara: 'Gusau; Kaura Namoda; Talata Mafara',
};

/** Cities whose names are also used for the districts around them, as in "Ajah, Lekki". */
export const WIDER_NAMES: Record<string, readonly string[]> = {
  Lekki: ['Ajah', 'Ibeju Lekki'],
  Ikeja: ['Maryland', 'Magodo', 'Ojodu', 'Ogudu', 'Isheri'],
  Kosofe: ['Maryland', 'Magodo', 'Ogudu', 'Gbagada', 'Ketu', 'Ojota', 'Isheri'],
  'Lagos Island': ['Ikoyi', 'Victoria Island', 'Lekki', 'Ajah'],
  Ojodu: ['Magodo'],
  'Port Harcourt': ['Eleme', 'Oyigbo', 'Igwuruta'],
  Asaba: ['Okpanam', 'Ibusa', 'Ugbolu'],
  Gwarimpa: ['Karsana', 'Dawaki'],
  Ofada: ['Mowe'],
  'Obio-Akpor': ['Port Harcourt'],
  'Obafemi Owode': ['Mowe', 'Ofada', 'Ibafo', 'Magboro', 'Arepo'],
};
