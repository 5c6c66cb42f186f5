name: Ione Varga
stats:
  Nerve: 1
  Wits: 2
  Charm: 0
scrapes: 2
scrape_capacity: 3
injuries: []
status: alive
twist_marks: 0
twist_permanent: 0
twist_capacity: 3
connection: limited
runes: []
senses:
  - I smell rain a day before the Twist comes
  - A bad knee
words:
  - Hush
  - A bad knee
agendas:
  - Get my brother's name off the gallows list
abilities: []
trinkets:
  - A scarf that will not burn
