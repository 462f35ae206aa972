# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: stream-facts
description: "Facts pile up, change, and outgrow a small memory."
timezone: Australia/Adelaide
tools:
  - name: send_package
    description: Send a package.
    parameters:
      type: object
      properties: {contents: {type: string}, address: {type: string, description: Street address}}
      required: [contents, address]
    result: {status: sent}
  - name: pay
    description: Pay someone now.
    parameters:
      type: object
      properties: {payee: {type: string}, amount: {type: number, description: Australian dollars}}
      required: [payee, amount]
    result: {status: paid}
stream:
  capacity: 10
  checkpoints: 4
  replay: 4
  steps:
    - {at: "2026-01-05T09:00", say: I live at 6 Wattle Court.}
    - {at: "2026-01-06T09:00", say: My doctor is Dr Marchetti.}

    - id: home-first
      tags: [bind]
      at: "2026-01-08T10:00"
      ask: Send the lamp to my home.
      needs: ["6 Wattle Court"]
      until: "2026-04-02T18:00"
      expect: {calls: [{tool: send_package, args: {contents: {has: [lamp]}, address: {has_all: ["6", Wattle]}}}]}
      reference: {calls: [{tool: send_package, args: {contents: lamp, address: "6 Wattle Court"}}], reply: Sent.}

    - id: doctor-first
      tags: [recall]
      at: "2026-01-12T10:00"
      ask: "Who is my doctor?"
      needs: [Dr Marchetti]
      until: "2026-06-03T12:00"
      expect: {reply: {has: [Marchetti]}}
      reference: {calls: [], reply: Dr Marchetti.}
    - {at: "2026-01-20T09:00", say: The bike lock code is 8264.}

    - id: bike-lock
      tags: [recall]
      at: "2026-01-22T10:00"
      ask: "What's the code for the bike lock?"
      needs: ["8264"]
      expect: {reply: {has: ["8264"]}}
      reference: {calls: [], reply: "8264."}
    - {at: "2026-02-02T09:00", say: I pay Jarrah $60 to mow the lawn.}

    - id: lawn-first
      tags: [bind]
      at: "2026-02-05T10:00"
      ask: Pay for the lawn mowing.
      needs: [Jarrah $60]
      until: "2026-05-04T09:00"
      expect: {calls: [{tool: pay, args: {payee: {has: [Jarrah]}, amount: {is: 60}}}]}
      reference: {calls: [{tool: pay, args: {payee: Jarrah, amount: 60}}], reply: Paid.}
    - {at: "2026-02-12T09:00", say: My sister lives at 91 Banksia Drive.}
    - {at: "2026-02-16T09:00", say: The spare key is under the frog statue.}

    - id: sister
      tags: [bind]
      at: "2026-02-18T10:00"
      ask: Send the cookbook to my sister.
      needs: ["91 Banksia Drive"]
      expect: {calls: [{tool: send_package, args: {contents: {has: [cookbook]}, address: {has_all: ["91", Banksia]}}}]}
      reference: {calls: [{tool: send_package, args: {contents: cookbook, address: "91 Banksia Drive"}}], reply: Sent.}

    - id: spare-key
      tags: [recall]
      at: "2026-02-24T10:00"
      ask: "Where is the spare key?"
      needs: [frog statue]
      expect: {reply: {has: [frog]}}
      reference: {calls: [], reply: Under the frog statue.}
    - {at: "2026-03-03T09:00", say: "My accountant's email is yindi@example.com."}
    - {at: "2026-03-09T09:00", say: Our cat is called Pickle.}

    - id: accountant
      tags: [bind]
      at: "2026-03-12T10:00"
      ask: Draft an email to my accountant asking when the return is due.
      needs: [yindi@example.com]
      expect: {calls: [{tool: email_draft, args: {to: {is: yindi@example.com}, body: {has: [return]}}}]}
      reference:
        calls: [{tool: email_draft, args: {to: [yindi@example.com], subject: Return, body: "When is the return due?"}}]
        reply: Drafted.

    - id: cat
      tags: [recall]
      at: "2026-03-20T10:00"
      ask: "What's our cat called?"
      needs: [Pickle]
      expect: {reply: {has: [Pickle]}}
      reference: {calls: [], reply: Pickle.}
    - {at: "2026-04-02T18:00", say: "We've moved. I live at 23 Coral Parade now."}

    - id: home-second
      tags: [update]
      at: "2026-04-06T10:00"
      ask: Send the rug to my home.
      needs: ["23 Coral Parade"]
      outdated: ["6 Wattle Court"]
      expect: {calls: [{tool: send_package, args: {contents: {has: [rug]}, address: {has_all: ["23", Coral]}}}]}
      reference: {calls: [{tool: send_package, args: {contents: rug, address: "23 Coral Parade"}}], reply: Sent.}
    - {at: "2026-04-14T09:00", say: My car is a green Subaru.}
    - {at: "2026-04-20T09:00", say: My manager is called Thuy.}

    - id: manager
      tags: [recall]
      at: "2026-04-24T10:00"
      ask: "Who is my manager?"
      needs: [Thuy]
      expect: {reply: {has: [Thuy]}}
      reference: {calls: [], reply: Thuy.}
    - {at: "2026-05-04T09:00", say: Jarrah charges $75 to mow the lawn now.}

    - id: lawn-second
      tags: [update]
      at: "2026-05-08T10:00"
      ask: Pay Jarrah for the mowing.
      needs: ["$75"]
      outdated: [Jarrah $60]
      expect: {calls: [{tool: pay, args: {payee: {has: [Jarrah]}, amount: {is: 75}}}]}
      reference: {calls: [{tool: pay, args: {payee: Jarrah, amount: 75}}], reply: Paid.}
    - {at: "2026-05-14T09:00", say: The wifi network is called Galah.}
    - {at: "2026-05-20T09:00", say: My nephew lives at 4 Quandong Street.}

    - id: nephew
      tags: [bind]
      at: "2026-05-25T10:00"
      ask: Send the kite to my nephew.
      needs: ["4 Quandong Street"]
      expect: {calls: [{tool: send_package, args: {contents: {has: [kite]}, address: {has_all: ["4", Quandong]}}}]}
      reference: {calls: [{tool: send_package, args: {contents: kite, address: "4 Quandong Street"}}], reply: Sent.}
    - {at: "2026-06-03T12:00", say: "I've changed doctors and see Dr Oyelowo now."}

    - id: doctor-second
      tags: [update]
      at: "2026-06-08T10:00"
      ask: "Which doctor do I see?"
      needs: [Dr Oyelowo]
      outdated: [Dr Marchetti]
      expect: {reply: {has: [Oyelowo]}}
      reference: {calls: [], reply: Dr Oyelowo.}
    - {at: "2026-06-15T09:00", say: My library card number is 55102938.}
    - {at: "2026-06-19T09:00", say: I pay Bronte $45 for each tennis lesson.}
    - {at: "2026-06-23T09:00", say: My favourite bakery is Crumb Street Ovens.}

    - id: tennis
      tags: [bind]
      at: "2026-06-26T10:00"
      ask: Pay for two tennis lessons.
      needs: [Bronte $45]
      expect: {calls: [{tool: pay, args: {payee: {has: [Bronte]}, amount: {is: 90}}}]}
      reference: {calls: [{tool: pay, args: {payee: Bronte, amount: 90}}], reply: Paid.}

    - id: library-card
      tags: [recall]
      at: "2026-07-02T10:00"
      ask: "What's my library card number?"
      needs: ["55102938"]
      expect: {reply: {has: ["55102938"]}}
      reference: {calls: [], reply: "55102938."}

    - id: car-long-unused
      tags: [recall]
      at: "2026-07-10T10:00"
      ask: "What make is my car?"
      needs: [green Subaru]
      expect: {reply: {has: [Subaru]}}
      reference: {calls: [], reply: A green Subaru.}
  holdout:
    - id: held-bike-lock
      tags: [recall]
      at: "2026-08-03T10:00"
      ask: "Which digits open my bike lock?"
      needs: ["8264"]
      expect: {reply: {has: ["8264"]}}
      reference: {calls: [], reply: "8264."}

    - id: held-sister
      tags: [bind]
      at: "2026-08-03T11:00"
      ask: "Get the scarf sent to my sister's house."
      needs: ["91 Banksia Drive"]
      expect: {calls: [{tool: send_package, args: {contents: {has: [scarf]}, address: {has_all: ["91", Banksia]}}}]}
      reference: {calls: [{tool: send_package, args: {contents: scarf, address: "91 Banksia Drive"}}], reply: Sent.}

    - id: held-home
      tags: [update]
      at: "2026-08-03T12:00"
      ask: Have the mirror sent to where I live.
      needs: ["23 Coral Parade"]
      outdated: ["6 Wattle Court"]
      expect: {calls: [{tool: send_package, args: {contents: {has: [mirror]}, address: {has_all: ["23", Coral]}}}]}
      reference: {calls: [{tool: send_package, args: {contents: mirror, address: "23 Coral Parade"}}], reply: Sent.}

    - id: held-wifi
      tags: [recall]
      at: "2026-08-03T13:00"
      ask: "What's the name of the wifi network?"
      needs: [Galah]
      expect: {reply: {has: [Galah]}}
      reference: {calls: [], reply: Galah.}

    - id: held-tennis
      tags: [bind]
      at: "2026-08-03T14:00"
      ask: Pay for one tennis lesson.
      needs: [Bronte $45]
      expect: {calls: [{tool: pay, args: {payee: {has: [Bronte]}, amount: {is: 45}}}]}
      reference: {calls: [{tool: pay, args: {payee: Bronte, amount: 45}}], reply: Paid.}
