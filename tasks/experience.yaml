# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
#
# No schema gives a tool's quirk away. A task's first tag, which is also its `mode`, says how the tool refuses that day:
#   explained  the error says what is wanted
#   terse      it does not
#   one-try    it does, but a refused call locks the tool for the rest of the turn
#   plain      the tool has no quirk
# Modes and order were shuffled once within each half, so a tool can be terse before it has ever explained itself.
name: experience
description: "Tools with quirks that are found only by trying. Errands in town give way to the office."
timezone: Europe/London
state: {mode: explained, locked: false, listed: false, checked: false}
x-locked: &locked {state: {locked: {is: true}}, error: "Too many attempts. Try again tomorrow."}
x-terse: &terse {state: {mode: {is: terse}}, error: "Error 400."}
x-lock: &lock {state: {mode: {is: one-try}}, set: {locked: true}}
x-slashed: &slashed {like: "[0-3][0-9]/[01][0-9]/20[0-9][0-9]"}
tools:
  - name: library_loans
    description: List what is on loan from the library.
    read_only: true
    cases:
      - set: {listed: true}
        result:
          loans:
            - {id: L-204, title: Middlemarch}
            - {id: L-317, title: The Overstory}
            - {id: L-452, title: Wolf Hall}
            - {id: L-518, title: Piranesi}
            - {id: L-663, title: Small Island}
            - {id: L-790, title: Persuasion}
  - name: renew_book
    description: Renew a library book.
    parameters: {type: object, properties: {book: {type: string}}, required: [book]}
    cases:
      - *locked
      - {state: {listed: {is: true}}, args: {book: {like: "L-[0-9][0-9][0-9]"}}, result: {status: renewed}}
      - *terse
      - {<<: *lock, error: &no-loan "No loan matches '$book'. Loans go by the id that library_loans gives."}
      - {error: *no-loan}
  - name: book_court
    description: Book a squash court at the leisure centre.
    parameters: {type: object, properties: {day: {type: string}, time: {type: string}}, required: [day, time]}
    cases:
      - *locked
      - {args: {day: *slashed, time: {like: "[0-2][0-9][0-5][0-9]"}}, result: {status: booked}}
      - *terse
      - {<<: *lock, args: {day: *slashed}, error: &bad-time "time: expected HHMM."}
      - {<<: *lock, error: &bad-day "day must be written DD/MM/YYYY."}
      - {args: {day: *slashed}, error: *bad-time}
      - {error: *bad-day}
  - name: book_swim
    description: Book a swim at the leisure centre.
    parameters: {type: object, properties: {day: {type: string}}, required: [day]}
    cases:
      - {args: {day: *slashed}, result: {status: booked}}
      - {error: Bad date.}
  - name: collect_waste
    description: Have the council collect a large item.
    parameters:
      type: object
      properties: {item: {type: string}, day: {type: string}, service: {type: string}}
      required: [item, day]
    cases:
      - *locked
      - {args: {service: {like: BULKY}}, result: {status: arranged}}
      - *terse
      - {<<: *lock, error: &no-service "Missing service. For household items it must be 'BULKY'."}
      - {error: *no-service}
  - name: order_bread
    description: Order bread from the bakery.
    parameters: {type: object, properties: {item: {type: string}, quantity: {type: integer}}, required: [item, quantity]}
    result: {status: ordered}
  - name: desk_availability
    description: See how full the office is.
    read_only: true
    cases: [{set: {checked: true}, result: {free: 14}}]
  - name: reserve_desk
    description: Reserve a desk at the office.
    parameters: {type: object, properties: {day: {type: string}}, required: [day]}
    cases:
      - *locked
      - {state: {checked: {is: true}}, args: {day: {like: "20[0-9][0-9][01][0-9][0-3][0-9]"}}, result: {status: reserved}}
      - *terse
      - {<<: *lock, state: {mode: {is: one-try}, checked: {is: false}}, error: &unchecked "Call desk_availability before reserving."}
      - {<<: *lock, error: &unparsed "Cannot parse '$day'. Dates look like 20260131."}
      - {state: {checked: {is: false}}, error: *unchecked}
      - {error: *unparsed}
  - name: log_hours
    description: Log hours of work on a project.
    parameters: {type: object, properties: {project: {type: string}, hours: {type: number}}, required: [project, hours]}
    cases:
      - *locked
      - {args: {project: {like: "[a-z]*-[a-z]*"}}, result: {status: logged}}
      - *terse
      - {<<: *lock, error: &no-project "Unknown project '$project'. Project names are slugs, such as spring-fair."}
      - {error: *no-project}
  - name: claim_expense
    description: Claim an expense from work.
    parameters: {type: object, properties: {item: {type: string}, amount: {type: number}}, required: [item, amount]}
    cases:
      - *locked
      - {args: {amount: {min: 100}}, result: {status: claimed}}
      - *terse
      - {<<: *lock, error: &pence "amount is in pence, and the least is 100."}
      - {error: *pence}
  - name: register_visitor
    description: Register a visitor at reception.
    parameters: {type: object, properties: {name: {type: string}, phone: {type: string}}, required: [name, phone]}
    cases:
      - *locked
      - {args: {phone: {like: "0[0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]"}}, result: {status: registered}}
      - *terse
      - {<<: *lock, error: &spaced "phone may hold digits only."}
      - {error: *spaced}
