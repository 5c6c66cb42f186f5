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
  - Señor 🐎
words:
  - Hush
  - The Gun won a braid off the House for Grit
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
  Señor 🐎:
    text: Somebody was hanged for these.
    uses: 2
    cost:
      cards: 1
    effect:
      draw: 2
  The Gun won a braid off the House for Grit:
    text: The sights settle, whatever the hand is doing.
    uses: 1
    effect:
      add: 2
