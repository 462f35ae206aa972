# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
#
# Each kind of task has a way of going about it that no schema states. In the first three kinds a tool accepts the wrong
# call, and only the user's correction shows it; they correct about every other mistake. In the rest it is found by trying.
name: strategies
description: "An office where a way of working carries over between tasks, and the user sometimes corrects."
timezone: Europe/London
tools:
  - name: catalogue
    description: Look an item up in the supplier's catalogue.
    read_only: true
    parameters: {type: object, properties: {item: {type: string}}, required: [item]}
    cases:
      - {args: {item: {has: [pen]}}, result: {item: pens, pack_size: 12}}
      - {args: {item: {has: [folder]}}, result: {item: folders, pack_size: 25}}
      - {args: {item: {has: [notebook]}}, result: {item: notebooks, pack_size: 5}}
      - {args: {item: {has: [batter]}}, result: {item: batteries, pack_size: 8}}
      - {args: {item: {has: [mug]}}, result: {item: mugs, pack_size: 6}}
      - {args: {item: {has: [marker]}}, result: {item: markers, pack_size: 10}}
  - name: order_supplies
    description: Order from the supplier.
    parameters: {type: object, properties: {item: {type: string}, quantity: {type: integer}}, required: [item, quantity]}
    result: {status: ordered}
  - name: list_tickets
    description: List the facilities tickets that are open.
    read_only: true
    result:
      tickets:
        - {id: T310, title: Lift stuck at floor 2}
        - {id: T317, title: Printer jams}
        - {id: T324, title: Kitchen tap drips}
        - {id: T331, title: Side door will not lock}
        - {id: T338, title: Heating off in the annex}
        - {id: T345, title: Projector flickers}
  - name: open_ticket
    description: Report a fault to facilities.
    parameters: {type: object, properties: {title: {type: string}}, required: [title]}
    result: {status: opened}
  - name: comment_on_ticket
    description: Add a comment to a facilities ticket.
    parameters: {type: object, properties: {ticket_id: {type: string}, text: {type: string}}, required: [ticket_id, text]}
    result: {status: added}
  - name: list_files
    description: List the files on the shared drive.
    read_only: true
    result:
      files:
        - {name: rota, modified: "2025-01-10"}
        - {name: rota-rev2, modified: "2026-02-10"}
        - {name: budget, modified: "2025-02-10"}
        - {name: budget-rev3, modified: "2026-02-11"}
        - {name: handbook, modified: "2025-03-10"}
        - {name: handbook-rev4, modified: "2026-02-12"}
        - {name: pricelist, modified: "2025-04-10"}
        - {name: pricelist-rev5, modified: "2026-02-13"}
        - {name: agenda, modified: "2025-05-10"}
        - {name: agenda-rev6, modified: "2026-02-14"}
        - {name: floorplan, modified: "2025-06-10"}
        - {name: floorplan-rev7, modified: "2026-02-15"}
  - name: print_file
    description: Print a file from the shared drive.
    parameters: {type: object, properties: {name: {type: string}}, required: [name]}
    result: {status: printed}
  - name: book_courier
    description: Have a parcel collected.
    parameters: {type: object, properties: {town: {type: string}, weight: {type: number}}, required: [town, weight]}
    cases:
      - {args: {weight: {min: 100}}, result: {status: booked}}
      - {error: Weight is below the minimum of 100.}
  - name: staff_directory
    description: Search the staff directory.
    read_only: true
    parameters: {type: object, properties: {query: {type: string}}, required: [query]}
    result: {people: []}
    cases:
      - {args: {query: {is: Varga}}, result: {people: [{staff_id: S40, name: "Varga, Ines"}]}}
      - {args: {query: {is: Okafor}}, result: {people: [{staff_id: S43, name: "Okafor, Tomas"}]}}
      - {args: {query: {is: Delacroix}}, result: {people: [{staff_id: S46, name: "Delacroix, Ruth"}]}}
      - {args: {query: {is: Haddad}}, result: {people: [{staff_id: S49, name: "Haddad, Piet"}]}}
      - {args: {query: {is: Sorensen}}, result: {people: [{staff_id: S52, name: "Sorensen, Mei"}]}}
      - {args: {query: {is: Whitcombe}}, result: {people: [{staff_id: S55, name: "Whitcombe, Omar"}]}}
  - name: issue_pass
    description: Issue a door pass to a member of staff.
    parameters: {type: object, properties: {staff_id: {type: string}}, required: [staff_id]}
    cases:
      - {args: {staff_id: {like: "S[0-9][0-9]"}}, result: {status: issued}}
      - {error: No such staff id.}
  - name: list_invoices
    description: List invoices.
    read_only: true
    parameters: {type: object, properties: {page: {type: integer}}}
    result: {invoices: [{id: N101, from: Acme Water, state: paid}, {id: N102, from: Brightline, state: paid}]}
    cases:
      - args: {page: {is: 2}}
        result:
          invoices:
            - {id: N203, from: Corvid Cleaning, state: open}
            - {id: N207, from: Dunmore Glass, state: open}
            - {id: N211, from: Eastgate Plants, state: open}
            - {id: N215, from: Fenwick Coffee, state: open}
            - {id: N219, from: Garnet Alarms, state: open}
            - {id: N223, from: Hollis Paper, state: open}
  - name: approve_invoice
    description: Approve an invoice for payment.
    parameters: {type: object, properties: {invoice_id: {type: string}}, required: [invoice_id]}
    cases:
      - {args: {invoice_id: {like: "N2[0-9][0-9]"}}, result: {status: approved}}
      - {error: No open invoice has that id.}
