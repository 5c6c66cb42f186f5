game: gun-and-slinger
name: Walking Pace
about: >-
  A slow bullet has followed one woman for six years, and her town needs her to keep walking. A
  first adventure for one evening.
credit: Written for Sixgun.
cover: Cover.webp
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
characters:
  gun:
    - name: Mother Carey
      stats: {Sympathy: 2, Aim: 1, Tact: 0}
      runes: ["Come Home: I call my bullets by name"]
      agendas: [Learn whether Tarry's stray is one of mine]
      trinkets: [An empty cartridge that I keep warm]
      powers:
        Come Home:
          text: A shot that has gone wide thinks better of it.
          uses: 1
          effect: {add: 3}
    - name: Postscript
      stats: {Duty: 2, Thunder: 1, Patience: 0}
      runes: ["One More Thing: I have a second barrel"]
      agendas: [See that everything late is delivered]
      trinkets: [The last mailbag addressed to Tarry]
      powers:
        One More Thing:
          text: They thought that you had finished.
          uses: 2
          cost: {cards: 1}
          effect: {add: flip}
  slinger:
    - name: Josie Tam
      stats: {Wits: 2, Nerve: 1, Manners: 0}
      senses: ["Red Ink: I see where a story does not add up"]
      words: [Present]
      agendas: [Save the teacher who taught me to read]
      trinkets: [A schoolbook nine years overdue]
      powers:
        Red Ink:
          text: Learn which part of an answer was left out.
          uses: 2
    - name: Absalom Reyes
      stats: {Kindness: 2, Brawn: 1, Haste: 0}
      senses: [I know who is ready to go]
      words: [Easy]
      agendas: [Ask all thirty-one before I dig their graves]
      trinkets: [A spade paid for in advance]
      powers:
        Easy:
          text: You say it as you would to a mourner, and take your own advice.
          uses: 1
          effect: {draw: 2}
portraits:
  Mother Carey: Mother Carey.webp
  Postscript: Postscript.webp
  Josie Tam: Josie Tam.webp
  Absalom Reyes: Absalom Reyes.webp
powers:
  Linger:
    kind: rune
    hidden: true
    text: Your shot hangs in the air until you tell it to go on.
    uses: 2
    cost: {cards: 1}
    effect: {add: 3}
  Wait:
    kind: word
    hidden: true
    text: One falling or flying object stops for three breaths.
    uses: 1
  Night Drops:
    kind: trinket
    hidden: true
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
