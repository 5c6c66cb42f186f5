name: Ione Varga
stats:
  Nerve: 1
  Wits: 3
  Charm: 0
scrapes: 2
scrape_capacity: 3
injuries:
  - Señor 🐎
status: alive
twist_marks: 0
twist_permanent: 0
twist_capacity: 3
connection: limited
runes: []
senses:
  - I smell rain a day before the Twist comes
words:
  - Hush
agendas:
  - Find the smith who put me in here
abilities: []
trinkets:
  - A scarf that will not burn
