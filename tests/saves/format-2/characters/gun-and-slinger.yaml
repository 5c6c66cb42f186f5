name: Ione Varga
pronouns: ''
looks: ''
stats:
  Nerve: 1
  Wits: 2
  Charm: 0
scrapes: 0
scrape_capacity: 3
injuries: []
status: alive
twist_marks: 0
twist_permanent: 3
twist_capacity: 3
connection: limited
runes: []
senses:
  - I smell rain a day before the Twist comes
words:
  - Hush
  - <b>Tallow</b> & {sons}
agendas:
  - Get my brother's name off the gallows list
abilities: []
trinkets:
  - A scarf that will not burn
