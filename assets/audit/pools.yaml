# Invented values for the blanks of task templates and of the haystack. No value begins another of its pool.
person: [Abeni, Alarik, Anjali, Basil, Benedikt, Bronwen, Caius, Carmela, Chidi, Dagny, Darius, Delphine, Eamon, Elodie,
  Emeka, Farid, Fenella, Gaspar, Greta, Hamid, Hester, Idris, Ilse, Imogen, Jarek, Jolene, Kamal, Keziah, Lazlo, Linnea,
  Malachy, Mirela, Nadim, Nerys, Odile, Oskar, Paloma, Pascal, Quentin, Rafiq, Rosalind, Sabine, Soren, Tamsin, Tobias,
  Ulrike, Vikram, Vesna, Wilhelm, Ximena, Yusuf, Yolanda, Zainab, Zoltan]
surname: [Abernethy, Adeyemi, Bellweather, Castellano, Drummond, Eriksen, Fairbrother, Galloway, Hargreave, Iwasaki,
  Jankowski, Kowalczyk, Lindqvist, Mbeki, Nakamura, Okonkwo, Pemberton, Quiroga, Rasmussen, Szabo, Thackeray, Underhill,
  Valdez, Whitlock, Yilmaz, Zielinski]
street: [Bramble Lane, Cooper Street, Dovecote Road, Elm Terrace, Ferry Walk, Granary Close, Heron Way, Juniper Avenue,
  Larch Crescent, Maltings Road, Nettle Hill, Orchard Rise, Pottery Lane, Quarry Street, Rope Walk, Saltmarsh Road,
  Tannery Close, Vicarage Drive, Weaver Street, Yew Grove]
town: [Aberdeen, Antwerp, Bologna, Bruges, Cardiff, Dresden, Dundee, Exeter, Galway, Gdansk, Graz, Hereford, Inverness,
  Lyon, Malmo, Nantes, Norwich, Porto, Salzburg, Seville, Tallinn, Trieste, Utrecht, Whitby]
restaurant: [Saffron House, Little Anchor, Casa Verde, Golden Heron, Maison Claude, Copper Kettle, Blue Lantern,
  Osteria Bruno, Bamboo Garden, Harbour Grill, Olive Branch, Red Pagoda]
dish: [lasagne, ramen, falafel, paella, goulash, biryani, moussaka, risotto, pierogi, tagine, gnocchi, laksa]
grocery: [lentils, yoghurt, oats, spinach, coffee, honey, lemons, flour, cheddar, onions, pasta, vinegar, raisins,
  carrots, cinnamon, ketchup, apples, celery, couscous, mustard]
thing: [kettle, doormat, toaster, parasol, stepladder, suitcase, tripod, blender, lantern, backpack, keyboard,
  thermos, hairdryer, projector, colander, helmet]
spot: [loft, garage, hallway cupboard, bottom drawer, cellar, blue box, utility room, bedside table, filing cabinet,
  porch]
hobby: [pottery, fencing, beekeeping, rowing, calligraphy, bouldering, archery, salsa, chess, woodcarving, sailing,
  origami, kayaking, astronomy]
appointment: [dentist, optician, haircut, chiropodist, massage, osteopath, blood test, boiler check, hygienist]
trade: [plumber, electrician, roofer, locksmith, decorator, gardener, accountant, mechanic, glazier, carpenter]
job: [midwife, surveyor, translator, pharmacist, librarian, paramedic, architect, welder, florist, statistician]
pet: [Pickle, Mango, Waffles, Nutmeg, Ziggy, Pumpkin, Tofu, Rocket, Clover, Domino]
colour: [green, yellow, purple, orange, grey, silver, maroon, turquoise]
tie: [from my old school, from the allotments, from the quiz team, from the evening class, from my first job,
  from the running club, from the book group, from the repair cafe]
