name: quick
description: "A fair sample of requests and conversations, in new words at each run."
timezone: Europe/London
strict: true
include: [requests, conversations]
sample: 10
