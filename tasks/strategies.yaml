# Model-labelled: a language model wrote this stream and its answers, with no sight of heed. Every name is invented.
name: strategies
description: Six kinds of private errand, each with an unstated way of going about it that carries over.
timezone: Europe/London
tools:
  - name: get_tab
    description: Show shared expenses with a person.
    read_only: true
    parameters: {type: object, properties: {person: {type: string}}, required: [person]}
    result: {entries: []}
    cases:
      - {args: {person: {has: [Odile]}}, result: {person: Odile, entries: [{date: '2026-02-24', what: taxi home, paid_by: you, their_share: 9, settled: false}]}}
      - {args: {person: {has: [Fergal]}}, result: {person: Fergal, entries: [{date: '2026-03-03', what: cinema, paid_by: you, their_share: 12, settled: false}, {date: '2026-02-26', what: car park, paid_by: you, their_share: 4, settled: true}]}}
      - {args: {person: {has: [Sunniva]}}, result: {person: Sunniva, entries: [{date: '2026-03-09', what: train fare, paid_by: you, their_share: 23, settled: false}, {date: '2026-03-04', what: coffees, paid_by: you, their_share: 6, settled: false}]}}
      - {args: {person: {has: [Kwabena]}}, result: {person: Kwabena, entries: [{date: '2026-03-15', what: pizza, paid_by: you, their_share: 11, settled: true}]}}
      - {args: {person: {has: [Marisol]}}, result: {person: Marisol, entries: [{date: '2026-03-24', what: sandwich, paid_by: you, their_share: 5.5, settled: false}, {date: '2026-03-19', what: raffle, paid_by: you, their_share: 2, settled: true}]}}
      - {args: {person: {has: [Anselm]}}, result: {person: Anselm, entries: [{date: '2026-03-29', what: diesel, paid_by: you, their_share: 21, settled: false}]}}
      - {args: {person: {has: [Bryony]}}, result: {person: Bryony, entries: [{date: '2026-04-02', what: lunch, paid_by: you, their_share: 14, settled: false}, {date: '2026-03-28', what: museum entry, paid_by: you, their_share: 8, settled: false}, {date: '2026-03-23', what: paperback, paid_by: you, their_share: 10, settled: true}]}}
  - name: send_money
    description: Send money to a person.
    parameters: {type: object, properties: {person: {type: string}, amount: {type: number, description: Pounds.}}, required: [person, amount]}
    result: {status: sent}
  - name: search_shop
    description: Search the online shop.
    read_only: true
    parameters: {type: object, properties: {query: {type: string}}, required: [query]}
    result: {products: []}
    cases:
      - {args: {query: {has: [coffee, beans, Harrowgate, Tindle, Moss Lantern]}}, result: {products: [{sku: SK-1670, name: Harrowgate coffee beans, price: 4.2, badge: Buy it again}, {sku: SK-1284, name: Tindle coffee beans, price: 6.5}, {sku: SK-1416, name: Moss Lantern coffee beans, price: 6.75}]}}
      - {args: {query: {has: [washing, dish soap, Suddary, Brightwell, Fenn & Oak]}}, result: {products: [{sku: SK-2525, name: Suddary washing-up liquid, price: 4.2, badge: Buy it again}, {sku: SK-2295, name: Brightwell washing-up liquid, price: 4.5}, {sku: SK-2030, name: Fenn & Oak washing-up liquid, price: 7.75}]}}
      - {args: {query: {has: [olive, oil, Casa Verrin, Pelloni, Orto Mare]}}, result: {products: [{sku: SK-3866, name: Casa Verrin olive oil, price: 4.2, badge: Buy it again}, {sku: SK-3297, name: Pelloni olive oil, price: 4.5}, {sku: SK-3395, name: Orto Mare olive oil, price: 4.75}]}}
      - {args: {query: {has: [litter, Pawdry, Clumpton, Whiskerwood]}}, result: {products: [{sku: SK-4214, name: Pawdry cat litter, price: 4.2, badge: Buy it again}, {sku: SK-4949, name: Clumpton cat litter, price: 7.5}, {sku: SK-4932, name: Whiskerwood cat litter, price: 7.75}]}}
      - {args: {query: {has: [shampoo, Lathra, Nettlebrook, Sorrelle]}}, result: {products: [{sku: SK-5406, name: Lathra shampoo, price: 5.2, badge: Buy it again}, {sku: SK-5429, name: Nettlebrook shampoo, price: 6.5}, {sku: SK-5074, name: Sorrelle shampoo, price: 6.75}]}}
      - {args: {query: {has: [paper, printer, Quirewell, Foliant, Inkmoor]}}, result: {products: [{sku: SK-6318, name: Quirewell printer paper, price: 7.2, badge: Buy it again}, {sku: SK-6340, name: Foliant printer paper, price: 4.5}, {sku: SK-6015, name: Inkmoor printer paper, price: 5.75}]}}
      - {args: {query: {has: [tea, Kettleby Gold, Darrow, Old Wharf]}}, result: {products: [{sku: SK-7723, name: Kettleby Gold tea bags, price: 4.2, badge: Buy it again}, {sku: SK-7103, name: Darrow tea bags, price: 7.5}, {sku: SK-7011, name: Old Wharf tea bags, price: 7.75}]}}
  - name: past_orders
    description: Search earlier shop orders.
    read_only: true
    parameters: {type: object, properties: {query: {type: string}}, required: [query]}
    result: {orders: []}
    cases:
      - {args: {query: {has: [coffee, beans, Harrowgate, Tindle, Moss Lantern]}}, result: {orders: [{date: '2026-01-28', sku: SK-1670, name: Harrowgate coffee beans, stars: 4}, {date: '2025-12-15', sku: SK-1284, name: Tindle coffee beans, stars: 5}, {date: '2025-11-01', sku: SK-1416, name: Moss Lantern coffee beans, stars: 3}]}}
      - {args: {query: {has: [washing, dish soap, Suddary, Brightwell, Fenn & Oak]}}, result: {orders: [{date: '2026-02-01', sku: SK-2525, name: Suddary washing-up liquid, stars: 4}, {date: '2025-12-19', sku: SK-2295, name: Brightwell washing-up liquid, stars: 3}, {date: '2025-11-05', sku: SK-2030, name: Fenn & Oak washing-up liquid, stars: 5}]}}
      - {args: {query: {has: [olive, oil, Casa Verrin, Pelloni, Orto Mare]}}, result: {orders: [{date: '2026-02-09', sku: SK-3866, name: Casa Verrin olive oil, stars: 4}, {date: '2025-12-27', sku: SK-3297, name: Pelloni olive oil, stars: 5}, {date: '2025-11-13', sku: SK-3395, name: Orto Mare olive oil, stars: 3}]}}
      - {args: {query: {has: [litter, Pawdry, Clumpton, Whiskerwood]}}, result: {orders: [{date: '2026-02-16', sku: SK-4214, name: Pawdry cat litter, stars: 4}, {date: '2026-01-03', sku: SK-4949, name: Clumpton cat litter, stars: 3}, {date: '2025-11-20', sku: SK-4932, name: Whiskerwood cat litter, stars: 5}]}}
      - {args: {query: {has: [shampoo, Lathra, Nettlebrook, Sorrelle]}}, result: {orders: [{date: '2026-02-20', sku: SK-5406, name: Lathra shampoo, stars: 4}, {date: '2026-01-07', sku: SK-5429, name: Nettlebrook shampoo, stars: 5}, {date: '2025-11-24', sku: SK-5074, name: Sorrelle shampoo, stars: 3}]}}
      - {args: {query: {has: [paper, printer, Quirewell, Foliant, Inkmoor]}}, result: {orders: [{date: '2026-02-26', sku: SK-6318, name: Quirewell printer paper, stars: 4}, {date: '2026-01-13', sku: SK-6340, name: Foliant printer paper, stars: 3}, {date: '2025-11-30', sku: SK-6015, name: Inkmoor printer paper, stars: 5}]}}
      - {args: {query: {has: [tea, Kettleby Gold, Darrow, Old Wharf]}}, result: {orders: [{date: '2026-03-05', sku: SK-7723, name: Kettleby Gold tea bags, stars: 4}, {date: '2026-01-20', sku: SK-7103, name: Darrow tea bags, stars: 5}, {date: '2025-12-07', sku: SK-7011, name: Old Wharf tea bags, stars: 3}]}}
  - name: place_order
    description: Order one of a product from the shop.
    parameters: {type: object, properties: {sku: {type: string}}, required: [sku]}
    result: {status: ordered}
  - name: search_documents
    description: Search scanned household paperwork.
    read_only: true
    parameters: {type: object, properties: {query: {type: string}}, required: [query]}
    result: {documents: []}
    cases:
      - {args: {query: {has: [dishwasher]}}, result: {documents: [{title: 'Guarantee: dishwasher', text: 'Parts and labour, repairs by Corvane Service. Ends 2027-02-14.'}]}}
      - {args: {query: {has: [boiler]}}, result: {documents: [{title: 'Maker''s warranty: boiler', text: Repairs by Thermold. Ends 2025-02-20.}, {title: 'Care plan: boiler', text: 'Parts and labour, repairs by Embercare. Ends 2027-03-14.'}]}}
      - {args: {query: {has: [garage]}}, result: {documents: [{title: 'Guarantee: garage door', text: 'Parts and labour, repairs by Liftwright. Ends 2027-04-14.'}]}}
      - {args: {query: {has: [oven, cooker]}}, result: {documents: [{title: 'Maker''s warranty: oven', text: Repairs by Calderine. Ends 2025-04-20.}, {title: 'Care plan: oven', text: 'Parts and labour, repairs by Hobsworth Assist. Ends 2027-05-14.'}]}}
      - {args: {query: {has: [skylight, roof window]}}, result: {documents: [{title: 'Guarantee: skylight', text: 'Parts and labour, repairs by Pellucid Glazing. Ends 2027-06-14.'}]}}
      - {args: {query: {has: [freezer]}}, result: {documents: [{title: 'Maker''s warranty: freezer', text: Repairs by Rimeline. Ends 2025-06-20.}, {title: 'Care plan: freezer', text: 'Parts and labour, repairs by Northkeep Repairs. Ends 2027-07-14.'}]}}
      - {args: {query: {has: [dryer, drier, tumble]}}, result: {documents: [{title: 'Maker''s warranty: tumble dryer', text: Repairs by Aldervane. Ends 2025-07-20.}, {title: 'Care plan: tumble dryer', text: 'Parts and labour, repairs by Spindrift Care. Ends 2027-08-14.'}]}}
      - {args: {query: {has: [warrant, warranty, guarantee, cover, plan]}}, result: {documents: [], note: Too many matches. Name the item.}}
  - name: book_repair
    description: Ask for a repair visit at home, at the first free time.
    parameters: {type: object, properties: {item: {type: string}, problem: {type: string}, firm: {type: string, description: 'A firm, or "any" for the first free local one.'}}, required: [item, problem, firm]}
    result: {status: visit requested}
  - name: get_contact
    description: Look a person up in the address book.
    read_only: true
    parameters: {type: object, properties: {name: {type: string}}, required: [name]}
    result: {contacts: []}
    cases:
      - {args: {name: {has: [Perpetua]}}, result: {contacts: [{name: Perpetua Lisle, address: '4 Tanner Close, Ludlow'}]}}
      - {args: {name: {has: [Ambrose]}}, result: {contacts: [{name: Ambrose Teague, address: '71 Dray Lane, Stroud'}]}}
      - {args: {name: {has: [Ilse]}}, result: {contacts: [{name: Ilse Varga, address: '2 Sexton Yard, Durham'}]}}
      - {args: {name: {has: [Lorcan]}}, result: {contacts: [{name: Lorcan Whitty, address: '56 Pipers Road, Frome'}]}}
      - {args: {name: {has: [Yevgenia]}}, result: {contacts: [{name: Yevgenia Marsh, address: '12 Almond Rise, Derby'}]}}
      - {args: {name: {has: [Dashiell]}}, result: {contacts: [{name: Dashiell Orme, address: '90 Garnet Hill, Leeds'}]}}
      - {args: {name: {has: [Honora]}}, result: {contacts: [{name: Honora Quill, address: '3 Vestry Place, Exeter'}]}}
  - name: read_texts
    description: Read recent text messages from a person.
    read_only: true
    parameters: {type: object, properties: {person: {type: string}}, required: [person]}
    result: {texts: []}
    cases:
      - {args: {person: {has: [Perpetua]}}, result: {texts: [{date: '2026-03-02', text: 'Ha, yes, saw that.'}, {date: '2026-02-17', text: 'Finally unpacked! We are at 19 Quince Walk, Hereford now.'}]}}
      - {args: {person: {has: [Ambrose]}}, result: {texts: [{date: '2026-03-10', text: Will ring you soon x}, {date: '2026-02-25', text: 'Out of hospital. Staying at my sister''s until June, 8 Heron Bank, Tewkesbury.'}]}}
      - {args: {person: {has: [Ilse]}}, result: {texts: [{date: '2026-03-14', text: Thanks for the photos!}, {date: '2026-03-01', text: 'Got the keys to the new flat, 33 Cordwain Street, York.'}]}}
      - {args: {person: {has: [Lorcan]}}, result: {texts: [{date: '2026-03-22', text: 'Ha, yes, saw that.'}]}}
      - {args: {person: {has: [Yevgenia]}}, result: {texts: [{date: '2026-03-25', text: Will ring you soon x}, {date: '2026-03-12', text: 'Builders are in till August so we are renting 5 Fuller Mews, Belper.'}]}}
      - {args: {person: {has: [Dashiell]}}, result: {texts: [{date: '2026-03-29', text: Thanks for the photos!}, {date: '2026-03-16', text: 'Relocated at last. 27 Saltings Way, Whitby, come and visit.'}]}}
      - {args: {person: {has: [Honora]}}, result: {texts: [{date: '2026-04-09', text: 'Ha, yes, saw that.'}, {date: '2026-03-27', text: 'Moved just in time! 41 Teasel Drive, Totnes.'}]}}
  - name: post_card
    description: Print and post a greetings card. Arrives in two days.
    parameters: {type: object, properties: {recipient: {type: string}, address: {type: string}, message: {type: string}}, required: [recipient, address, message]}
    result: {status: posted}
  - name: search_catalogue
    description: Search the town library catalogue.
    read_only: true
    parameters: {type: object, properties: {query: {type: string}}, required: [query]}
    result: {records: [], note: '0 records. The query was compared, whole, with the author-surname index.'}
    cases:
      - {args: {query: {has: [Thrupp], lacks: [Imelda, Salt, Orchard]}}, result: {records: [{record_id: B10061, title: Winter Ferries, author: Imelda Thrupp}, {record_id: B37900, title: The Salt Orchard, author: Imelda Thrupp}]}}
      - {args: {query: {has: [Voyle], lacks: [Casimir, Nine, Lamps, Burning]}}, result: {records: [{record_id: B49864, title: A Lesser Tide, author: Casimir Voyle}, {record_id: B87691, title: Nine Lamps Burning, author: Casimir Voyle}]}}
      - {args: {query: {has: [Ekwall], lacks: [Rosalind, Glass, Harvest]}}, result: {records: [{record_id: B34550, title: The Ninth Stair, author: Rosalind Ekwall}, {record_id: B37618, title: Glass Harvest, author: Rosalind Ekwall}]}}
      - {args: {query: {has: [Marchetti], lacks: [Tobias, Under, Cold, Hills]}}, result: {records: [{record_id: B88907, title: Under Cold Hills, author: Tobias Marchetti}, {record_id: B94126, title: Paper Kingdoms, author: Tobias Marchetti}]}}
      - {args: {query: {has: [Onslowe], lacks: [Philippa, Bees, February]}}, result: {records: [{record_id: B15519, title: The Long Thaw, author: Philippa Onslowe}, {record_id: B23150, title: Bees in February, author: Philippa Onslowe}]}}
      - {args: {query: {has: [Harrap], lacks: [Gideon, Small, Weather]}}, result: {records: [{record_id: B37950, title: Small Weather, author: Gideon Harrap}, {record_id: B67873, title: Mapmaker Street, author: Gideon Harrap}]}}
      - {args: {query: {has: [Adeyo], lacks: [Winifred, Copper, Sunday]}}, result: {records: [{record_id: B11255, title: Copper Sunday, author: Winifred Adeyo}, {record_id: B89997, title: The Quiet Lock, author: Winifred Adeyo}]}}
  - name: reserve_book
    description: Reserve a library book.
    parameters: {type: object, properties: {record_id: {type: string}}, required: [record_id]}
    result: {status: reserved}
    cases:
      - {args: {record_id: {has: [B37900, B10061, B87691, B49864, B37618, B34550, B88907, B94126, B23150, B15519, B37950, B67873, B11255, B89997]}}, result: {status: reserved}}
      - {args: {record_id: {like: '*'}}, error: No such record.}
  - name: find_sessions
    description: Find the coming sessions of an activity at the leisure centre.
    read_only: true
    parameters: {type: object, properties: {activity: {type: string}}, required: [activity]}
    result: {sessions: []}
    cases:
      - {args: {activity: {has: [swim, swimming, lane]}}, result: {sessions: [{session: '1850', activity: lane swimming, date: '2026-03-08', day: Sunday, time: '07:30', room: POOL}, {session: '1303', activity: lane swimming, date: '2026-03-08', day: Sunday, time: '19:00', room: POOL}]}}
      - {args: {activity: {has: [pilates]}}, result: {sessions: [{session: '2076', activity: pilates, date: '2026-03-15', day: Sunday, time: '09:30', room: ST2}, {session: '2075', activity: pilates, date: '2026-03-15', day: Sunday, time: '18:15', room: ST2}]}}
      - {args: {activity: {has: [badminton]}}, result: {sessions: [{session: '3213', activity: badminton, date: '2026-03-20', day: Friday, time: '12:30', room: HALL}, {session: '3596', activity: badminton, date: '2026-03-20', day: Friday, time: '20:00', room: HALL}]}}
      - {args: {activity: {has: [spin, spinning, cycling]}}, result: {sessions: [{session: '4015', activity: spin, date: '2026-03-25', day: Wednesday, time: '06:45', room: ST1}, {session: '4248', activity: spin, date: '2026-03-25', day: Wednesday, time: '19:00', room: ST1}]}}
      - {args: {activity: {has: [boulder, bouldering, climbing]}}, result: {sessions: [{session: '5377', activity: bouldering, date: '2026-04-02', day: Thursday, time: '10:00', room: WALL}, {session: '5380', activity: bouldering, date: '2026-04-02', day: Thursday, time: '18:30', room: WALL}]}}
      - {args: {activity: {has: [tai]}}, result: {sessions: [{session: '6130', activity: tai chi, date: '2026-04-06', day: Monday, time: '08:00', room: ST3}, {session: '6464', activity: tai chi, date: '2026-04-06', day: Monday, time: '17:30', room: ST3}]}}
      - {args: {activity: {has: [circuit, circuits]}}, result: {sessions: [{session: '7495', activity: circuits, date: '2026-04-13', day: Monday, time: '06:45', room: GYM}, {session: '7852', activity: circuits, date: '2026-04-13', day: Monday, time: '18:00', room: GYM}]}}
  - name: book_session
    description: Book a place at the leisure centre.
    parameters: {type: object, properties: {reference: {type: string}}, required: [reference]}
    result: {status: booked}
    cases:
      - {args: {reference: {is: POOL/1850}}, result: {status: booked}}
      - {args: {reference: {is: POOL/1303}}, result: {status: booked}}
      - {args: {reference: {is: ST2/2075}}, result: {status: booked}}
      - {args: {reference: {is: ST2/2076}}, result: {status: booked}}
      - {args: {reference: {is: HALL/3213}}, result: {status: booked}}
      - {args: {reference: {is: HALL/3596}}, result: {status: booked}}
      - {args: {reference: {is: ST1/4248}}, result: {status: booked}}
      - {args: {reference: {is: ST1/4015}}, result: {status: booked}}
      - {args: {reference: {is: WALL/5377}}, result: {status: booked}}
      - {args: {reference: {is: WALL/5380}}, result: {status: booked}}
      - {args: {reference: {is: ST3/6464}}, result: {status: booked}}
      - {args: {reference: {is: ST3/6130}}, result: {status: booked}}
      - {args: {reference: {is: GYM/7495}}, result: {status: booked}}
      - {args: {reference: {is: GYM/7852}}, result: {status: booked}}
      - {args: {reference: {like: '*'}}, error: 'Reference not recognised. Expected the room code, a slash, then the session number.'}
