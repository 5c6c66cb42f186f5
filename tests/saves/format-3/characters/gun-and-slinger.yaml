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
twist_permanent: 0
twist_capacity: 3
twisted: []
connection: limited
runes: []
senses:
  - I smell rain a day before the Twist comes
words:
  - Hush
  - A bad knee
  - A bad knee
agendas:
  - Get my brother's name off the gallows list
abilities: []
trinkets:
  - A scarf that will not burn
powers:
  Hush:
    text: For one breath, nothing makes a sound.
    uses: 1
    effect:
      add: 2
  A bad knee:
    text: It has never once landed flat.
    uses: 3
    effect:
      add: 1
