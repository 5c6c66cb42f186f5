name: Tuck Marlowe
traits:
  Gunfighter: 3
  Tracker: 2
  Cook: 1
flaw: Has to have the last word
flaw_used: false
grit: 0
bonus_trait: null
truths:
  - I have lost only one duel, on purpose
  - I cannot read
  - Somebody is using my name in Alkali
bonds:
  p1: <b>Tallow</b> & {sons}
injuries: []
status: alive
