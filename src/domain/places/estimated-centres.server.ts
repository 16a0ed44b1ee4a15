/**
 * MODEL-ESTIMATED, from memory and not from a survey: the towns and areas of our list that GeoNames lacks.
 * Expect a well-known district to be within 2 km, and a village or small estate to be further out.
 * Laid out as gazetteer-names.ts is, with a latitude and longitude after each name. A town without them is in GeoNames.
 */
export const ESTIMATED_CENTRES: Record<string, string> = {
  lagos: `
    Lekki: Lekki Phase 1 6.445 3.472, Lekki Phase 2 6.475 3.595, Ikate 6.437 3.49, Chevron 6.445 3.533, Osapa 6.441 3.511,
      Ikota 6.452 3.552, Agungi 6.44 3.517, Ologolo 6.431 3.514, Idado 6.441 3.523, Igbo Efon 6.435 3.523, Jakande 6.434 3.505,
      Ilasan 6.433 3.499, Orchid 6.433 3.543, Victoria Garden City 6.467 3.547, Lafiaji 6.426 3.555, Nicon Town 6.442 3.499,
      Pinnock Beach 6.453 3.508, Oral Estate 6.44 3.546, Admiralty Way 6.448 3.467, Freedom Way 6.441 3.482, Chisco 6.434 3.488,
      Marwa 6.429 3.47, Ikoyi Link Bridge 6.448 3.459, Cowrie Creek 6.446 3.493, Lekki County 6.457 3.545;
    Ikeja: Ikeja GRA 6.58 3.354, Opebi 6.591 3.361, Allen 6.601 3.352, Oregun 6.605 3.367, Alausa 6.616 3.36,
      Adeniyi Jones 6.613 3.345, Ogba 6.629 3.34, Agidingbi 6.623 3.353, Computer Village 6.594 3.341, Toyin Street 6.596 3.35,
      Onigbongbo 6.576 3.364, Oba Akran 6.606 3.337, Awolowo Way 6.605 3.347, Awuse 6.586 3.362, Wemabod 6.618 3.342,
      Anifowose 6.6 3.338, Mangoro 6.607 3.324,
      Olusosun 6.593 3.375;
    Victoria Island 6.429 3.423: Oniru 6.431 3.448, Eko Atlantic 6.412 3.412, Adeola Odeku 6.431 3.415, Ahmadu Bello Way 6.424 3.415,
      Ligali Ayorinde 6.429 3.439, Ajose Adeogun 6.431 3.433, Akin Adesola 6.429 3.423, Kofo Abayomi 6.436 3.416,
      Ozumba Mbadiwe 6.437 3.428, Victoria Island Extension 6.431 3.443;
    Ikoyi: Old Ikoyi 6.453 3.441, Banana Island 6.464 3.459, Parkview 6.459 3.448, Osborne 6.461 3.428, Bourdillon 6.446 3.438,
      Dolphin Estate 6.458 3.415, Falomo 6.444 3.428, Awolowo Road 6.443 3.417, Onikoyi 6.457 3.454;
    Surulere: Aguda 6.488 3.336, Bode Thomas 6.49 3.356, Ijesha 6.498 3.328, Ogunlana 6.503 3.351, Adeniran Ogunsanya 6.494 3.357,
      Ojuelegba 6.51 3.364, Lawanson 6.511 3.347, Itire 6.512 3.336, Masha 6.498 3.352, Iponri 6.486 3.364, Eric Moore 6.482 3.356,
      Alaka 6.492 3.365, Adelabu 6.494 3.348, Kilo 6.5 3.341, Idi Araba 6.52 3.353, Akerele 6.504 3.356, Ikate Surulere 6.504 3.341,
      Coker 6.481 3.333, Gbaja 6.506 3.359, Randle Avenue 6.506 3.354, Shitta 6.499 3.357, Tejuosho 6.508 3.369,
      Costain 6.48 3.368, Western Avenue 6.498 3.363;
    Ajah 6.468 3.571: Sangotedo 6.473 3.632, Badore 6.508 3.605, Ogombo 6.451 3.613, Abraham Adesanya 6.468 3.586, Addo 6.487 3.579,
      Langbasa 6.503 3.578, Thomas Estate 6.476 3.574, Ilaje 6.465 3.562, Olokonla 6.472 3.607, Ajiwe 6.47 3.578,
      Lekki Scheme 2 6.455 3.588, Okun Ajah 6.428 3.595, Lekki Palm City 6.479 3.568, Oke Ira Nla 6.493 3.583,
      Lagos Business School 6.47 3.601, Crown Estate 6.474 3.644, Mobil Road 6.455 3.564, Owode 6.497 3.59,
      Majek 6.474 3.65, Alasia 6.47 3.592, Canaan Estate 6.472 3.607, Royal Garden 6.463 3.578, Ogidan 6.473 3.622;
    Ibeju Lekki 6.47 3.83: Awoyaya 6.472 3.708, Abijo 6.47 3.672, Lakowe 6.475 3.735, Bogije 6.48 3.756, Eleko 6.442 3.855,
      Eleranigbe 6.51 3.92, Lekki Free Trade Zone 6.44 4.0, Eputu 6.472 3.718, Oribanwa 6.474 3.725, Igando Oloja 6.48 3.82,
      Okun Imedu 6.41 4.13, Ode Omi 6.39 4.33, Shapati 6.483 3.772, Imalete 6.485 3.782, Arapagi 6.53 3.85,
      Elemoro 6.478 3.765, Ilamija 6.47 4.05, Orimedu 6.44 3.93;
    Yaba 6.51 3.378: Sabo 6.506 3.378, Alagomeji 6.499 3.379, Akoka 6.524 3.39, Adekunle 6.492 3.382, Jibowu 6.518 3.369,
      Onike 6.508 3.386, Abule Oja 6.516 3.383, Iwaya 6.504 3.392, Fadeyi 6.526 3.368, Abule Ijesha 6.522 3.379,
      Fola Agoro 6.527 3.381, Oyingbo 6.481 3.383, Herbert Macaulay 6.502 3.378, Morocco 6.523 3.374;
    Gbagada 6.556 3.387: Ifako 6.557 3.394, Soluyi 6.562 3.386, Medina 6.563 3.381, Oworonshoki 6.548 3.402, Atunrase 6.559 3.378,
      Sawmill 6.549 3.394, New Garage 6.551 3.392, Millennium Estate 6.566 3.384, Gbagada Phase 1 6.554 3.375,
      Gbagada Phase 2 6.552 3.385;
    Maryland 6.571 3.368: Mende 6.571 3.375, Anthony 6.561 3.37, Shonibare 6.575 3.362;
    Magodo 6.621 3.382: Magodo Phase 1 6.636 3.386, Magodo Phase 2 6.617 3.381, Shangisha 6.614 3.385;
    Ojodu 6.641 3.363: Berger 6.641 3.373, Omole 6.634 3.363; Ogudu 6.576 3.393: Ogudu GRA 6.578 3.389, Ori Oke 6.571 3.398;
    Ketu 6.597 3.39: Alapere 6.587 3.399, Mile 12 6.607 3.398, Ikosi 6.603 3.383;
    Isolo 6.532 3.322: Ago Palace 6.497 3.308, Okota 6.508 3.315, Ajao Estate 6.549 3.326, Oke Afa 6.531 3.305;
    Amuwo Odofin 6.465 3.3: Mile 2 6.461 3.316, Satellite Town 6.447 3.257;
    Alimosho: Egbeda 6.594 3.29, Idimu 6.578 3.274, Igando 6.549 3.243, Egbe 6.541 3.282, Iyana Ipaja 6.62 3.298, Ipaja 6.613 3.266,
      Ayobo 6.604 3.239, Gowon Estate 6.607 3.284, Baruwa 6.6 3.269, Abesan 6.622 3.271, Shasha 6.587 3.303, Ijegun 6.518 3.259,
      Isheri Olofin 6.578 3.283, Oke Odo 6.633 3.296, Aboru 6.63 3.283, Abaranje 6.529 3.25;
    Lagos Island 6.455 3.394: Marina 6.451 3.389, Onikan 6.444 3.404, Idumota 6.461 3.386;
    Shomolu: Bariga 6.538 3.391, Pedro 6.546 3.378, Palmgrove 6.541 3.368, Onipanu 6.535 3.368, Obanikoro 6.548 3.368,
      Bajulaiye 6.535 3.38, Ladi Lak 6.542 3.384;
    Oshodi: Mafoluku 6.557 3.334, Shogunle 6.571 3.342;
    Ikorodu: Igbogbo 6.593 3.523, Ijede 6.569 3.596, Agric 6.626 3.484, Isawo 6.652 3.47, Bayeku 6.543 3.552, Agunfoye 6.58 3.55,
      Odogunyan 6.677 3.517, Ibeshe 6.56 3.478, Ipakodo 6.603 3.482, Eyita 6.636 3.502, Ita Oluwo 6.69 3.512, Adamo 6.66 3.61,
      Gberigbe 6.62 3.61, Majidun 6.619 3.47, Ogolonto 6.615 3.479, Omitoro 6.61 3.555, Elepe 6.611 3.545, Ita Maga 6.621 3.54,
      Oreyo 6.595 3.54, Eleshin 6.61 3.57, Igbo Olomu 6.665 3.465, Agbede 6.66 3.482, Owutu 6.634 3.48,
      Erunwen 6.625 3.53, Maya 6.67 3.58, Mowo Kekere 6.6 3.58, Laspotech 6.645 3.52, Ofin 6.55 3.51;
    Ojo 6.463 3.185: Alaba 6.461 3.191, Okokomaiko 6.473 3.183, Iba 6.499 3.197, Ijanikin 6.492 3.127,
      Igbo Elerin 6.48 3.19, Ajangbadi 6.465 3.155;
    Agege: Dopemu 6.612 3.313, Oko Oba 6.642 3.312, Pen Cinema 6.627 3.323, Orile Agege 6.63 3.306;
    Ifako-Ijaiye 6.66 3.315: Ijaiye 6.665 3.293, Iju 6.667 3.333, Fagba 6.654 3.323, Alakuko 6.687 3.267, Obawole 6.657 3.342,
      Ojokoro 6.676 3.285;
    Abule Egba 6.648 3.3: Alagbado 6.679 3.27, Meiran 6.656 3.276;
    Isheri 6.643 3.387: Isheri North 6.646 3.405, Olowora 6.632 3.378, Opic 6.655 3.395; Apapa: Apapa GRA 6.444 3.363;
    Epe: Ketu Epe 6.64 3.88, Poka 6.62 3.98, Odomola 6.62 3.99, Mojoda 6.66 3.99, Itoikin 6.65 3.8, Eredo 6.64 3.98,
      Ilara 6.65 4.0, Odo Egiri 6.63 3.97, Alaro City 6.55 3.96,
      Iraye 6.625 3.97, Noforija 6.63 4.0, Temu 6.6 3.93, Igbonla 6.64 4.07;
    Badagry: Aradagun 6.46 2.95, Ajara 6.44 2.89, Oko Afo 6.49 3.03; Ilupeju 6.552 3.358;
    Mushin: Papa Ajao 6.535 3.342, Ilasamaja 6.524 3.333, Idi Oro 6.522 3.361, Ladipo 6.543 3.342;
    Kosofe 6.595 3.395; Ejigbo 6.55 3.298; Orile 6.476 3.346`,
  abuja: `
    Garki 9.031 7.488: Garki 1 9.032 7.481, Garki 2 9.023 7.493, Area 1 9.028 7.47, Area 2 9.033 7.475, Area 3 9.03 7.481,
      Area 7 9.033 7.485, Area 8 9.036 7.491, Area 10 9.039 7.485, Area 11 9.041 7.5;
    Wuse 9.068 7.468: Wuse 2 9.079 7.474, Zone 1 9.052 7.463, Zone 2 9.059 7.461, Zone 3 9.058 7.47, Zone 4 9.067 7.476,
      Zone 5 9.065 7.462, Zone 6 9.07 7.457, Zone 7 9.06 7.454;
    Maitama 9.089 7.494: Maitama Main 9.087 7.494, Maitama Extension 9.108 7.497;
    Asokoro 9.043 7.524: Asokoro Main 9.044 7.521, Asokoro Extension 9.025 7.537;
    Gwarimpa 9.106 7.405: First Avenue 9.096 7.411, Third Avenue 9.107 7.408, Sixth Avenue 9.113 7.393;
    Katampe 9.112 7.455: Katampe Main 9.105 7.463, Katampe Extension 9.122 7.435;
    Apo 8.99 7.495: Apo Resettlement 8.972 7.5, Apo Legislative Quarters 9.011 7.492, Apo Dutse 8.98 7.483;
    Central Business District 9.054 7.488; Jabi 9.068 7.423; Jahi 9.099 7.437; Utako 9.068 7.443; Wuye 9.05 7.444;
    Mabushi 9.083 7.45; Kado 9.086 7.421; Guzape 9.012 7.516; Gudu 9.003 7.473; Durumi 9.02 7.462; Life Camp 9.076 7.398;
    Lokogoma 8.975 7.456; Lugbe 8.977 7.372: Sabon Lugbe 8.965 7.335, River Park 8.98 7.347, Trademore 8.96 7.36;
    Galadimawa 8.993 7.428; Gaduwa 8.994 7.462; Kaura 9.008 7.449: Games Village 9.015 7.447; Kubwa 9.154 7.332;
    Dawaki 9.134 7.388; Karsana 9.118 7.352; Karmo 9.062 7.362; Idu 9.042 7.347; Dape 9.066 7.378; Kafe 9.088 7.381;
    Dakwo 8.977 7.436; Duboyi 8.996 7.448; Dakibiyu 9.048 7.421; Kukwaba 9.03 7.432; Wumba 8.965 7.478; Kabusa 8.95 7.452;
    Kyami 8.985 7.31; Mbora 9.048 7.395; Mpape 9.135 7.494; Dutse 9.152 7.372; Dei-Dei 9.113 7.27; Kagini 9.128 7.305;
    Zuba 9.097 7.213; Nyanya 9.026 7.572; Karu 9.009 7.572; Jikwoyi 8.982 7.565; Kurudu 8.943 7.552; Orozo 8.9 7.57;
    Karshi 8.83 7.555; Bunkoro 9.1 7.365; Kugbo 9.025 7.55; Pyakasa 8.955 7.402; Ushafa 9.225 7.39; Gwagwa 9.088 7.308;
    Jiwa 9.095 7.288; Kuchigoro 9.008 7.418; Gosa 8.945 7.295; Sheretti 8.94 7.465`,
  anambra: `Onitsha: GRA 6.163 6.788, Fegge 6.135 6.775, Awada 6.128 6.805, Woliwo 6.138 6.797;
    Awka: GRA 6.235 7.09, Ngozika Estate 6.232 7.062, Ifite 6.245 7.105, Agu Awka 6.232 7.098, Amawbia 6.198 7.047;
    Ekwulobia 6.025 7.08; Obosi 6.108 6.82; Oba 6.072 6.828`,
  rivers: `Port Harcourt: GRA 4.818 6.998, Old GRA 4.782 7.012, New GRA 4.82 6.997, GRA Phase 1 4.812 7.003, GRA Phase 2 4.82 6.998,
      GRA Phase 3 4.822 6.989, Trans Amadi 4.812 7.038, Woji 4.828 7.055, Eliozu 4.863 7.022, Peter Odili 4.797 7.045,
      Ada George 4.835 6.975, D-Line 4.803 7.002, Diobu 4.792 6.99, Rumuola 4.833 7.003, Rumuokoro 4.867 6.997,
      Rumuodara 4.858 7.034, Rumuigbo 4.848 6.99, Rumuibekwe 4.843 7.05, Rumuomasi 4.833 7.027, Rumuokwuta 4.84 6.987,
      Elelenwo 4.835 7.073, Eneka 4.895 7.04, Choba 4.892 6.905, Mgbuoba 4.85 6.973, Rukpokwu 4.905 6.99, Abuloma 4.78 7.055,
      Borokiri 4.745 7.035, Stadium Road 4.825 7.017, Airport Road 4.925 6.995, Rumuekini 4.892 6.94, Rumuagholu 4.88 6.975,
      Alakahia 4.886 6.924, Ozuoba 4.87 6.93, Rumuahalu 4.87 6.96, Rumuokwurusi 4.852 7.057, Rumuolumeni 4.808 6.945,
      Rumuepirikom 4.828 6.98, Rumuogba 4.838 7.04, Rumuosi 4.882 6.942, Rumuduru 4.873 7.035, Nkpolu 4.868 6.98,
      Eliogbolo 4.865 7.012, Elimgbu 4.875 7.05, Elekahia 4.82 7.025, Ogbogoro 4.845 6.93, Mgbuosimini 4.808 6.972,
      Iwofe 4.815 6.955, Oroazi 4.825 6.987, Eagle Island 4.783 6.978, Sars Road 4.893 6.975, NTA Road 4.862 6.96,
      Tombia 4.823 6.994, Golf Estate 4.795 7.052, Shell Cooperative 4.878 7.025, Obiri Ikwerre 4.877 6.957, Atali 4.878 7.063,
      Akpajo 4.82 7.092,
      Rumuokwachi 4.87 6.94, Ogbunabali 4.8 7.01, Amadi Flats 4.785 7.01;
    Eleme 4.79 7.12; Oyigbo 4.878 7.14; Obio-Akpor 4.86 7.0; Ikwerre 4.99 6.89; Igwuruta 4.955 7.012; Onne 4.722 7.152`,
  ogun: `Abeokuta: Oke-Mosan 7.115 3.385, Ibara 7.138 3.338, Laderin 7.122 3.39, Adigbe 7.122 3.318, Obantoko 7.18 3.398,
      Kuto 7.138 3.351, Idi Aba 7.147 3.38, Olomore 7.152 3.303, Kemta 7.14 3.392, Asero 7.173 3.378, Oke Ilewo 7.14 3.335,
      Ita Oshin 7.137 3.298, Oke Lantoro 7.162 3.368, Elega 7.188 3.35, Lafenwa 7.158 3.326, Kobape 7.05 3.44,
      Obada 7.08 3.29, Gbokoniyi 7.13 3.32, Onikolobo 7.125 3.335, Panseke 7.135 3.335;
    Ota: Sango 6.706 3.243, Iyana Iyesi 6.682 3.185, Atan Ota 6.665 3.09;
    Mowe 6.808 3.437; Ofada 6.865 3.425; Ibafo 6.742 3.422; Arepo 6.69 3.41; Magboro 6.715 3.405; Simawa 6.775 3.5;
    Agbara 6.508 3.095; Ogijo 6.705 3.515; Akute 6.68 3.357; Ewekoro 6.905 3.208; Ago-Iwoye 6.945 3.92;
    Obafemi Owode 6.948 3.505; Warewa 6.678 3.405; Alagbole 6.663 3.355; Ajuwon 6.682 3.34; Lambe 6.712 3.34`,
  enugu: `Enugu: GRA 6.458 7.495, Independence Layout 6.438 7.522, New Haven 6.453 7.518, Trans Ekulu 6.478 7.497,
      Achara Layout 6.41 7.497, Uwani 6.422 7.493, Ogui 6.437 7.498, Abakpa 6.483 7.517, Emene 6.472 7.58,
      Thinkers Corner 6.465 7.535, Coal Camp 6.43 7.48, Centenary City 6.37 7.53, Golf Estate 6.467 7.482, Maryland 6.415 7.512,
      Agbani Road 6.405 7.49`,
  oyo: `Ibadan: Bodija 7.425 3.908, Jericho 7.398 3.868, Oluyole 7.358 3.86, Akobo 7.438 3.945, Agodi 7.405 3.913,
      Iyaganku 7.382 3.873, Ring Road 7.362 3.868, Challenge 7.347 3.879, Dugbe 7.388 3.882, Mokola 7.402 3.89, Samonda 7.432 3.898,
      Ojoo 7.467 3.913, Apata 7.387 3.825, Eleyele 7.418 3.86, Ologuneru 7.44 3.825, Idi Ishin 7.403 3.848, Alalubosa 7.383 3.858,
      Ikolaba 7.413 3.922, Basorun 7.416 3.935, Akala Express 7.338 3.85, Elebu 7.35 3.828, Iwo Road 7.403 3.942, Alakia 7.392 3.98,
      Agbowo 7.446 3.913, Onireke 7.4 3.879, Sango 7.425 3.893, Akinyele 7.55 3.915, Oke Ado 7.37 3.882, Odo Ona 7.38 3.845,
      Olodo 7.432 4.01, Ajibode 7.462 3.892, Felele 7.34 3.888, Molete 7.358 3.887, Oluyole Extension 7.348 3.843,
      Kolapo Ishola 7.44 3.96, Ashi 7.428 3.927, Aerodrome 7.433 3.904, Orogun 7.457 3.912, Ojurin 7.45 3.953, Olorunda 7.475 3.975,
      Adegbayi 7.388 4.005, Gbagi 7.393 3.958, Monatan 7.413 3.965, Wofun 7.425 3.99, Iyana Church 7.419 3.977, Olomi 7.32 3.92,
      Soka 7.325 3.892, Podo 7.305 3.868, Sanyo 7.335 3.905, Omi Adio 7.392 3.755, Bembo 7.378 3.818, Apete 7.45 3.872,
      Awotan 7.465 3.858, Ijokodo 7.428 3.878, Oke Bola 7.379 3.881, Yemetu 7.396 3.905, Kasumu 7.325 3.845,
      New Garage 7.325 3.868, Alegongo 7.447 3.94, Akingbile 7.508 3.915`,
  kano: `Kano: Nassarawa GRA 11.998 8.552, Bompai 12.018 8.555, Tarauni 11.968 8.553, Sabon Gari 12.018 8.535, Fagge 12.008 8.527,
      Sharada 11.958 8.5, Hotoro 11.97 8.585, Gwale 11.985 8.5`,
  kaduna: `Kaduna: Barnawa 10.478 7.432, Malali 10.555 7.468, Ungwan Rimi 10.53 7.462, Kawo 10.582 7.447, Narayi 10.472 7.453,
      Sabon Tasha 10.448 7.458, Kakuri 10.468 7.412; Chikun 10.43 7.48`,
  delta: `Asaba: GRA 6.215 6.705, Okpanam Road 6.22 6.69, Anwai Road 6.235 6.705, DBS Road 6.212 6.697, Summit Road 6.207 6.705,
      Nnebisi Road 6.2 6.725, Infant Jesus 6.225 6.712, Okwe 6.165 6.74, Cable Point 6.185 6.742, West End 6.203 6.718,
      Core Area 6.218 6.693, Mariam Babangida 6.226 6.698, Bonsaac 6.18 6.712, Koka 6.19 6.708, Ibusa Road 6.192 6.715,
      Airport Road 6.208 6.668, GRA Phase 1 6.213 6.708, GRA Phase 2 6.221 6.7, Jesus Saves 6.21 6.712, Ezenei 6.183 6.724,
      Umuagu 6.198 6.73;
    Warri: GRA 5.52 5.738, Airport Road 5.545 5.765, Enerhen 5.528 5.785, Ekpan 5.565 5.745, Jakpa 5.568 5.765,
      Ugborikoko 5.542 5.768, Osubi 5.592 5.815, Okumagba 5.532 5.752, Edjeba 5.54 5.733, Ubeji 5.57 5.703, Ogunu 5.532 5.715,
      PTI Road 5.568 5.795,
      Otokutu 5.53 5.83, Ovwian 5.5 5.79;
    Okpanam 6.235 6.65; Ibusa 6.18 6.625; Udu 5.49 5.82; Uvwie 5.56 5.775; Ugbolu 6.305 6.69`,
  edo: `Benin: GRA 6.312 5.618, Ugbor 6.275 5.612, Sapele Road 6.29 5.632, Airport Road 6.308 5.6, Ugbowo 6.398 5.612,
      Ikpoba Hill 6.35 5.662, Aduwawa 6.368 5.682, Ekenwan 6.325 5.585, Sakponba 6.312 5.652, Upper Mission 6.368 5.645,
      New Benin 6.35 5.632, Oluku 6.445 5.595, Amagba 6.24 5.595, Etete 6.29 5.622, Ogba 6.285 5.583, Ring Road 6.334 5.622,
      Siluko 6.358 5.595, Oredo 6.325 5.612, Egor 6.372 5.578, Ikpoba Okha 6.28 5.68, Ekae 6.265 5.63, Ogheghe 6.205 5.64,
      Evbuotubu 6.335 5.572, Ugbiyoko 6.318 5.555, Okhoro 6.372 5.625, Isihor 6.42 5.605, Iyekogba 6.265 5.575,
      Irhirhi 6.288 5.59, Oko Central 6.3 5.592, Ohovbe 6.345 5.7, Eyaen 6.39 5.725, Ihama 6.31 5.615, Evboriaria 6.25 5.635,
      Ugbighoko 6.315 5.56, Uteh 6.39 5.66`,
  'akwa-ibom': 'Uyo: Ewet Housing 5.015 7.943, Shelter Afrique 4.985 7.962, Osongama 4.998 7.95',
  benue: 'Otukpo 7.193 8.133',
  imo: `Owerri: New Owerri 5.472 7.01, Ikenegbu 5.49 7.042, World Bank 5.48 6.998, Aladinma 5.497 7.048,
      Egbeada 5.52 7.01, Obinze 5.41 6.97, Nekede 5.43 7.03, Ihiagwa 5.4 7.01, Orji 5.52 7.06, Irete 5.51 6.99,
      Avu 5.44 6.98, Amakohia 5.51 7.02, Akwakuma 5.52 7.02, Naze 5.45 7.06, Egbu 5.47 7.07, Umuguma 5.46 6.98,
      Works Layout 5.505 7.035; Mbaise 5.5 7.27`,
  kogi: 'Anyigba 7.493 7.174',
  kwara:
    'Ilorin: GRA 8.483 4.575, Tanke 8.48 4.615, Fate 8.497 4.592, Adewole 8.48 4.51, Gaa Akanbi 8.462 4.582, Asa Dam 8.455 4.55',
  nasarawa: 'Mararaba 9.032 7.592; Masaka 9.003 7.675',
  niger: 'Madalla 9.108 7.212',
  ondo: 'Akure: Alagbaka 7.248 5.215, Ijapo 7.268 5.208; Okitipupa 6.503 4.783',
  plateau: 'Jos: Rayfield 9.845 8.9',
  taraba: 'Takum 7.267 9.983',
};
