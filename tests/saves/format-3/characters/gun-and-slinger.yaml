name: Old Patience
pronouns: ''
looks: ''
stats:
  Aim: 2
  Memory: 1
  Menace: 0
scrapes: 0
scrape_capacity: 3
injuries:
  - A bad wound
  - A bad wound
status: alive
twist_marks: 0
twist_permanent: 0
twist_capacity: 3
twisted: []
connection: limited
runes:
  - 'Ember: the barrel warms when somebody lies'
senses: []
words: []
agendas:
  - Find the smith who put me in here
abilities: []
trinkets:
  - One silver round, never fired
powers:
  Ember:
    text: The barrel warms, and steadies the hand.
    uses: 2
    cost:
      cards: 1
    effect:
      add: 3
