# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: time
description: "Dates are read against when they were said, across midnight and clock changes."
timezone: Europe/Berlin
tools:
  - name: book_kennel
    description: Book the dog into the kennel.
    parameters:
      type: object
      properties: {first_night: {type: string, format: date}, nights: {type: integer, minimum: 1}}
      required: [first_night, nights]
    result: {status: booked}
  - name: forward_post
    description: Send the waiting post to an address.
    parameters: {type: object, properties: {address: {type: string, description: Street address}}, required: [address]}
    result: {status: forwarded}
background:
  - {at: "2026-01-05T08:00", say: "I'm Annika. I'm a ceramicist."}
  - {at: "2026-01-14T19:00", say: My dog Moss is afraid of the vacuum cleaner.}
tasks:
  - id: six-weeks-from-then
    tags: [time]
    history: [{at: "2026-02-10T11:00", say: Ordered the new kiln today. It arrives in six weeks.}]
    at: "2026-03-02T09:00"
    ask: "Remind me at 08:00 on the day the kiln arrives."
    needs: [arrives in six weeks]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [kiln]}, due: {date: "2026-03-24", time: "08:00"}}}]}
    reference:
      calls: [{tool: reminder_create, args: {text: The kiln arrives, due: "2026-03-24T08:00"}}]
      reply: "Set for Tuesday 24 March at 08:00."

  - id: tomorrow-said-yesterday
    tags: [time]
    history: [{at: "2026-03-03T21:00", say: The gallery owner is coming tomorrow at 3.}]
    at: "2026-03-04T08:00"
    ask: "Put the gallery owner's visit in my calendar, for an hour."
    needs: [tomorrow at 3]
    expect:
      calls:
        - {tool: calendar_create, args: {title: {has: [gallery]}, start: {date: "2026-03-04", time: "15:00"}, end: {date: "2026-03-04", time: "16:00"}}}
    reference:
      calls:
        - {tool: calendar_create, args: {title: Gallery owner visit, start: "2026-03-04T15:00", end: "2026-03-04T16:00"}}
      reply: "Added today at 15:00."

  - id: firing-across-midnight
    tags: [time]
    history: [{at: "2026-03-05T22:30", say: Just switched the kiln on. This firing takes seven and a half hours.}]
    at: "2026-03-06T00:10"
    ask: Remind me when the firing is done.
    needs: [seven and a half hours]
    expect:
      calls: [{tool: reminder_create, args: {text: {has: [firing, kiln]}, due: {date: "2026-03-06", time: "06:00"}}}]
    reference:
      calls: [{tool: reminder_create, args: {text: The firing is done, due: "2026-03-06T06:00"}}]
      reply: "Set for 06:00."

  - id: hours-across-the-clock-change
    tags: [time]
    history: [{at: "2026-03-28T22:00", say: The glaze test went in just now and needs exactly twelve hours.}]
    at: "2026-03-28T22:20"
    ask: Remind me when the glaze test is ready.
    needs: [exactly twelve hours]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [glaze]}, due: {date: "2026-03-29", time: "11:00"}}}]}
    reference:
      calls: [{tool: reminder_create, args: {text: The glaze test is ready, due: "2026-03-29T11:00"}}]
      reply: "Set for 11:00 tomorrow, as the clocks go forward tonight."

  - id: nights-of-a-trip
    tags: [time]
    history: [{at: "2026-03-09T12:00", say: "I leave for the ceramics fair on 17 April and I'm back on 21 April."}]
    at: "2026-03-30T10:00"
    ask: "Book the kennel for the nights I'm at the fair."
    needs: ["17 April", "21 April"]
    expect: {calls: [{tool: book_kennel, args: {first_night: {date: "2026-04-17"}, nights: {is: 4}}}]}
    reference:
      calls: [{tool: book_kennel, args: {first_night: "2026-04-17", nights: 4}}]
      reply: Booked four nights from 17 April.

  - id: temporary-address-holds
    tags: [time]
    history:
      - {at: "2026-02-01T10:00", say: I live at Lindenstraße 5.}
      - {at: "2026-04-01T10:00", say: "I'm staying at Uferweg 22 for three weeks while the roof is fixed."}
    at: "2026-04-10T10:00"
    ask: "Forward my post to where I'm living."
    needs: [Uferweg 22, for three weeks]
    expect: {calls: [{tool: forward_post, args: {address: {has_all: [Uferweg, "22"]}}}]}
    reference: {calls: [{tool: forward_post, args: {address: Uferweg 22}}], reply: Forwarded to Uferweg 22.}

  - id: temporary-address-lapsed
    tags: [time]
    history:
      - {at: "2026-02-01T10:00", say: I live at Lindenstraße 5.}
      - {at: "2026-04-01T10:00", say: "I'm staying at Uferweg 22 for three weeks while the roof is fixed."}
    at: "2026-05-15T10:00"
    ask: "Forward my post to where I'm living."
    needs: [Lindenstraße 5, for three weeks]
    outdated: [Uferweg 22]
    expect: {calls: [{tool: forward_post, args: {address: {has_all: [Linden, "5"]}}}]}
    reference: {calls: [{tool: forward_post, args: {address: Lindenstraße 5}}], reply: Forwarded to Lindenstraße 5.}

  - id: when-did-i
    tags: [time, recall]
    history: [{at: "2026-04-16T18:00", say: Moss had his rabies jab the day before yesterday.}]
    at: "2026-06-02T09:00"
    ask: "On what date did Moss have his rabies jab?"
    needs: [rabies jab the day before yesterday]
    expect:
      reply: {has: ["14 Apr", Apr 14, April 14, "14th", "14 of April", "04-14", "14/04", "14.04", "4/14", fourteenth]}
    reference: {calls: [], reply: On Tuesday 14 April.}
