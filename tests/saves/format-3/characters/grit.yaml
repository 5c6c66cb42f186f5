name: Deacon Roe
pronouns: ''
looks: ''
traits:
  Preacher: 3
  Quiets the Dead:
    rating: 2
    weird: true
  Brawler: 1
flaw: Takes every dare as a test of faith
flaw_used: false
grit: 0
bonus_trait: null
truths:
  - I was never ordained
  - My church is at the bottom of a lake
  - I still ring its bell in my sleep
bonds: {}
injuries:
  - A gunshot wound
  - <b>Tallow</b> & {sons}
  - A bad knee
status: alive
