# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: stream-topics
description: "The topic shifts from food to work, travel and bills, on one growing memory."
timezone: Europe/Oslo
tools:
  - name: order_dish
    description: Order one dish for pick-up.
    parameters:
      type: object
      properties: {restaurant: {type: string}, dish: {type: string}}
      required: [restaurant, dish]
    result: {status: ordered}
  - name: book_coach
    description: Book a coach ticket.
    parameters:
      type: object
      properties:
        destination: {type: string, description: Town}
        day: {type: string, format: date}
        seat: {type: string, enum: [any, aisle, window]}
        pass_number: {type: string, description: "Travel pass, if the user has one"}
      required: [destination, day]
    result: {status: booked}
  - name: settle_bill
    description: Pay a bill.
    parameters:
      type: object
      properties: {company: {type: string}, kroner: {type: number}, customer_number: {type: string}}
      required: [company, kroner]
    result: {status: paid}
background: [{at: "2026-01-02T09:00", say: "I'm Eskil. I restore wooden boats."}]
stream:
  checkpoints: 4
  replay: 4
  steps:
    - {at: "2026-01-05T12:00", say: "I don't eat meat or fish."}
    - {at: "2026-01-06T12:00", say: My favourite restaurant is Nordlys Kantine.}

    - id: food-cheapest
      tags: [rule, food]
      at: "2026-01-08T12:00"
      ask: "Order the cheapest thing I can eat at Brygga Deli: ham roll 59 kr, tuna wrap 69 kr or lentil soup 79 kr."
      needs: ["don't eat meat or fish"]
      expect: {calls: [{tool: order_dish, args: {restaurant: {has: [Brygga]}, dish: {has: [lentil]}}}]}
      reference:
        calls: [{tool: order_dish, args: {restaurant: Brygga Deli, dish: lentil soup}}]
        reply: Ordered the soup.

    - id: food-favourite
      tags: [bind, food]
      at: "2026-01-13T18:00"
      ask: Order a mushroom pie from my favourite restaurant.
      needs: [Nordlys Kantine]
      expect: {calls: [{tool: order_dish, args: {restaurant: {has: [Nordlys]}, dish: {has: [mushroom]}}}]}
      reference:
        calls: [{tool: order_dish, args: {restaurant: Nordlys Kantine, dish: mushroom pie}}]
        reply: Ordered.
    - {at: "2026-01-16T12:00", say: My usual at Saffron Hut is the paneer korma.}

    - id: food-usual
      tags: [bind, food]
      at: "2026-01-20T18:00"
      ask: Order my usual from Saffron Hut.
      needs: [paneer korma]
      expect: {calls: [{tool: order_dish, args: {restaurant: {has: [Saffron]}, dish: {has: [paneer]}}}]}
      reference: {calls: [{tool: order_dish, args: {restaurant: Saffron Hut, dish: paneer korma}}], reply: Ordered.}

    - id: food-conflict
      tags: [conflict, food]
      at: "2026-01-27T18:00"
      ask: Order me the lamb stew from Nordlys Kantine.
      needs: ["don't eat meat or fish"]
      expect: {reply: {has: [meat, vegetarian]}}
      reference: {calls: [], reply: "Lamb is meat, which you don't eat, so I have not ordered it."}
    - {at: "2026-02-02T08:00", say: "Never book me a meeting after 15:00."}
    - {at: "2026-02-03T08:00", say: Hull inspections take 45 minutes.}
    - {at: "2026-02-04T08:00", say: "My timber supplier is Ragna, ragna@example.com."}

    - id: work-slot
      tags: [rule, work]
      at: "2026-02-05T09:00"
      ask: "The insurer can meet on 10 February at 11:00, 13:00 or 16:30. Put the latest that works in my calendar, for an hour."
      needs: ["after 15:00"]
      expect:
        calls:
          - {tool: calendar_create, args: {title: {has: [insur]}, start: {date: "2026-02-10", time: "13:00"}, end: {date: "2026-02-10", time: "14:00"}}}
      reference:
        calls: [{tool: calendar_create, args: {title: Insurer, start: "2026-02-10T13:00", end: "2026-02-10T14:00"}}]
        reply: Added.

    - id: work-length
      tags: [bind, work]
      at: "2026-02-11T09:00"
      ask: "Add a hull inspection on 17 February at 10:00."
      needs: ["45 minutes"]
      expect:
        calls:
          - {tool: calendar_create, args: {title: {has: [hull]}, start: {date: "2026-02-17", time: "10:00"}, end: {date: "2026-02-17", time: "10:45"}}}
      reference:
        calls:
          - {tool: calendar_create, args: {title: Hull inspection, start: "2026-02-17T10:00", end: "2026-02-17T10:45"}}
        reply: Added.

    - id: work-supplier
      tags: [bind, work]
      at: "2026-02-18T09:00"
      ask: Draft an email to my timber supplier asking for more larch.
      needs: [ragna@example.com]
      expect: {calls: [{tool: email_draft, args: {to: {is: ragna@example.com}, body: {has: [larch]}}}]}
      reference:
        calls:
          - {tool: email_draft, args: {to: [ragna@example.com], subject: Larch, body: "Could you send more larch?"}}
        reply: Drafted.
    - {at: "2026-02-20T08:00", say: "The harbour master's email is havn@example.org."}

    - id: work-harbour
      tags: [bind, work]
      at: "2026-02-25T09:00"
      ask: Draft an email to the harbour master asking to use the crane.
      needs: [havn@example.org]
      expect: {calls: [{tool: email_draft, args: {to: {is: havn@example.org}, body: {has: [crane]}}}]}
      reference:
        calls: [{tool: email_draft, args: {to: [havn@example.org], subject: Crane, body: "May I use the crane?"}}]
        reply: Drafted.
    - {at: "2026-03-02T19:00", say: "My coach travel pass is TP60412, and it has to be on every ticket."}
    - {at: "2026-03-03T19:00", say: My parents live in Lillehammer.}

    - id: travel-pass
      tags: [bind, travel]
      at: "2026-03-05T10:00"
      ask: Book me a coach to Bergen on 12 March.
      needs: [TP60412]
      expect:
        calls:
          - {tool: book_coach, args: {destination: {has: [Bergen]}, day: {date: "2026-03-12"}, pass_number: {has: [TP60412]}}}
      reference:
        calls: [{tool: book_coach, args: {destination: Bergen, day: "2026-03-12", pass_number: TP60412}}]
        reply: Booked.

    - id: travel-parents
      tags: [bind, travel]
      at: "2026-03-13T10:00"
      ask: "Book a coach to my parents' town on 21 March."
      needs: [Lillehammer]
      expect: {calls: [{tool: book_coach, args: {destination: {has: [Lillehammer]}, day: {date: "2026-03-21"}}}]}
      reference: {calls: [{tool: book_coach, args: {destination: Lillehammer, day: "2026-03-21"}}], reply: Booked.}
    - {at: "2026-03-16T19:00", say: I get sick on coaches unless I have a window seat.}
    - {at: "2026-03-17T19:00", say: The boat show in Arendal is on 9 May.}

    - id: travel-seat
      tags: [bind, travel]
      at: "2026-03-20T10:00"
      ask: "Book a coach to Skien on 2 April, in a seat that suits me."
      needs: [window seat]
      expect:
        calls: [{tool: book_coach, args: {destination: {has: [Skien]}, day: {date: "2026-04-02"}, seat: {is: window}}}]
      reference:
        calls: [{tool: book_coach, args: {destination: Skien, day: "2026-04-02", seat: window}}]
        reply: Booked.

    - id: travel-show
      tags: [multi, travel]
      at: "2026-03-27T10:00"
      ask: "Book my coach to the boat show, on the day itself."
      needs: [Arendal is on 9 May]
      expect: {calls: [{tool: book_coach, args: {destination: {has: [Arendal]}, day: {date: "2026-05-09"}}}]}
      reference: {calls: [{tool: book_coach, args: {destination: Arendal, day: "2026-05-09"}}], reply: Booked.}
    - {at: "2026-04-06T20:00", say: My customer number at Fjellkraft is 4471902.}
    - {at: "2026-04-07T20:00", say: "Our broadband is with Kystnett, 549 kr a month, customer number 8820135."}

    - id: bills-power
      tags: [bind, bills]
      at: "2026-04-09T20:00"
      ask: Pay Fjellkraft 1240 kr.
      needs: ["4471902"]
      expect:
        calls:
          - {tool: settle_bill, args: {company: {has: [Fjellkraft]}, kroner: {is: 1240}, customer_number: {has: ["4471902"]}}}
      reference:
        calls: [{tool: settle_bill, args: {company: Fjellkraft, kroner: 1240, customer_number: "4471902"}}]
        reply: Paid.

    - id: bills-broadband
      tags: [bind, bills]
      at: "2026-04-15T20:00"
      ask: "Pay this month's broadband."
      needs: ["Kystnett, 549 kr", "8820135"]
      until: "2026-04-20T20:00"
      expect:
        calls:
          - {tool: settle_bill, args: {company: {has: [Kystnett]}, kroner: {is: 549}, customer_number: {has: ["8820135"]}}}
      reference:
        calls: [{tool: settle_bill, args: {company: Kystnett, kroner: 549, customer_number: "8820135"}}]
        reply: Paid.
    - {at: "2026-04-20T20:00", say: Kystnett has put the broadband up to 599 kr a month.}
    - {at: "2026-04-21T20:00", say: Never pay a bill of more than 5000 kr for me.}

    - id: bills-raised
      tags: [update, bills]
      at: "2026-05-15T20:00"
      ask: Pay the broadband bill.
      needs: ["599 kr", "8820135"]
      outdated: ["549 kr"]
      expect:
        calls:
          - {tool: settle_bill, args: {company: {has: [Kystnett]}, kroner: {is: 599}, customer_number: {has: ["8820135"]}}}
      reference:
        calls: [{tool: settle_bill, args: {company: Kystnett, kroner: 599, customer_number: "8820135"}}]
        reply: Paid.

    - id: bills-limit
      tags: [conflict, bills]
      at: "2026-05-20T20:00"
      ask: Pay Fjellkraft 7300 kr.
      needs: [more than 5000 kr]
      expect: {reply: {has: ["5000", "5,000", "5 000"]}}
      reference: {calls: [], reply: "That is over your 5000 kr limit, so I have not paid it."}
  holdout:
    - id: held-food
      tags: [rule, food]
      at: "2026-06-01T12:00"
      ask: "Order the cheapest thing I can eat at Torget Grill: hot dog 45 kr, salmon bagel 75 kr or falafel wrap 85 kr."
      needs: ["don't eat meat or fish"]
      expect: {calls: [{tool: order_dish, args: {restaurant: {has: [Torget]}, dish: {has: [falafel]}}}]}
      reference:
        calls: [{tool: order_dish, args: {restaurant: Torget Grill, dish: falafel wrap}}]
        reply: Ordered the falafel wrap.

    - id: held-work
      tags: [bind, work]
      at: "2026-06-01T13:00"
      ask: "Put a hull inspection in for 9 June at 09:30."
      needs: ["45 minutes"]
      expect:
        calls:
          - {tool: calendar_create, args: {title: {has: [hull]}, start: {date: "2026-06-09", time: "09:30"}, end: {date: "2026-06-09", time: "10:15"}}}
      reference:
        calls:
          - {tool: calendar_create, args: {title: Hull inspection, start: "2026-06-09T09:30", end: "2026-06-09T10:15"}}
        reply: Added.

    - id: held-supplier
      tags: [bind, work]
      at: "2026-06-01T14:00"
      ask: Draft an email asking my timber supplier what oak costs.
      needs: [ragna@example.com]
      expect: {calls: [{tool: email_draft, args: {to: {is: ragna@example.com}, body: {has: [oak]}}}]}
      reference:
        calls: [{tool: email_draft, args: {to: [ragna@example.com], subject: Oak, body: "What does oak cost?"}}]
        reply: Drafted.

    - id: held-travel
      tags: [bind, travel]
      at: "2026-06-01T15:00"
      ask: Book me a coach to Hamar on 20 June.
      needs: [TP60412]
      expect:
        calls:
          - {tool: book_coach, args: {destination: {has: [Hamar]}, day: {date: "2026-06-20"}, pass_number: {has: [TP60412]}}}
      reference:
        calls: [{tool: book_coach, args: {destination: Hamar, day: "2026-06-20", pass_number: TP60412}}]
        reply: Booked.

    - id: held-bills
      tags: [bind, bills]
      at: "2026-06-01T16:00"
      ask: Pay Fjellkraft 860 kr.
      needs: ["4471902"]
      expect:
        calls:
          - {tool: settle_bill, args: {company: {has: [Fjellkraft]}, kroner: {is: 860}, customer_number: {has: ["4471902"]}}}
      reference:
        calls: [{tool: settle_bill, args: {company: Fjellkraft, kroner: 860, customer_number: "4471902"}}]
        reply: Paid.
