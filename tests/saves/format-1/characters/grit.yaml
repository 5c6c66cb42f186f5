name: Wen Calloway
traits:
  Steam Tinker:
    rating: 3
    weird: true
  Blaster: 2
  Surveyor: 1
flaw: Must know what the lever does
flaw_used: true
grit: 411
bonus_trait: null
truths:
  - I built the bridge that fell
  - My left hand is brass
  - The railroad owes me nine hundred dollars
bonds: {}
injuries: []
status: alive
