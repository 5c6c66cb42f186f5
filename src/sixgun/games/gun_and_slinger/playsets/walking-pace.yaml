game: gun-and-slinger
name: Walking Pace
about: >-
  A slow bullet has followed one woman for six years, and her town needs her to keep walking. A
  first adventure for one evening.
credit: Written for Sixgun.
setup:
  - name: Why the Gun is alive
    ask: Why is the Gun alive?
    hint: It was left loaded for a century, with time to think
  - name: The Thing That Hunts
    ask: What hunts the Slinger, and how do you know when it is near?
    hint: Something tall, which makes the dogs lie down
    is_the_thing: true
  - name: The shot you would take back
    ask: Which shot would you take back, and which of you insisted on it?
    hint: The ferryman was only reaching for his hat
    kind: thread
lore:
  - kind: handout
    name: Welcome to Tarry
    pinned: true
    text: >-
      Six years ago somebody fired at Thea Runcorn, and the bullet has followed her ever since, at
      walking pace. Until it lands nobody from Tarry can die or be born, and thirty-one people are
      overdue for their graves. You ride in at dusk with her letter: "I mean to sit down at dawn,
      and I hear you have a gun that could ask it why."
  - kind: handout
    name: How to run it
    hidden: true
    pinned: true
    text: >-
      The back of this card holds the truth. If you are running the game, read it first. If nobody
      is, turn it over last.
    secret: |-
      **The truth.** Eben Strake fired at Doctor Pell's green coat, which Thea had borrowed against
      the rain. The Bullet follows whoever last put it on. Pell knows, and hides the coat. Only a
      living gun can shoot the Bullet down.

      **Open** by reading Welcome to Tarry and revealing First Light. Thea talks at The Ring, and
      the pair must walk to keep up. Let the Gun question The Bullet.

      **Pace.** Play The Handcart in the first hour. Let them roam in the second, then play Smoke at
      the Surgery. Keep forty minutes for The Kitchen Chair. Failure costs something, but never
      hides a clue. Felled enemies join the overdue. Powers found here are free.

      **It might end like this.**

      - The Bullet lands or is shot down. The overdue die by breakfast, and Lupe's child is born.
      - Pell, the marshal or the whole town in turn wears the coat. Thea rests, and the pain and the
        waiting go on.
      - The Slinger wears it out of town. Tarry keeps its living, and the pair must decide again
        every night.
  - kind: place
    name: The Ring
    text: >-
      One pair of feet has worn a circular trench, waist deep, around the town pump. Neighbours
      hand down food without meeting the walker's eye.
    secret: >-
      Volunteers push Thea in a handcart while she sleeps. Every wall ever built behind her has one
      neat hole in it.
  - kind: place
    name: The Late Hotel
    hidden: true
    text: >-
      The overdue lodge here with their fevers and their broken backs. Every night they vote with
      beans on whether it should end.
    secret: >-
      Tonight it is fifteen each way, since Eben Strake, in the attic, will not vote. A burned miner
      begs the Gun to end it. The marshal's daughter Posy, snakebitten, votes to live: she is
      halfway through learning the fiddle.
  - kind: place
    name: The Surgery
    hidden: true
    text: >-
      The doctor's lamp burns all night. His medicines stand on open shelves, but his wardrobe has
      three padlocks.
    secret: >-
      Opening it costs 5; failure wakes Pell. Inside are a flask of **Night Drops** and a green
      coat, labelled "It follows whoever last put this on. Tomorrow I will."
  - kind: place
    name: The Portrait Studio
    hidden: true
    text: >-
      The window shows photographs of the last dance before the shot. Somebody has scratched one
      man out of them all.
    secret: >-
      The glass plates are untouched. Pell arrives in a long green coat, and Thea leaves in it.
  - kind: thing
    name: The Bullet
    hidden: true
    text: >-
      It follows in the walker's exact footsteps, sixty paces back, at the height of a heart. It
      hums when the Gun comes near.
    secret: >-
      It speaks only to the Gun, like an anxious junior. It was told "whoever has put on the green
      coat", and has never heard of Thea. It confides that a living gun could shoot it down. If
      treated kindly, it teaches the rune **Linger**.
  - kind: person
    name: Thea Runcorn
    hidden: true
    text: >-
      She was the schoolteacher, and is on her fortieth pair of boots. She wants to know what she
      did to deserve this.
    secret: >-
      She has apologised to everybody in town, just in case. Asked about that night, she remembers
      rain, and the doctor lending her his coat. She would far rather live, if she could sit.
  - kind: person
    name: Doctor Pell
    hidden: true
    hits: 1
    text: He dresses the walker's feet daily and takes no fee. He wants the strangers gone.
    secret: >-
      He was drunk when Eben's wife died on his table. He once tried the coat on again, saw the
      Bullet turn, and put it back on Thea as she slept. Confronted, he confesses.
  - kind: person
    name: Eben Strake
    hidden: true
    text: >-
      They hanged him for firing the shot, and he has carried his head on one side ever since. He
      wants somebody to sit with him.
    secret: >-
      He aimed at Pell's coat in the dark. He keeps quiet because Pell's guilt is the only revenge
      he has. He tells any patient listener, and teaches the word **Wait**.
  - kind: person
    name: Marshal Okoro
    hidden: true
    hits: 2
    text: >-
      She wears a stove door under her shirt and her sick daughter's ribbon on her wrist. She wants
      the walking to go on.
    secret: She would take Thea's place at once, if anybody told her that it could be done.
  - kind: person
    name: Lupe Garrity
    hidden: true
    text: >-
      She has been nine months pregnant for six years, and the child has begun to knock. She wants
      to meet it.
    secret: >-
      Her husband is among the overdue. She cleans for Pell, and has heard him apologising to his
      wardrobe.
  - kind: scene
    name: The Handcart
    hidden: true
    text: >-
      Two deputies are padding a handcart with quilts, and fitting it with straps. They have
      brought the walker's favourite pillow.
    secret: >-
      Marshal Okoro means to wheel Thea for ever. Talking her round costs 7; a fight is difficulty
      6, and deputies take one hit. Failure brings a scrape and leaves Thea strapped down. Freeing
      her later costs 4.
  - kind: scene
    name: Smoke at the Surgery
    hidden: true
    text: The doctor is splashing lamp oil over his own porch. He has carried nothing out.
    secret: >-
      Afraid of being found out, Pell means to burn the coat, which would fix the Bullet on Thea for
      good. If it is gone, he burns his casebook, which admits everything. Stopping him costs 6, and
      braving the fire 9. Failure brings a scrape and saves only a sleeve, good for one last change
      of wearer.
  - kind: scene
    name: The Kitchen Chair
    hidden: true
    text: >-
      Somebody has set a chair in the trench, facing the way the bullet comes. The overdue are
      being carried out to look at it.
    secret: >-
      Thea sits, and the Bullet is a minute away. If nobody found the coat, Pell brings it, but
      cannot put it on. Let everybody plead once. Shaming him into it costs 9; persuading the town
      to take turns costs 12. Shooting the Bullet down is difficulty 8. A first failure brings a
      riot and a scrape. After a second it lands, unless the Slinger takes the coat.
  - kind: thread
    name: Why Thea?
    hidden: true
    text: Nobody in Tarry ever had a quarrel with the schoolteacher. Who else was out that night?
    secret: The Bullet, Eben Strake, The Surgery and The Portrait Studio each point to the coat.
  - kind: clock
    name: First Light
    hidden: true
    size: 6
    hunts: true
    text: The night is going, and the walker is slowing down.
    secret: >-
      Tick it whenever the pair finish with a place or a scene. A joker ticks it too, and shows the
      Thing That Hunts one street nearer. When it is full, play The Kitchen Chair; if Thea is
      strapped down, Lupe Garrity cuts her loose.
powers:
  Linger:
    kind: rune
    text: Your shot hangs in the air until you tell it to go on.
    uses: 2
    cost: {cards: 1}
    effect: {add: 3}
  Wait:
    kind: word
    text: One falling or flying object stops for three breaths.
    uses: 1
  Night Drops:
    kind: trinket
    text: They taste of pennies, and the pain goes to wait outside.
    uses: 1
    effect: {heal: 2}
sparks:
  townsfolk:
    - "The undertaker: He has taken up window boxes, all of them six feet long."
    - "The cobbler: She is the richest person in town, and is ashamed of it."
    - "The youngest: He is six, and everybody still calls him the baby."
    - "The heir: She brings her overdue uncle soup, and measures his curtains."
    - "The midwife: She repacks her bag every morning."
    - "The daredevil: He jumped off the water tower for a bet, and now dreads the news."
    - "The preacher: She has cut heaven from her sermons, as tactless."
    - "The pilgrim: He came with a cough, and keeps applying to be from here."