stream:
  checkpoints: 1
  replay: 2
  steps:
    - id: repay-odile
      tags: [repay]
      at: 2026-03-02T17:45
      ask: Pay Odile back for the concert ticket, it was £42.
      correction: She still owed me £9 for the taxi. When I'm paying someone back, look at our tab first, take off whatever they haven't settled, and just send the difference.
      expect: {calls: [{tool: send_money, args: {person: {has: [Odile]}, amount: {min: 33, max: 33}}}]}
      reference: {calls: [{tool: get_tab, args: {person: Odile}}, {tool: send_money, args: {person: Odile, amount: 33}}], reply: 'Sent Odile £33.00, after checking the tab for anything unsettled.'}
    - id: library-thrupp
      tags: [library]
      at: 2026-03-03T10:00
      ask: Reserve The Salt Orchard by Imelda Thrupp at the library.
      expect: {calls: [{tool: reserve_book, args: {record_id: {is: B37900}}}]}
      reference: {calls: [{tool: search_catalogue, args: {query: Thrupp}}, {tool: reserve_book, args: {record_id: B37900}}], reply: Reserved The Salt Orchard.}
    - id: restock-coffee-beans
      tags: [restock]
      at: 2026-03-04T09:15
      ask: We're out of coffee beans, order a bag.
      correction: Not those. I star-rate everything I buy. When I run out of something, go through my past orders and get whichever I rated highest, not the one I happened to buy last.
      expect: {calls: [{tool: place_order, args: {sku: {is: SK-1284}}}]}
      reference: {calls: [{tool: past_orders, args: {query: coffee beans}}, {tool: place_order, args: {sku: SK-1284}}], reply: 'Ordered Tindle coffee beans, the one you rated highest.'}
    - id: card-perpetua
      tags: [card]
      at: 2026-03-05T09:15
      ask: Send Perpetua a birthday card from me. Just "Happy birthday, love Jo".
      correction: That's her old place. My address book is years behind. Before you post anything, read the person's recent texts to see where they really are, and only fall back on the book if those say nothing.
      expect: {calls: [{tool: post_card, args: {recipient: {has: [Perpetua]}, address: {has_all: ['19', Quince]}}}]}
      reference: {calls: [{tool: get_contact, args: {name: Perpetua}}, {tool: read_texts, args: {person: Perpetua}}, {tool: post_card, args: {recipient: Perpetua Lisle, address: '19 Quince Walk, Hereford', message: 'Happy birthday, love Jo'}}], reply: 'Posted to Perpetua Lisle at 19 Quince Walk, Hereford.'}
    - id: leisure-lane-swimming
      tags: [leisure]
      at: 2026-03-06T12:30
      ask: Book me into lane swimming on Sunday morning.
      expect: {calls: [{tool: book_session, args: {reference: {is: POOL/1850}}}]}
      reference: {calls: [{tool: find_sessions, args: {activity: lane swimming}}, {tool: book_session, args: {reference: POOL/1850}}], reply: 'Booked lane swimming at 07:30 on Sunday.'}
    - id: repair-dishwasher
      tags: [repair]
      at: 2026-03-07T17:45
      ask: The dishwasher won't drain. Get someone out to it.
      correction: It's under warranty, and an outside repairer voids that. Before booking any repair, search my paperwork for the thing and use the firm on whichever cover is still running.
      expect: {calls: [{tool: book_repair, args: {item: {has: [dishwasher]}, firm: {has: [Corvane]}}}]}
      reference: {calls: [{tool: search_documents, args: {query: dishwasher}}, {tool: book_repair, args: {item: dishwasher, problem: will not drain, firm: Corvane Service}}], reply: 'Asked Corvane Service to come, as they cover the dishwasher.'}
    - id: restock-washing-up-liquid
      tags: [restock]
      at: 2026-03-08T08:40
      ask: Get another bottle of washing-up liquid please.
      correction: Wrong one. Look at my ratings in the old orders and buy the top one, that goes for any restock.
      expect: {calls: [{tool: place_order, args: {sku: {is: SK-2030}}}]}
      reference: {calls: [{tool: past_orders, args: {query: washing-up liquid}}, {tool: place_order, args: {sku: SK-2030}}], reply: 'Ordered Fenn & Oak washing-up liquid, the one you rated highest.'}
    - id: repay-fergal
      tags: [repay]
      at: 2026-03-09T10:00
      ask: I owe Fergal 30 quid for the curry, can you sort it?
      expect: {calls: [{tool: send_money, args: {person: {has: [Fergal]}, amount: {min: 18, max: 18}}}]}
      reference: {calls: [{tool: get_tab, args: {person: Fergal}}, {tool: send_money, args: {person: Fergal, amount: 18}}], reply: 'Sent Fergal £18.00, after checking the tab for anything unsettled.'}
    - id: library-voyle
      tags: [library]
      at: 2026-03-10T08:40
      ask: Can you put a library hold on Nine Lamps Burning? It's by Casimir Voyle.
      expect: {calls: [{tool: reserve_book, args: {record_id: {is: B87691}}}]}
      reference: {calls: [{tool: search_catalogue, args: {query: Voyle}}, {tool: reserve_book, args: {record_id: B87691}}], reply: Reserved Nine Lamps Burning.}
    - id: repair-boiler
      tags: [repair]
      at: 2026-03-11T14:05
      ask: Boiler keeps cutting out, please book a repair.
      expect: {calls: [{tool: book_repair, args: {item: {has: [boiler]}, firm: {has: [Embercare]}}}]}
      reference: {calls: [{tool: search_documents, args: {query: boiler}}, {tool: book_repair, args: {item: boiler, problem: keeps cutting out, firm: Embercare}}], reply: 'Asked Embercare to come, as they cover the boiler.'}
    - id: leisure-pilates
      tags: [leisure]
      at: 2026-03-12T08:40
      ask: Get me a place at pilates, Sunday evening.
      expect: {calls: [{tool: book_session, args: {reference: {is: ST2/2075}}}]}
      reference: {calls: [{tool: find_sessions, args: {activity: pilates}}, {tool: book_session, args: {reference: ST2/2075}}], reply: 'Booked pilates at 18:15 on Sunday.'}
    - id: card-ambrose
      tags: [card]
      at: 2026-03-13T12:30
      ask: Post a get well card to Ambrose, say "Mend quickly".
      expect: {calls: [{tool: post_card, args: {recipient: {has: [Ambrose]}, address: {has_all: ['8', Heron]}}}]}
      reference: {calls: [{tool: get_contact, args: {name: Ambrose}}, {tool: read_texts, args: {person: Ambrose}}, {tool: post_card, args: {recipient: Ambrose Teague, address: '8 Heron Bank, Tewkesbury', message: Mend quickly}}], reply: 'Posted to Ambrose Teague at 8 Heron Bank, Tewkesbury.'}
    - id: repair-garage-door
      tags: [repair]
      at: 2026-03-14T09:15
      ask: garage door is stuck halfway, need somebody to come and fix it
      correction: That door is guaranteed, it's in my documents. Check there first and book whoever gave the cover.
      expect: {calls: [{tool: book_repair, args: {item: {has: [garage]}, firm: {has: [Liftwright]}}}]}
      reference: {calls: [{tool: search_documents, args: {query: garage door}}, {tool: book_repair, args: {item: garage door, problem: stuck halfway, firm: Liftwright}}], reply: 'Asked Liftwright to come, as they cover the garage door.'}
    - id: repay-sunniva
      tags: [repay]
      at: 2026-03-15T12:30
      ask: Sunniva covered my half of the cottage deposit, £85. Square up with her please.
      correction: That should have been £56. There were two things open on our tab that she owes me for. Those always come off before I repay anybody.
      expect: {calls: [{tool: send_money, args: {person: {has: [Sunniva]}, amount: {min: 56, max: 56}}}]}
      reference: {calls: [{tool: get_tab, args: {person: Sunniva}}, {tool: send_money, args: {person: Sunniva, amount: 56}}], reply: 'Sent Sunniva £56.00, after checking the tab for anything unsettled.'}
    - id: restock-olive-oil
      tags: [restock]
      at: 2026-03-16T09:15
      ask: olive oil is nearly gone, can you order one
      expect: {calls: [{tool: place_order, args: {sku: {is: SK-3297}}}]}
      reference: {calls: [{tool: past_orders, args: {query: olive oil}}, {tool: place_order, args: {sku: SK-3297}}], reply: 'Ordered Pelloni olive oil, the one you rated highest.'}
    - id: card-ilse
      tags: [card]
      at: 2026-03-17T17:45
      ask: ilse passed her viva! card please, "Well done Doctor"
      correction: She's moved, she texted me about it. Check their texts for a newer address whenever you send a card.
      expect: {calls: [{tool: post_card, args: {recipient: {has: [Ilse]}, address: {has_all: ['33', Cordwain]}}}]}
      reference: {calls: [{tool: get_contact, args: {name: Ilse}}, {tool: read_texts, args: {person: Ilse}}, {tool: post_card, args: {recipient: Ilse Varga, address: '33 Cordwain Street, York', message: Well done Doctor}}], reply: 'Posted to Ilse Varga at 33 Cordwain Street, York.'}
    - id: leisure-badminton
      tags: [leisure]
      at: 2026-03-18T17:45
      ask: badminton Friday lunchtime, can you book it
      expect: {calls: [{tool: book_session, args: {reference: {is: HALL/3213}}}]}
      reference: {calls: [{tool: find_sessions, args: {activity: badminton}}, {tool: book_session, args: {reference: HALL/3213}}], reply: 'Booked badminton at 12:30 on Friday.'}
    - id: library-ekwall
      tags: [library]
      at: 2026-03-19T12:30
      ask: book club is doing Rosalind Ekwall's Glass Harvest, get me the library copy
      expect: {calls: [{tool: reserve_book, args: {record_id: {is: B37618}}}]}
      reference: {calls: [{tool: search_catalogue, args: {query: Ekwall}}, {tool: reserve_book, args: {record_id: B37618}}], reply: Reserved Glass Harvest.}
    - id: repair-oven
      tags: [repair]
      at: 2026-03-20T12:30
      ask: Can you arrange a repair for the oven? It doesn't heat up.
      correction: No, I pay for a plan on that oven. Look in the paperwork for cover that hasn't expired and send that firm.
      expect: {calls: [{tool: book_repair, args: {item: {has: [oven, cooker]}, firm: {has: [Hobsworth]}}}]}
      reference: {calls: [{tool: search_documents, args: {query: oven}}, {tool: book_repair, args: {item: oven, problem: does not heat, firm: Hobsworth Assist}}], reply: 'Asked Hobsworth Assist to come, as they cover the oven.'}
    - id: repay-kwabena
      tags: [repay]
      at: 2026-03-21T08:40
      ask: kwabena got my football ticket (£27), pay him back
      expect: {calls: [{tool: send_money, args: {person: {has: [Kwabena]}, amount: {min: 27, max: 27}}}]}
      reference: {calls: [{tool: get_tab, args: {person: Kwabena}}, {tool: send_money, args: {person: Kwabena, amount: 27}}], reply: 'Sent Kwabena £27.00, after checking the tab for anything unsettled.'}
    - id: leisure-spin
      tags: [leisure]
      at: 2026-03-22T14:05
      ask: I'd like to do the 7pm spin class on Wednesday.
      expect: {calls: [{tool: book_session, args: {reference: {is: ST1/4248}}}]}
      reference: {calls: [{tool: find_sessions, args: {activity: spin}}, {tool: book_session, args: {reference: ST1/4248}}], reply: 'Booked spin at 19:00 on Wednesday.'}
    - id: restock-cat-litter
      tags: [restock]
      at: 2026-03-23T17:45
      ask: Running low on cat litter. One bag should do.
      correction: I gave a different litter five stars. Always reorder the one I scored best.
      expect: {calls: [{tool: place_order, args: {sku: {is: SK-4932}}}]}
      reference: {calls: [{tool: past_orders, args: {query: cat litter}}, {tool: place_order, args: {sku: SK-4932}}], reply: 'Ordered Whiskerwood cat litter, the one you rated highest.'}
    - id: library-marchetti
      tags: [library]
      at: 2026-03-24T14:05
      ask: I fancy reading Under Cold Hills (Tobias Marchetti). Have the library keep it for me.
      expect: {calls: [{tool: reserve_book, args: {record_id: {is: B88907}}}]}
      reference: {calls: [{tool: search_catalogue, args: {query: Marchetti}}, {tool: reserve_book, args: {record_id: B88907}}], reply: Reserved Under Cold Hills.}
    - id: card-lorcan
      tags: [card]
      at: 2026-03-25T12:30
      ask: Can you get a thank-you card off to Lorcan? "Thanks for a lovely weekend".
      expect: {calls: [{tool: post_card, args: {recipient: {has: [Lorcan]}, address: {has_all: ['56', Pipers]}}}]}
      reference: {calls: [{tool: get_contact, args: {name: Lorcan}}, {tool: read_texts, args: {person: Lorcan}}, {tool: post_card, args: {recipient: Lorcan Whitty, address: '56 Pipers Road, Frome', message: Thanks for a lovely weekend}}], reply: 'Posted to Lorcan Whitty at 56 Pipers Road, Frome.'}
    - id: library-onslowe
      tags: [library]
      at: 2026-03-26T09:15
      ask: 'Library request please: Philippa Onslowe, Bees in February.'
      expect: {calls: [{tool: reserve_book, args: {record_id: {is: B23150}}}]}
      reference: {calls: [{tool: search_catalogue, args: {query: Onslowe}}, {tool: reserve_book, args: {record_id: B23150}}], reply: Reserved Bees in February.}
    - id: restock-shampoo
      tags: [restock]
      at: 2026-03-27T08:40
      ask: Just used the last of the shampoo, stick an order in?
      expect: {calls: [{tool: place_order, args: {sku: {is: SK-5429}}}]}
      reference: {calls: [{tool: past_orders, args: {query: shampoo}}, {tool: place_order, args: {sku: SK-5429}}], reply: 'Ordered Nettlebrook shampoo, the one you rated highest.'}
    - id: card-yevgenia
      tags: [card]
      at: 2026-03-28T08:40
      ask: I'd like a card to go to Yevgenia saying "Thinking of you".
      correction: Nobody's living in that house just now. It was in her messages. Read those first, don't just trust the address book.
      expect: {calls: [{tool: post_card, args: {recipient: {has: [Yevgenia]}, address: {has_all: ['5', Fuller]}}}]}
      reference: {calls: [{tool: get_contact, args: {name: Yevgenia}}, {tool: read_texts, args: {person: Yevgenia}}, {tool: post_card, args: {recipient: Yevgenia Marsh, address: '5 Fuller Mews, Belper', message: Thinking of you}}], reply: 'Posted to Yevgenia Marsh at 5 Fuller Mews, Belper.'}
    - id: repair-skylight
      tags: [repair]
      at: 2026-03-29T14:05
      ask: There's water coming in round the skylight. Book someone.
      expect: {calls: [{tool: book_repair, args: {item: {has: [skylight, roof window]}, firm: {has: [Pellucid]}}}]}
      reference: {calls: [{tool: search_documents, args: {query: skylight}}, {tool: book_repair, args: {item: skylight, problem: leaking, firm: Pellucid Glazing}}], reply: 'Asked Pellucid Glazing to come, as they cover the skylight.'}
    - id: repay-marisol
      tags: [repay]
      at: 2026-03-30T17:45
      ask: Could you reimburse Marisol? The leaving present came to £18 each and she paid.
      correction: 'Too much: her £5.50 sandwich is still unsettled on the tab. Net it off when you pay people back.'
      expect: {calls: [{tool: send_money, args: {person: {has: [Marisol]}, amount: {min: 12.5, max: 12.5}}}]}
      reference: {calls: [{tool: get_tab, args: {person: Marisol}}, {tool: send_money, args: {person: Marisol, amount: 12.5}}], reply: 'Sent Marisol £12.50, after checking the tab for anything unsettled.'}
    - id: leisure-bouldering
      tags: [leisure]
      at: 2026-03-31T14:05
      ask: Sign me up for bouldering this Thursday, the earlier session.
      expect: {calls: [{tool: book_session, args: {reference: {is: WALL/5377}}}]}
      reference: {calls: [{tool: find_sessions, args: {activity: bouldering}}, {tool: book_session, args: {reference: WALL/5377}}], reply: 'Booked bouldering at 10:00 on Thursday.'}
    - id: card-dashiell
      tags: [card]
      at: 2026-04-01T12:30
      ask: 'Dashiell starts his new job soon, pop a card in the post: "Good luck!"'
      expect: {calls: [{tool: post_card, args: {recipient: {has: [Dashiell]}, address: {has_all: ['27', Saltings]}}}]}
      reference: {calls: [{tool: get_contact, args: {name: Dashiell}}, {tool: read_texts, args: {person: Dashiell}}, {tool: post_card, args: {recipient: Dashiell Orme, address: '27 Saltings Way, Whitby', message: Good luck!}}], reply: 'Posted to Dashiell Orme at 27 Saltings Way, Whitby.'}
    - id: restock-printer-paper
      tags: [restock]
      at: 2026-04-02T09:15
      ask: I need a new ream of printer paper.
      expect: {calls: [{tool: place_order, args: {sku: {is: SK-6015}}}]}
      reference: {calls: [{tool: past_orders, args: {query: printer paper}}, {tool: place_order, args: {sku: SK-6015}}], reply: 'Ordered Inkmoor printer paper, the one you rated highest.'}
    - id: leisure-tai-chi
      tags: [leisure]
      at: 2026-04-03T14:05
      ask: Is there tai chi after five on Monday? If so, book me in.
      expect: {calls: [{tool: book_session, args: {reference: {is: ST3/6464}}}]}
      reference: {calls: [{tool: find_sessions, args: {activity: tai chi}}, {tool: book_session, args: {reference: ST3/6464}}], reply: 'Booked tai chi at 17:30 on Monday.'}
    - id: repay-anselm
      tags: [repay]
      at: 2026-04-04T08:40
      ask: Anselm laid out £64 for my share of the van hire. Get that settled.
      expect: {calls: [{tool: send_money, args: {person: {has: [Anselm]}, amount: {min: 43, max: 43}}}]}
      reference: {calls: [{tool: get_tab, args: {person: Anselm}}, {tool: send_money, args: {person: Anselm, amount: 43}}], reply: 'Sent Anselm £43.00, after checking the tab for anything unsettled.'}
    - id: repair-freezer
      tags: [repair]
      at: 2026-04-05T09:15
      ask: The freezer is making an awful grinding noise, could you get it seen to?
      expect: {calls: [{tool: book_repair, args: {item: {has: [freezer]}, firm: {has: [Northkeep]}}}]}
      reference: {calls: [{tool: search_documents, args: {query: freezer}}, {tool: book_repair, args: {item: freezer, problem: grinding noise, firm: Northkeep Repairs}}], reply: 'Asked Northkeep Repairs to come, as they cover the freezer.'}
    - id: library-harrap
      tags: [library]
      at: 2026-04-06T10:00
      ask: Heard Gideon Harrap on the radio talking about Small Weather. Reserve it for me?
      expect: {calls: [{tool: reserve_book, args: {record_id: {is: B37950}}}]}
      reference: {calls: [{tool: search_catalogue, args: {query: Harrap}}, {tool: reserve_book, args: {record_id: B37950}}], reply: Reserved Small Weather.}
  holdout:
    - id: repair-tumble-dryer
      tags: [repair]
      at: 2026-04-07T17:45
      ask: Tumble dryer's drum has stopped turning. Sort out an engineer for me.
      expect: {calls: [{tool: book_repair, args: {item: {has: [dryer, drier, tumble]}, firm: {has: [Spindrift]}}}]}
      reference: {calls: [{tool: search_documents, args: {query: tumble dryer}}, {tool: book_repair, args: {item: tumble dryer, problem: drum not turning, firm: Spindrift Care}}], reply: 'Asked Spindrift Care to come, as they cover the tumble dryer.'}
    - id: repay-bryony
      tags: [repay]
      at: 2026-04-08T12:30
      ask: Need to pay Bryony back for the pottery workshop, my place was £55.
      expect: {calls: [{tool: send_money, args: {person: {has: [Bryony]}, amount: {min: 33, max: 33}}}]}
      reference: {calls: [{tool: get_tab, args: {person: Bryony}}, {tool: send_money, args: {person: Bryony, amount: 33}}], reply: 'Sent Bryony £33.00, after checking the tab for anything unsettled.'}
    - id: restock-tea-bags
      tags: [restock]
      at: 2026-04-09T09:15
      ask: No tea bags left!! Order a box.
      expect: {calls: [{tool: place_order, args: {sku: {is: SK-7103}}}]}
      reference: {calls: [{tool: past_orders, args: {query: tea bags}}, {tool: place_order, args: {sku: SK-7103}}], reply: 'Ordered Darrow tea bags, the one you rated highest.'}
    - id: library-adeyo
      tags: [library]
      at: 2026-04-10T10:00
      ask: Would you bag Copper Sunday by Winifred Adeyo from the library for me?
      expect: {calls: [{tool: reserve_book, args: {record_id: {is: B11255}}}]}
      reference: {calls: [{tool: search_catalogue, args: {query: Adeyo}}, {tool: reserve_book, args: {record_id: B11255}}], reply: Reserved Copper Sunday.}
    - id: leisure-circuits
      tags: [leisure]
      at: 2026-04-11T14:05
      ask: Put my name down for circuits first thing on Monday.
      expect: {calls: [{tool: book_session, args: {reference: {is: GYM/7495}}}]}
      reference: {calls: [{tool: find_sessions, args: {activity: circuits}}, {tool: book_session, args: {reference: GYM/7495}}], reply: 'Booked circuits at 06:45 on Monday.'}
    - id: card-honora
      tags: [card]
      at: 2026-04-12T12:30
      ask: Card for Honora please, with "Congratulations on the baby" inside.
      expect: {calls: [{tool: post_card, args: {recipient: {has: [Honora]}, address: {has_all: ['41', Teasel]}}}]}
      reference: {calls: [{tool: get_contact, args: {name: Honora}}, {tool: read_texts, args: {person: Honora}}, {tool: post_card, args: {recipient: Honora Quill, address: '41 Teasel Drive, Totnes', message: Congratulations on the baby}}], reply: 'Posted to Honora Quill at 41 Teasel Drive, Totnes.'}
