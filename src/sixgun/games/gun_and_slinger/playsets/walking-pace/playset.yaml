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
