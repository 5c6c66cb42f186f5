name: Ione Varga
pronouns: ''
looks: ''
stats:
  Nerve: 1
  Wits: 2
  Charm: 0
scrapes: 1
scrape_capacity: 3
injuries: []
status: alive
twist_marks: 0
twist_permanent: 2
twist_capacity: 3
twisted: []
connection: limited
runes: []
senses:
  - I smell rain a day before the Twist comes
  - The Gun won a braid off the House for Grit
words:
  - Hush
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
  The Gun won a braid off the House for Grit:
    text: Those who carried it before have opinions.
    uses: 1
    effect:
      flip:
        hearts: One of them knew this place, and tells you a way in.
        diamonds: One of them takes the reins for a minute.
        spades: One of them died this way, and says how.
        clubs: They argue. Ask the table one yes-or-no question.
