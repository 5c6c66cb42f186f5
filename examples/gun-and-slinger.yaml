name: Zoë Harrow
stats:
  Nerve: 2
  Quick Hands: 1
  Charm: 0
twist_marks: 1
connection: complex
senses:
  - I taste iron when I'm being followed
words:
  - "Still: nothing moves for one breath"
powers:
  Still:
    uses: 1
    effect: { add: 2 }
agendas:
  - Find the town that forgot me, and make it remember
trinkets:
  - A key to room 12
