name: Tuck Marlowe
pronouns: ''
looks: ''
traits:
  Gunfighter: 3
  Tracker: 2
  Cook: 1
flaw: Has to have the last word
flaw_used: false
grit: 2
bonus_trait: Gunfighter
truths:
  - I have lost only one duel, on purpose
  - I cannot read
  - Somebody is using my name in Alkali
bonds:
  p1: <b>Tallow</b> & {sons}
injuries:
  - A bad knee
status: alive
