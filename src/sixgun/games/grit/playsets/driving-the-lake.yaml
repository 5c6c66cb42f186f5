game: grit
name: Driving the Lake
about: >-
  You are drovers on the last day of a long drive, and the herd is one lake. A first adventure for
  one evening.
credit: Written for Sixgun.
setup:
  - name: What the wages are for
    ask: Why does each of you need this hundred dollars?
    hint: My sister's headstone is being held for payment
    kind: thread
  - name: What the lake likes
    ask: What calms the lake, and which of you is its favourite?
    hint: It goes flat for hymns, and sleeps nearest the cook
  - name: Who you know in Surety
    ask: Who is waiting for one of you in the dry town of Surety?
    hint: My father, who built his house by hand and will never leave it
    kind: person
lore:
  - kind: handout
    name: The Job
    pinned: true
    text: >-
      For nineteen days you have been driving a lake across the desert, half a mile of green water
      that walks on its own shallows and shies at loud noises. The town of Surety has three days'
      drink left, and will pay you a hundred dollars each when it is penned tonight. This morning
      it got up before you did, and there are wagons on the skyline.
  - kind: handout
    name: How to run it
    hidden: true
    pinned: true
    text: >-
      The back of this card holds the truth. If you are running the game, read it first. If nobody
      is, turn it over last.
    secret: |-
      **The truth.** Nobody has been driving the lake. It is in calf, and going to the bed where it
      was born. Surety is built in that bed. Calving there floods it for ever with sweet water, and
      then the mother walks home. Anywhere else, the calf dies. Cornelius Tapp knows all this.

      **Open** by reading The Job and revealing Miles to Go. At The Last Camp, ask each player how
      they handle a lake, then play The Barrel Wagons.

      **Pace.** Spend the first hour on the raid and Ines Barlow. In the second, play The Sounding,
      then have Tapp lead everybody ahead to Surety for the money. Keep the last for The Fork. A
      draw settles who tells it; give the clue whoever wins. Gunshots kill, so warn before anybody
      fires.

      **It might end like this.**

      - They pen it. Surety stands and drinks for ten years; the calf dies, and so does Minnow
        Landing, the lake's village.
      - They let it through. Everybody has water, but six hundred people lose their homes, and not
        all get out.
      - They turn it home. The calf dies, Minnow Landing lives, and Surety must buy by the barrel.
  - kind: place
    name: The Last Camp
    text: >-
      The lake has left a mile of wet sand and one surprised heron. It is heading west, with a
      ferry still afloat on its back.
    secret: >-
      Anybody who scouts finds that Tapp staked out each camp weeks ago. The lake has stopped at
      every one, whatever the drovers did.
  - kind: place
    name: Surety
    hidden: true
    text: >-
      The town lies at the bottom of a great smooth bowl. Its people have hung bunting, and set out
      every cup they own.
    secret: >-
      The streets are paved with mussel shells. The land office shows that Tapp has bought a ring
      of worthless lots, all at one height. Nine fever patients cannot safely be moved, and forty
      people will refuse to be.
  - kind: place
    name: The White Line
    hidden: true
    text: >-
      A chalky stripe runs dead level round the hills, higher than the town's steeple. Somebody has
      built a jetty on it.
    secret: >-
      This is the old shore, and the timber is stencilled TAPP. A rock carving shows a large lake
      lying in the bowl, then walking away from a small one.
  - kind: place
    name: The Pen
    hidden: true
    text: >-
      The town has tarred a box canyon and hung iron gates on it. Every family's name is scratched
      in the tar.
    secret: >-
      A penned lake stops moving within a week, and is only water after that. Dynamite is laid
      above the trail, to frighten it in. The same charge, moved, could close the canyon instead.
  - kind: person
    name: Cornelius Tapp
    hidden: true
    text: >-
      The trail boss has never been seen to hurry. He wants the money collected before the lake
      arrives.
    secret: >-
      He saw months ago that it was in calf, and sold it to the town in its way. He expects it to
      ignore The Pen and make his hillside lots a waterfront. Cornered, he explains everything and
      offers shares. He keeps a pistol in his hat.
  - kind: person
    name: Ines Barlow
    hidden: true
    text: >-
      She was halfway across when the lake left Minnow Landing, and has stayed at her ferry ever
      since. She wants it home.
    secret: >-
      She has felt a second tide under the first. Her grandmother said that lakes calve only where
      they were born, leave a spring, and come back. She tells anybody who will row out, but does
      not know where it was born.
  - kind: person
    name: Mayor Adeyemi
    hidden: true
    text: >-
      She speaks in short sentences, because she gives her ration away. She wants the town exactly
      where it is.
    secret: >-
      She pledged every house to pay Tapp, so a drowned town would still owe the bank. Her two sons
      lie in the churchyard. She will order an evacuation only if somebody helps her dig them up.
  - kind: person
    name: Lucan Barlow
    hidden: true
    text: >-
      He leads eleven fishermen who have never robbed anybody before. He wants his lake back, and
      his mother off it.
    secret: >-
      Minnow Landing is two hundred people beside a hole, and can last one more month. His is the
      gang's only loaded gun. He saw the lake set off a full day before any drover reached it. His
      wagons are the only ones that could carry Surety uphill in time.
  - kind: scene
    name: The Barrel Wagons
    hidden: true
    text: >-
      Six wagons come down the slope, their drivers masked in fishing net. They mean to cut out a
      bay and run off with it.
    secret: >-
      Heading them off is **normal**; holding the lake steady is **tough**. Facing down Lucan
      Barlow is **tough**, and risks a gunshot. When the House tells it, somebody breaks ribs or
      the lake bolts. Win or lose, Lucan is left behind with a broken axle, and talks.
  - kind: scene
    name: The Sounding
    hidden: true
    text: >-
      The lake stops, groans, and draws in its edges. A wave takes the supply wagon under, with the
      boss's strongbox aboard.
    secret: >-
      Rowing out is **normal**; diving is **harder**. Divers meet a warm, pond-sized body of water
      that nuzzles them. The box holds a map of Surety, coloured blue and marked "Calving ground".
      When the House tells it, they learn as much, but surface injured.
  - kind: scene
    name: The Fork
    hidden: true
    text: >-
      The trail divides, left to the iron gates and right to the rooftops. The lake stands up forty
      feet to see ahead.
    secret: >-
      Give everybody a job and a draw. Penning it is **harder**, or **tough** with the dynamite.
      Turning it home is **grim**. Clearing the town is **harder**, or **normal** with the mayor
      and Lucan helping. Their plan works, but each time the House tells it, take something: a
      limb, a street, the wages, a friend.
  - kind: thread
    name: Who is driving whom?
    hidden: true
    text: In nineteen days the lake has never once needed turning.
    secret: >-
      Ines Barlow and The Sounding reveal the calf. The White Line and Surety show where it will
      lie down. Cornelius Tapp knows both.
  - kind: clock
    name: Miles to Go
    hidden: true
    size: 6
    text: The lake is walking faster, and riders can only just outpace it.
    secret: >-
      Tick it whenever the drovers finish with a place or a scene, and whenever the lake bolts. At
      five, Tapp tries to slip away with the town's money. When it is full, play The Fork.
sparks:
  flotsam:
    - "The angler: A man in a rowing boat has had a bite since Tuesday, and will not cut the line."
    - "The ring: The lake leaves a wedding ring beside the same bedroll every morning."
    - "The reflection: One cove still shows the mountains of home."
    - "The stragglers: Three hundred frogs are following, about an hour behind."
    - "The ice: A piece of last winter surfaces, with a skate in it."
    - "The flowers: The trail behind you is in bloom as far as the horizon."
    - "The sign: A board reading NO BATHING keeps working its way to the front."
    - "The stray: A puddle has got into the coffee pot and is crying for the rest."
