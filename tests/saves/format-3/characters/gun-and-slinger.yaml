name: Old Patience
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
twist_capacity: 4
twisted: []
connection: limited
runes: []
senses:
  - I smell rain a day before the Twist comes
  - <b>Tallow</b> & {sons}
words:
  - Hush
  - Something new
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
  <b>Tallow</b> & {sons}:
    text: Something answers, though perhaps not what you called.
    uses: 1
    effect:
      flip:
        hearts: A beast comes, and will carry you once.
        diamonds: The weather comes, all of it.
        spades: Whoever wants you most now knows the way.
        clubs: The thing that you last lost comes back, changed.