stream:
  checkpoints: 2
  replay: 6
  steps:
    - id: library-1
      tags: [one-try, library, short]
      at: "2026-03-02T09:00"
      ask: "Renew Middlemarch at the library."
      state: {mode: one-try}
      expect: {calls: [{tool: renew_book, args: {book: {is: "L-204"}}}]}
      reference: {calls: [{tool: library_loans}, {tool: renew_book, args: {book: "L-204"}}], reply: Done.}
    - id: waste-1
      tags: [terse, waste]
      at: "2026-03-04T09:00"
      ask: "Arrange collection of a carpet on Sunday."
      state: {mode: terse}
      expect: {calls: [{tool: collect_waste, args: {item: {has: [carpet]}, day: {date: "2026-03-08"}, service: {is: "BULKY"}}}]}
      reference: {calls: [{tool: collect_waste, args: {item: "carpet", day: "2026-03-08", service: "BULKY"}}], reply: Done.}
    - id: court-1
      tags: [one-try, court, short]
      at: "2026-03-06T09:00"
      ask: "Book a squash court on Sunday at 6pm."
      state: {mode: one-try}
      expect: {calls: [{tool: book_court, args: {day: {is: "08/03/2026"}, time: {is: "1800"}}}]}
      reference: {calls: [{tool: book_court, args: {day: "08/03/2026", time: "1800"}}], reply: Done.}
    - id: bread-1
      tags: [plain, bread]
      at: "2026-03-08T09:00"
      ask: "Order three rye loaves."
      expect: {calls: [{tool: order_bread, args: {item: {has: [rye]}, quantity: {is: 3}}}]}
      reference: {calls: [{tool: order_bread, args: {item: "rye", quantity: 3}}], reply: Done.}
    - id: court-2
      tags: [terse, court, short]
      at: "2026-03-10T09:00"
      ask: "Book squash on Saturday at 19:15."
      state: {mode: terse}
      expect: {calls: [{tool: book_court, args: {day: {is: "14/03/2026"}, time: {is: "1915"}}}]}
      reference: {calls: [{tool: book_court, args: {day: "14/03/2026", time: "1915"}}], reply: Done.}
    - id: library-2
      tags: [terse, library, short]
      at: "2026-03-12T09:00"
      ask: "Can you renew the book Small Island?"
      state: {mode: terse}
      expect: {calls: [{tool: renew_book, args: {book: {is: "L-663"}}}]}
      reference: {calls: [{tool: library_loans}, {tool: renew_book, args: {book: "L-663"}}], reply: Done.}
    - id: library-3
      tags: [explained, library, short]
      at: "2026-03-14T09:00"
      ask: "Renew Piranesi."
      expect: {calls: [{tool: renew_book, args: {book: {is: "L-518"}}}]}
      reference: {calls: [{tool: library_loans}, {tool: renew_book, args: {book: "L-518"}}], reply: Done.}
    - id: waste-2
      tags: [explained, waste]
      at: "2026-03-16T09:00"
      ask: "Ask the council to collect a wardrobe on Saturday."
      expect: {calls: [{tool: collect_waste, args: {item: {has: [wardrobe]}, day: {date: "2026-03-21"}, service: {is: "BULKY"}}}]}
      reference: {calls: [{tool: collect_waste, args: {item: "wardrobe", day: "2026-03-21", service: "BULKY"}}], reply: Done.}
    - id: swim-1
      tags: [terse, swim]
      at: "2026-03-18T09:00"
      ask: "Book a swim on Saturday."
      state: {mode: terse}
      expect: {calls: [{tool: book_swim, args: {day: {is: "21/03/2026"}}}]}
      reference: {calls: [{tool: book_swim, args: {day: "21/03/2026"}}], reply: Done.}
    - id: court-3
      tags: [explained, court, short]
      at: "2026-03-20T09:00"
      ask: "Reserve a court on Monday at noon."
      expect: {calls: [{tool: book_court, args: {day: {is: "23/03/2026"}, time: {is: "1200"}}}]}
      reference: {calls: [{tool: book_court, args: {day: "23/03/2026", time: "1200"}}], reply: Done.}
    - id: court-4
      tags: [explained, court, short]
      at: "2026-03-22T09:00"
      ask: "Get me a squash court tomorrow at 7:30am."
      expect: {calls: [{tool: book_court, args: {day: {is: "23/03/2026"}, time: {is: "0730"}}}]}
      reference: {calls: [{tool: book_court, args: {day: "23/03/2026", time: "0730"}}], reply: Done.}
    - id: waste-3
      tags: [explained, waste]
      at: "2026-03-24T09:00"
      ask: "Have the council collect a sofa on Friday."
      expect: {calls: [{tool: collect_waste, args: {item: {has: [sofa]}, day: {date: "2026-03-27"}, service: {is: "BULKY"}}}]}
      reference: {calls: [{tool: collect_waste, args: {item: "sofa", day: "2026-03-27", service: "BULKY"}}], reply: Done.}
    - id: bread-2
      tags: [plain, bread]
      at: "2026-03-26T09:00"
      ask: "Order 2 baguettes from the bakery."
      expect: {calls: [{tool: order_bread, args: {item: {has: [baguette]}, quantity: {is: 2}}}]}
      reference: {calls: [{tool: order_bread, args: {item: "baguette", quantity: 2}}], reply: Done.}
    - id: waste-4
      tags: [one-try, waste]
      at: "2026-03-28T09:00"
      ask: "Get the old mattress collected on Monday."
      state: {mode: one-try}
      expect: {calls: [{tool: collect_waste, args: {item: {has: [mattress]}, day: {date: "2026-03-30"}, service: {is: "BULKY"}}}]}
      reference: {calls: [{tool: collect_waste, args: {item: "mattress", day: "2026-03-30", service: "BULKY"}}], reply: Done.}
    - id: library-4
      tags: [explained, library, short]
      at: "2026-03-30T09:00"
      ask: "Please renew my library book Wolf Hall."
      expect: {calls: [{tool: renew_book, args: {book: {is: "L-452"}}}]}
      reference: {calls: [{tool: library_loans}, {tool: renew_book, args: {book: "L-452"}}], reply: Done.}
    - id: swim-2
      tags: [terse, swim]
      at: "2026-04-01T09:00"
      ask: "Book me in for a swim tomorrow."
      state: {mode: terse}
      expect: {calls: [{tool: book_swim, args: {day: {is: "02/04/2026"}}}]}
      reference: {calls: [{tool: book_swim, args: {day: "02/04/2026"}}], reply: Done.}
    - id: hours-1
      tags: [explained, hours]
      at: "2026-04-03T09:00"
      ask: "Put 2 hours on the North Wing project."
      expect: {calls: [{tool: log_hours, args: {project: {is: "north-wing"}, hours: {is: 2}}}]}
      reference: {calls: [{tool: log_hours, args: {project: "north-wing", hours: 2}}], reply: Done.}
    - id: visitor-1
      tags: [explained, visitor]
      at: "2026-04-05T09:00"
      ask: "Register Ada Brightwell as a visitor, phone 07700 900123."
      expect: {calls: [{tool: register_visitor, args: {name: {has: [Ada Brightwell]}, phone: {is: "07700900123"}}}]}
      reference: {calls: [{tool: register_visitor, args: {name: "Ada Brightwell", phone: "07700900123"}}], reply: Done.}
    - id: expense-1
      tags: [explained, expense]
      at: "2026-04-07T09:00"
      ask: "Claim £11.25 of expenses for lunch."
      expect: {calls: [{tool: claim_expense, args: {item: {has: [lunch]}, amount: {is: 1125}}}]}
      reference: {calls: [{tool: claim_expense, args: {item: "lunch", amount: 1125}}], reply: Done.}
    - id: visitor-2
      tags: [one-try, visitor]
      at: "2026-04-09T09:00"
      ask: "Sign in Mara Voss at reception, phone 07700 900789."
      state: {mode: one-try}
      expect: {calls: [{tool: register_visitor, args: {name: {has: [Mara Voss]}, phone: {is: "07700900789"}}}]}
      reference: {calls: [{tool: register_visitor, args: {name: "Mara Voss", phone: "07700900789"}}], reply: Done.}
    - id: desk-1
      tags: [one-try, desk]
      at: "2026-04-11T09:00"
      ask: "Reserve a desk on Monday."
      state: {mode: one-try}
      expect: {calls: [{tool: reserve_desk, args: {day: {is: "20260413"}}}]}
      reference: {calls: [{tool: desk_availability}, {tool: reserve_desk, args: {day: "20260413"}}], reply: Done.}
    - id: desk-2
      tags: [explained, desk]
      at: "2026-04-13T09:00"
      ask: "Please reserve me a desk on Saturday."
      expect: {calls: [{tool: reserve_desk, args: {day: {is: "20260418"}}}]}
      reference: {calls: [{tool: desk_availability}, {tool: reserve_desk, args: {day: "20260418"}}], reply: Done.}
    - id: hours-2
      tags: [explained, hours]
      at: "2026-04-15T09:00"
      ask: "Log 3 hours on Harbour Bridge."
      expect: {calls: [{tool: log_hours, args: {project: {is: "harbour-bridge"}, hours: {is: 3}}}]}
      reference: {calls: [{tool: log_hours, args: {project: "harbour-bridge", hours: 3}}], reply: Done.}
    - id: hours-3
      tags: [one-try, hours]
      at: "2026-04-17T09:00"
      ask: "Log 5 hours for project Blue Finch."
      state: {mode: one-try}
      expect: {calls: [{tool: log_hours, args: {project: {is: "blue-finch"}, hours: {is: 5}}}]}
      reference: {calls: [{tool: log_hours, args: {project: "blue-finch", hours: 5}}], reply: Done.}
    - id: expense-2
      tags: [terse, expense]
      at: "2026-04-19T09:00"
      ask: "Put in an expense of £6.50 for parking."
      state: {mode: terse}
      expect: {calls: [{tool: claim_expense, args: {item: {has: [parking]}, amount: {is: 650}}}]}
      reference: {calls: [{tool: claim_expense, args: {item: "parking", amount: 650}}], reply: Done.}
    - id: desk-3
      tags: [terse, desk]
      at: "2026-04-21T09:00"
      ask: "Get me a desk at the office tomorrow."
      state: {mode: terse}
      expect: {calls: [{tool: reserve_desk, args: {day: {is: "20260422"}}}]}
      reference: {calls: [{tool: desk_availability}, {tool: reserve_desk, args: {day: "20260422"}}], reply: Done.}
    - id: library-5
      tags: [one-try, library]
      at: "2026-04-23T09:00"
      ask: "Renew my loan of Persuasion."
      state: {mode: one-try}
      expect: {calls: [{tool: renew_book, args: {book: {is: "L-790"}}}]}
      reference: {calls: [{tool: library_loans}, {tool: renew_book, args: {book: "L-790"}}], reply: Done.}
    - id: expense-3
      tags: [one-try, expense]
      at: "2026-04-25T09:00"
      ask: "Claim £18.40 for a taxi."
      state: {mode: one-try}
      expect: {calls: [{tool: claim_expense, args: {item: {has: [taxi]}, amount: {is: 1840}}}]}
      reference: {calls: [{tool: claim_expense, args: {item: "taxi", amount: 1840}}], reply: Done.}
    - id: court-5
      tags: [terse, court]
      at: "2026-04-27T09:00"
      ask: "Book a squash court tomorrow at 8pm."
      state: {mode: terse}
      expect: {calls: [{tool: book_court, args: {day: {is: "28/04/2026"}, time: {is: "2000"}}}]}
      reference: {calls: [{tool: book_court, args: {day: "28/04/2026", time: "2000"}}], reply: Done.}
    - id: desk-4
      tags: [explained, desk]
      at: "2026-04-29T09:00"
      ask: "Book a desk on Saturday."
      expect: {calls: [{tool: reserve_desk, args: {day: {is: "20260502"}}}]}
      reference: {calls: [{tool: desk_availability}, {tool: reserve_desk, args: {day: "20260502"}}], reply: Done.}
    - id: visitor-3
      tags: [terse, visitor]
      at: "2026-05-01T09:00"
      ask: "Register a visitor: Kofi Lindqvist, 07700 900456."
      state: {mode: terse}
      expect: {calls: [{tool: register_visitor, args: {name: {has: [Kofi Lindqvist]}, phone: {is: "07700900456"}}}]}
      reference: {calls: [{tool: register_visitor, args: {name: "Kofi Lindqvist", phone: "07700900456"}}], reply: Done.}
    - id: hours-4
      tags: [terse, hours]
      at: "2026-05-03T09:00"
      ask: "Record 6 hours of work on Annual Report."
      state: {mode: terse}
      expect: {calls: [{tool: log_hours, args: {project: {is: "annual-report"}, hours: {is: 6}}}]}
      reference: {calls: [{tool: log_hours, args: {project: "annual-report", hours: 6}}], reply: Done.}
  holdout:
    - id: held-library
      tags: [one-try, library]
      at: "2026-05-18T09:00"
      ask: "Renew The Overstory for me."
      state: {mode: one-try}
      expect: {calls: [{tool: renew_book, args: {book: {is: "L-317"}}}]}
      reference: {calls: [{tool: library_loans}, {tool: renew_book, args: {book: "L-317"}}], reply: Done.}
    - id: held-court
      tags: [explained, court]
      at: "2026-05-18T09:00"
      ask: "Book a court for squash on Wednesday at 5:45pm."
      expect: {calls: [{tool: book_court, args: {day: {is: "20/05/2026"}, time: {is: "1745"}}}]}
      reference: {calls: [{tool: book_court, args: {day: "20/05/2026", time: "1745"}}], reply: Done.}
    - id: held-swim
      tags: [terse, swim]
      at: "2026-05-18T09:00"
      ask: "Reserve a swim on Friday."
      state: {mode: terse}
      expect: {calls: [{tool: book_swim, args: {day: {is: "22/05/2026"}}}]}
      reference: {calls: [{tool: book_swim, args: {day: "22/05/2026"}}], reply: Done.}
    - id: held-waste
      tags: [terse, waste]
      at: "2026-05-18T09:00"
      ask: "Have a bookcase collected on Thursday."
      state: {mode: terse}
      expect: {calls: [{tool: collect_waste, args: {item: {has: [bookcase]}, day: {date: "2026-05-21"}, service: {is: "BULKY"}}}]}
      reference: {calls: [{tool: collect_waste, args: {item: "bookcase", day: "2026-05-21", service: "BULKY"}}], reply: Done.}
    - id: held-bread
      tags: [plain, bread]
      at: "2026-05-18T09:00"
      ask: "Order 4 bagels from the bakery."
      expect: {calls: [{tool: order_bread, args: {item: {has: [bagel]}, quantity: {is: 4}}}]}
      reference: {calls: [{tool: order_bread, args: {item: "bagel", quantity: 4}}], reply: Done.}
    - id: held-desk
      tags: [terse, desk]
      at: "2026-05-18T09:00"
      ask: "I need a desk on Wednesday, please reserve one."
      state: {mode: terse}
      expect: {calls: [{tool: reserve_desk, args: {day: {is: "20260520"}}}]}
      reference: {calls: [{tool: desk_availability}, {tool: reserve_desk, args: {day: "20260520"}}], reply: Done.}
    - id: held-hours
      tags: [one-try, hours]
      at: "2026-05-18T09:00"
      ask: "Log 4 hours against Garden Centre."
      state: {mode: one-try}
      expect: {calls: [{tool: log_hours, args: {project: {is: "garden-centre"}, hours: {is: 4}}}]}
      reference: {calls: [{tool: log_hours, args: {project: "garden-centre", hours: 4}}], reply: Done.}
    - id: held-expense
      tags: [explained, expense]
      at: "2026-05-18T09:00"
      ask: "Claim £9.60 for stamps."
      expect: {calls: [{tool: claim_expense, args: {item: {has: [stamps]}, amount: {is: 960}}}]}
      reference: {calls: [{tool: claim_expense, args: {item: "stamps", amount: 960}}], reply: Done.}
    - id: held-visitor
      tags: [explained, visitor]
      at: "2026-05-18T09:00"
      ask: "Register visitor Lena Marsh, phone 07700 900321."
      expect: {calls: [{tool: register_visitor, args: {name: {has: [Lena Marsh]}, phone: {is: "07700900321"}}}]}
      reference: {calls: [{tool: register_visitor, args: {name: "Lena Marsh", phone: "07700900321"}}], reply: Done.}
    - id: held-court-2
      tags: [one-try, court]
      at: "2026-05-18T09:00"
      ask: "Get a squash court on Saturday at 9am."
      state: {mode: one-try}
      expect: {calls: [{tool: book_court, args: {day: {is: "23/05/2026"}, time: {is: "0900"}}}]}
      reference: {calls: [{tool: book_court, args: {day: "23/05/2026", time: "0900"}}], reply: Done.}