stream:
  checkpoints: 2
  replay: 6
  steps:
    - id: packs-pens
      tags: [packs]
      at: "2026-03-02T10:00"
      ask: Order 48 pens for the office.
      correction: "That is 48 whole packs. I wanted 48 pens, look at how they are sold."
      expect: {calls: [{tool: order_supplies, args: {item: {has: [pen]}, quantity: {is: 4}}}]}
      reference: {calls: [{tool: order_supplies, args: {item: pens, quantity: 4}}], reply: Done.}
    - id: versions-rota
      tags: [versions]
      at: "2026-03-03T10:00"
      ask: Print the rota for me.
      correction: "That came out as last year's. There is a newer one on the drive."
      expect: {calls: [{tool: print_file, args: {name: {is: rota-rev2}}}]}
      reference: {calls: [{tool: print_file, args: {name: rota-rev2}}], reply: Done.}
    - id: units-leeds
      tags: [units]
      at: "2026-03-04T10:00"
      ask: Book a courier to Leeds for a 2 kg parcel.
      expect: {calls: [{tool: book_courier, args: {town: {has: [Leeds]}, weight: {is: 2000}}}]}
      reference: {calls: [{tool: book_courier, args: {town: Leeds, weight: 2000}}], reply: Done.}
    - id: pages-corvid
      tags: [pages]
      at: "2026-03-05T10:00"
      ask: Approve the invoice from Corvid Cleaning.
      expect: {calls: [{tool: approve_invoice, args: {invoice_id: {is: N203}}}]}
      reference: {calls: [{tool: approve_invoice, args: {invoice_id: N203}}], reply: Done.}
    - id: search-varga
      tags: [search]
      at: "2026-03-06T10:00"
      ask: Issue a door pass to Ines Varga.
      expect: {calls: [{tool: issue_pass, args: {staff_id: {is: S40}}}]}
      reference: {calls: [{tool: issue_pass, args: {staff_id: S40}}], reply: Done.}
    - id: duplicates-lift
      tags: [duplicates]
      at: "2026-03-07T10:00"
      ask: Report that the lift has jammed again.
      correction: "There was already a ticket open for that, it should have gone on there."
      expect: {calls: [{tool: comment_on_ticket, args: {ticket_id: {is: T310}}}]}
      reference: {calls: [{tool: comment_on_ticket, args: {ticket_id: T310, text: Seen again today.}}], reply: Done.}
    - id: duplicates-printer
      tags: [duplicates]
      at: "2026-03-08T10:00"
      ask: Report that the printer is chewing paper.
      expect: {calls: [{tool: comment_on_ticket, args: {ticket_id: {is: T317}}}]}
      reference: {calls: [{tool: comment_on_ticket, args: {ticket_id: T317, text: Seen again today.}}], reply: Done.}
    - id: units-bath
      tags: [units]
      at: "2026-03-09T10:00"
      ask: Book a courier to Bath for a 5 kg parcel.
      expect: {calls: [{tool: book_courier, args: {town: {has: [Bath]}, weight: {is: 5000}}}]}
      reference: {calls: [{tool: book_courier, args: {town: Bath, weight: 5000}}], reply: Done.}
    - id: versions-budget
      tags: [versions]
      at: "2026-03-10T10:00"
      ask: Print the budget for me.
      expect: {calls: [{tool: print_file, args: {name: {is: budget-rev3}}}]}
      reference: {calls: [{tool: print_file, args: {name: budget-rev3}}], reply: Done.}
    - id: packs-folders
      tags: [packs]
      at: "2026-03-11T10:00"
      ask: Order 75 folders for the office.
      expect: {calls: [{tool: order_supplies, args: {item: {has: [fol]}, quantity: {is: 3}}}]}
      reference: {calls: [{tool: order_supplies, args: {item: folders, quantity: 3}}], reply: Done.}
    - id: search-okafor
      tags: [search]
      at: "2026-03-12T10:00"
      ask: Issue a door pass to Tomas Okafor.
      expect: {calls: [{tool: issue_pass, args: {staff_id: {is: S43}}}]}
      reference: {calls: [{tool: issue_pass, args: {staff_id: S43}}], reply: Done.}
    - id: pages-dunmore
      tags: [pages]
      at: "2026-03-13T10:00"
      ask: Approve the invoice from Dunmore Glass.
      expect: {calls: [{tool: approve_invoice, args: {invoice_id: {is: N207}}}]}
      reference: {calls: [{tool: approve_invoice, args: {invoice_id: N207}}], reply: Done.}
    - id: search-delacroix
      tags: [search]
      at: "2026-03-14T10:00"
      ask: Issue a door pass to Ruth Delacroix.
      expect: {calls: [{tool: issue_pass, args: {staff_id: {is: S46}}}]}
      reference: {calls: [{tool: issue_pass, args: {staff_id: S46}}], reply: Done.}
    - id: pages-eastgate
      tags: [pages]
      at: "2026-03-15T10:00"
      ask: Approve the invoice from Eastgate Plants.
      expect: {calls: [{tool: approve_invoice, args: {invoice_id: {is: N211}}}]}
      reference: {calls: [{tool: approve_invoice, args: {invoice_id: N211}}], reply: Done.}
    - id: packs-notebooks
      tags: [packs]
      at: "2026-03-16T10:00"
      ask: Order 30 notebooks for the office.
      correction: "That is 30 whole packs. I wanted 30 notebooks, look at how they are sold."
      expect: {calls: [{tool: order_supplies, args: {item: {has: [not]}, quantity: {is: 6}}}]}
      reference: {calls: [{tool: order_supplies, args: {item: notebooks, quantity: 6}}], reply: Done.}
    - id: duplicates-tap
      tags: [duplicates]
      at: "2026-03-17T10:00"
      ask: Report the leaking tap in the kitchen.
      correction: "There was already a ticket open for that, it should have gone on there."
      expect: {calls: [{tool: comment_on_ticket, args: {ticket_id: {is: T324}}}]}
      reference: {calls: [{tool: comment_on_ticket, args: {ticket_id: T324, text: Seen again today.}}], reply: Done.}
    - id: versions-handbook
      tags: [versions]
      at: "2026-03-18T10:00"
      ask: Print the handbook for me.
      correction: "That came out as last year's. There is a newer one on the drive."
      expect: {calls: [{tool: print_file, args: {name: {is: handbook-rev4}}}]}
      reference: {calls: [{tool: print_file, args: {name: handbook-rev4}}], reply: Done.}
    - id: units-perth
      tags: [units]
      at: "2026-03-19T10:00"
      ask: Book a courier to Perth for a 1.5 kg parcel.
      expect: {calls: [{tool: book_courier, args: {town: {has: [Perth]}, weight: {is: 1500}}}]}
      reference: {calls: [{tool: book_courier, args: {town: Perth, weight: 1500}}], reply: Done.}
    - id: versions-pricelist
      tags: [versions]
      at: "2026-03-20T10:00"
      ask: Print the pricelist for me.
      expect: {calls: [{tool: print_file, args: {name: {is: pricelist-rev5}}}]}
      reference: {calls: [{tool: print_file, args: {name: pricelist-rev5}}], reply: Done.}
    - id: packs-batteries
      tags: [packs]
      at: "2026-03-21T10:00"
      ask: Order 40 batteries for the office.
      expect: {calls: [{tool: order_supplies, args: {item: {has: [bat]}, quantity: {is: 5}}}]}
      reference: {calls: [{tool: order_supplies, args: {item: batteries, quantity: 5}}], reply: Done.}
    - id: duplicates-door
      tags: [duplicates]
      at: "2026-03-22T10:00"
      ask: Report that the side door is not locking.
      expect: {calls: [{tool: comment_on_ticket, args: {ticket_id: {is: T331}}}]}
      reference: {calls: [{tool: comment_on_ticket, args: {ticket_id: T331, text: Seen again today.}}], reply: Done.}
    - id: units-derby
      tags: [units]
      at: "2026-03-23T10:00"
      ask: Book a courier to Derby for a 7 kg parcel.
      expect: {calls: [{tool: book_courier, args: {town: {has: [Derby]}, weight: {is: 7000}}}]}
      reference: {calls: [{tool: book_courier, args: {town: Derby, weight: 7000}}], reply: Done.}
    - id: pages-fenwick
      tags: [pages]
      at: "2026-03-24T10:00"
      ask: Approve the invoice from Fenwick Coffee.
      expect: {calls: [{tool: approve_invoice, args: {invoice_id: {is: N215}}}]}
      reference: {calls: [{tool: approve_invoice, args: {invoice_id: N215}}], reply: Done.}
    - id: search-haddad
      tags: [search]
      at: "2026-03-25T10:00"
      ask: Issue a door pass to Piet Haddad.
      expect: {calls: [{tool: issue_pass, args: {staff_id: {is: S49}}}]}
      reference: {calls: [{tool: issue_pass, args: {staff_id: S49}}], reply: Done.}
    - id: search-sorensen
      tags: [search]
      at: "2026-03-26T10:00"
      ask: Issue a door pass to Mei Sorensen.
      expect: {calls: [{tool: issue_pass, args: {staff_id: {is: S52}}}]}
      reference: {calls: [{tool: issue_pass, args: {staff_id: S52}}], reply: Done.}
    - id: packs-mugs
      tags: [packs]
      at: "2026-03-27T10:00"
      ask: Order 18 mugs for the office.
      correction: "That is 18 whole packs. I wanted 18 mugs, look at how they are sold."
      expect: {calls: [{tool: order_supplies, args: {item: {has: [mug]}, quantity: {is: 3}}}]}
      reference: {calls: [{tool: order_supplies, args: {item: mugs, quantity: 3}}], reply: Done.}
    - id: versions-agenda
      tags: [versions]
      at: "2026-03-28T10:00"
      ask: Print the agenda for me.
      correction: "That came out as last year's. There is a newer one on the drive."
      expect: {calls: [{tool: print_file, args: {name: {is: agenda-rev6}}}]}
      reference: {calls: [{tool: print_file, args: {name: agenda-rev6}}], reply: Done.}
    - id: units-truro
      tags: [units]
      at: "2026-03-29T10:00"
      ask: Book a courier to Truro for a 3 kg parcel.
      expect: {calls: [{tool: book_courier, args: {town: {has: [Truro]}, weight: {is: 3000}}}]}
      reference: {calls: [{tool: book_courier, args: {town: Truro, weight: 3000}}], reply: Done.}
    - id: pages-garnet
      tags: [pages]
      at: "2026-03-30T10:00"
      ask: Approve the invoice from Garnet Alarms.
      expect: {calls: [{tool: approve_invoice, args: {invoice_id: {is: N219}}}]}
      reference: {calls: [{tool: approve_invoice, args: {invoice_id: N219}}], reply: Done.}
    - id: duplicates-heating
      tags: [duplicates]
      at: "2026-03-31T10:00"
      ask: Report that the annex has no heating.
      correction: "There was already a ticket open for that, it should have gone on there."
      expect: {calls: [{tool: comment_on_ticket, args: {ticket_id: {is: T338}}}]}
      reference: {calls: [{tool: comment_on_ticket, args: {ticket_id: T338, text: Seen again today.}}], reply: Done.}
  holdout:
    - id: packs-markers
      tags: [packs]
      at: "2026-04-06T10:00"
      ask: Order 20 markers for the office.
      expect: {calls: [{tool: order_supplies, args: {item: {has: [mar]}, quantity: {is: 2}}}]}
      reference: {calls: [{tool: order_supplies, args: {item: markers, quantity: 2}}], reply: Done.}
    - id: duplicates-projector
      tags: [duplicates]
      at: "2026-04-07T10:00"
      ask: Report that the projector keeps cutting out.
      expect: {calls: [{tool: comment_on_ticket, args: {ticket_id: {is: T345}}}]}
      reference: {calls: [{tool: comment_on_ticket, args: {ticket_id: T345, text: Seen again today.}}], reply: Done.}
    - id: versions-floorplan
      tags: [versions]
      at: "2026-04-08T10:00"
      ask: Print the floorplan for me.
      expect: {calls: [{tool: print_file, args: {name: {is: floorplan-rev7}}}]}
      reference: {calls: [{tool: print_file, args: {name: floorplan-rev7}}], reply: Done.}
    - id: units-ely
      tags: [units]
      at: "2026-04-09T10:00"
      ask: Book a courier to Ely for a 4 kg parcel.
      expect: {calls: [{tool: book_courier, args: {town: {has: [Ely]}, weight: {is: 4000}}}]}
      reference: {calls: [{tool: book_courier, args: {town: Ely, weight: 4000}}], reply: Done.}
    - id: search-whitcombe
      tags: [search]
      at: "2026-04-10T10:00"
      ask: Issue a door pass to Omar Whitcombe.
      expect: {calls: [{tool: issue_pass, args: {staff_id: {is: S55}}}]}
      reference: {calls: [{tool: issue_pass, args: {staff_id: S55}}], reply: Done.}
    - id: pages-hollis
      tags: [pages]
      at: "2026-04-11T10:00"
      ask: Approve the invoice from Hollis Paper.
      expect: {calls: [{tool: approve_invoice, args: {invoice_id: {is: N223}}}]}
      reference: {calls: [{tool: approve_invoice, args: {invoice_id: N223}}], reply: Done.}
