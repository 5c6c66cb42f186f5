game: gun-and-slinger
name: Sword and Bearer
about: >-
  Play a talking sword and its bearer, in a country where oathbreakers rust. It comes with a first
  adventure, the last night of a forty-year siege.
credit: Written for Sixgun.
terms:
  Gun: a Sword
  Slinger: a Bearer
  Maestro: a Chronicler
  Thing: a Bailiff
  braid: a knot
  braids: knots
  scrape: a bruise
  scrapes: bruises
  injury: a wound
  injuries: wounds
  Twist: a Rust
  connection: a bond
  agenda: a vow
  agendas: vows
  rune: an inscription
  runes: inscriptions
  sense: an instinct
  senses: instincts
  word: a charm
  words: charms
  ability: a feat
  abilities: feats
  trinket: a keepsake
  trinkets: keepsakes
  shot: a blow
  shots: blows
  shoot: strike
  shooting: striking
  hold fire: stay your hand
prices: {rune: 3, connection: [8, 12], clear_twist: 3}
questions:
  - Did you keep a promise that cost you?
  - Did one of you talk the other out of something?
  - Did you spare somebody you had cause to strike?
  - Did an old lie come to light?
faces:
  hearts: The land
  diamonds: The Rust
  spades: An enemy
  clubs: An old promise
  queen: takes something dear as a forfeit
  ace: doubles what is at stake
setup:
  - name: The oath between you
    ask: What have you sworn to each other?
    hint: Neither will leave the other in a ditch
    kind: thread
  - name: The Bailiff
    ask: What comes to collect on broken oaths, and what does the Bearer owe it?
    hint: A heron in a wet cloak, owed one wedding
    is_the_thing: true
  - name: Where the Sword lay
    ask: Where did the Sword spend the last forty years?
    hint: It propped up a bean row
    kind: place
lore:
  - kind: handout
    name: The Oath at Ansey
    pinned: true
    text: >-
      Forty years ago the Countess of Ansey hanged twelve hostages, and three hundred soldiers swore
      on the Sword that it would take her life before their Marshal died. Then the Sword went
      missing, and they have been camped at her gate ever since. Oathbreakers turn to rust, the
      Marshal will not see morning, and at sunset you two walk into the camp.
  - kind: handout
    name: How to run it
    hidden: true
    pinned: true
    text: >-
      The back of this card holds the truth. If you are running the game, read it first. If nobody
      is, turn it over last.
    secret: |-
      **The truth.** The Countess slipped out in the first winter, and a laundress plays her. She is
      now Mother Sallow, the Marshal's wife. He found out, and lost the Sword on purpose.

      **Open** by reading The Oath at Ansey and revealing The Marshal's Breath. Captain Idony meets
      the pair in The Camp and takes them to Marshal Corvane, whose wife is nursing him. Tell the
      Sword that it never saw the Countess, but once heard her voice, and that it can pass an oath
      to anybody willing.

      **Pace.** Spend the first hour in camp, then play Over the Wall. Play The Rusted Watch when
      the pair come out, and keep forty minutes for The Muster. Failure never hides a clue.

      **It might end like this.**

      - They strike Sallow. The soldiers go free, and the camp loses the woman who delivered its
        children.
      - Those children take up the oath. Sallow has her summer, but one of them must strike before
        she dies.
      - The Bearer takes the oath and breaks it, for two permanent Rust marks. The twelve go
        unavenged, and the Bailiff has a new debt to collect.
  - kind: place
    name: The Camp
    text: The tents have chimneys now. Pear trees are trained along the siege tower.
    secret: >-
      A soldier who crosses the outer ditch rusts within the hour, so none has seen home. Their
      grown children never swore, and stay for love. Everybody has a story about the night Mother
      Sallow saved somebody.
  - kind: place
    name: The Keep
    hidden: true
    text: The great gate has ivy on its hinges. Indoors, every portrait faces the wall.
    secret: >-
      The portraits show the young Countess without the gloves that she always wore outside. She has
      no left thumb. In the cellar, a tunnel smelling of honey leads to The Twelve Hives.
  - kind: place
    name: The Twelve Hives
    hidden: true
    text: Twelve beehives stand where the gallows stood. Each has a name painted on it.
    secret: >-
      Mother Sallow painted them. The smallest says Button, a name that Idony's brother told nobody
      outside his family until he begged for his life. Idony has never let herself wonder. A tunnel
      runs from the honey shed to The Keep.
  - kind: place
    name: The Night Market
    hidden: true
    text: Baskets go up and down the wall after dark. Besiegers and besieged haggle in whispers.
    secret: >-
      Sallow sends up honey every week, with a note under the lid. This week's says, "Chin higher. I
      never looked at them when I cursed." Getting hold of it costs 4; failure means paying with a
      keepsake.
  - kind: person
    name: Marshal Corvane
    hidden: true
    text: He is dying in a tent with a slate roof. He wants the Sword taken away again.
    secret: >-
      He chose his wife over his soldiers, and has spent forty years meaning to put it right. He
      admits it if the Sword asks why he abandoned it. He will beg the Bearer to take the oath.
  - kind: person
    name: Mother Sallow
    hidden: true
    hits: 1
    text: >-
      The Marshal's wife is beekeeper and midwife, and has no left thumb. She wants one more summer,
      and falls silent near the Sword.
    secret: >-
      She is the Countess, and the Sword knows her voice as soon as she speaks. She hanged the
      twelve in a temper, and offers no excuse. She has since delivered two hundred children. She
      will not run, lie or volunteer.
  - kind: person
    name: The Woman on the Wall
    hidden: true
    hits: 1
    text: Every evening she appears in a coronet and curses the army. She wants to retire.
    secret: >-
      She is Bettris, a laundress with both thumbs, and her death would settle nothing. She keeps up
      the act for fear that the army would sack the town in its search. She names Sallow if promised
      safety, or if the Sword is raised.
  - kind: person
    name: Captain Idony
    hidden: true
    hits: 2
    text: Her brother was the youngest hostage. She sent for the Sword, and wants it used.
    secret: Sallow is her dearest friend. Told the truth, she still wants it used.
  - kind: scene
    name: Over the Wall
    hidden: true
    text: Six grey soldiers raise a ladder they have oiled for forty years. They all look at you.
    secret: >-
      Without the Sword, there was never any point in climbing. It costs 5; talking past the porter
      instead costs 7. Failure brings a bruise and arrest. Either way, the pair meet The Woman on
      the Wall, and leave freely by way of The Keep.
  - kind: scene
    name: The Rusted Watch
    hidden: true
    text: Three old deserters climb out of the ditch, red and flaking. They want to hold the Sword.
    secret: >-
      Each takes two hits, at difficulty 6; recalling their names costs 8 and stills them. Failure
      brings a bruise. Stilled or felled, one says that he saw the Countess crawl out of the ground
      where the hives are, and deserted because the Marshal told him to forget it.
  - kind: scene
    name: The Muster
    hidden: true
    text: The army parades in armour that no longer fits. Grandchildren hold the spears.
    secret: >-
      Idony demands the Countess. If nobody has named her, Sallow cries out as Corvane faints, and
      the Sword knows the voice. Staying Idony costs 9; persuading the children to swear costs 12.
      Failure means fighting her, at difficulty 7, as the front rank rusts. Striking Sallow or
      taking the oath needs only both partners' consent. If nobody chooses, all three hundred rust.
  - kind: thread
    name: Who lost the Sword?
    hidden: true
    text: The Sword remembers a sack, a cart, and somebody weeping.
    secret: >-
      It was Marshal Corvane, on the eve of his wedding, before it could hear the bride speak.
      Anybody in The Camp remembers that he rode to the ditch that night, and paid a carter.
  - kind: clock
    name: The Marshal's Breath
    hidden: true
    size: 6
    hunts: true
    text: Red freckles are spreading on three hundred pairs of hands.
    secret: >-
      Tick it after each scene or new place. A joker ticks it too, and the Bailiff is seen counting
      tents. When it is full, play The Muster; Corvane dies as it ends.
characters:
  gun:
    - name: Remainder
      stats: {Edge: 2, Memory: 1, Mercy: 0}
      runes: ["Witness: I ring at a false oath"]
      agendas: [Outlive every promise made on me]
      trinkets: [A tassel from a surrendered flag]
      powers:
        Witness:
          text: Learn whether somebody means what they have sworn.
          uses: 2
    - name: Courtesy
      stats: {Manners: 2, Edge: 1, Patience: 0}
      runes: ["After You: I let the enemy begin"]
      agendas: [Apologise to eleven families]
      trinkets: [A mourning ribbon]
      powers:
        After You:
          text: Their first move tells you everything.
          uses: 1
          effect: {add: 2}
    - name: Coulter
      stats: {Weight: 2, Patience: 1, Manners: 0}
      runes: ["Furrow: I turn up what is buried"]
      agendas: [Be a plough again]
      trinkets: [Soil in my hilt]
      powers:
        Furrow:
          text: The ground tells you what is coming.
          uses: 2
          effect: {peek: 3}
  slinger:
    - name: Maud Ferrier
      stats: {Wits: 2, Nerve: 1, Brawn: 0}
      senses: ["Loophole: I hear what a promise leaves out"]
      words: [Unless]
      agendas: [Undo a contract that I drafted]
      trinkets: [A stolen seal]
      powers:
        Loophole:
          text: There is always another reading.
          uses: 2
          cost: {cards: 1}
          effect: {add: 3}
    - name: Tobit Achebe
      stats: {Brawn: 2, Kindness: 1, Guile: 0}
      senses: [I know who has not eaten]
      words: [Stand]
      agendas: [Find the knight I was holding this for]
      trinkets: [Her horse's bridle]
      powers:
        Stand:
          text: You say it, and your legs obey.
          uses: 1
          effect: {heal: 2}
    - name: Ysolt the Late
      stats: {Guile: 2, Grace: 1, Nerve: 0}
      senses: [I taste iron near the forsworn]
      words: [Tomorrow]
      agendas: [Keep one of my three betrothals]
      trinkets: [Three rings]
      powers:
        Tomorrow:
          text: You borrow strength, and the Rust notes the loan.
          cost: {twist: 1}
          effect: {add: 7}
powers:
  Flat: {kind: rune, text: Your blow fells without killing.}
  Sever: {kind: rune, text: You cut one small promise., uses: 1, cost: {braids: 1}}
  Old Hands: {kind: rune, text: Past bearers lend their grip., uses: 1, effect: {give: 2}}
  Draught: {kind: sense, text: You feel a door before it opens., uses: 2, effect: {peek: 2}}
  Kin: {kind: sense, text: You see whom a stranger would die for., uses: 1}
  Gently: {kind: word, text: Whatever is moving slows., uses: 1, effect: {add: -3}}
  Hither: {kind: word, text: What you need rolls within reach., uses: 1, effect: {draw: 2}}
  Lunge: {kind: ability, text: You pay in skin., uses: 2, cost: {scrapes: 1}, effect: {add: 4}}
  Rash Oath: {kind: ability, text: You swear first and think later., uses: 1, effect: {add: flip}}
  Hearth Penny:
    kind: trinket
    text: Spin it on a doorstep.
    uses: 1
    effect:
      flip:
        hearts: You are taken for family.
        diamonds: Somebody here is rusting.
        spades: An enemy dined here first.
        clubs: Supper will cost a promise.
sparks:
  place:
    - "The sworn bridge: It stands only while two families speak."
    - "The scabbard wood: Retired swords gossip in the branches."
    - "The red chapel: Its statues were once the congregation."
    - "The maybe inn: Nobody here will promise breakfast."
    - "The truce field: Both armies left their boots."
    - "The cold forge: The anvil asks for news."
    - "The hostage school: Every pupil is somebody's heir."
    - "The salt stair: Pilgrims lick each step."
    - "The spare capital: It was built just in case."
    - "The bell pit: Cracked bells serve their sentences here."
  stranger:
    - "The proxy: She gets married for busy people."
    - "The scourer: He sands the forsworn, discreetly."
    - "The herald: She has forgotten who sent her."
    - "The champion: He swore never to sit."
    - "The widow: She carries a dagger that snores."
    - "The page: He is seventy, and still hopeful."
    - "The smith: She buys back everything she made."
    - "The pretender: He wants a smaller throne."
    - "The goose girl: Her flock has sworn fealty."
    - "The notary: She travels with her own gallows."
  trouble:
    - "Two masters: A knight is sworn to both sides."
    - "The firstborn: Three creditors have come for one baby."
    - "The toll: The ferryman wants a year."
    - "The heirloom: A child has inherited a duel."
    - "The guest: He was promised shelter, and brought plague."
    - "The forgery: Another blade uses the Sword's name."
    - "The boast: A drunkard swore to move the mountain."
    - "The harvest: Every scythe has refused."
    - "The pardon: It names the wrong twin."
    - "The wolves: Their treaty ends tonight."
  omen:
    - "Red dew: It tastes of nails."
    - "Loose laces: Everything tied has come undone."
    - "The tally: Chalk marks appear on your door."
    - "Late echo: It repeats an old promise."
    - "Bowed nails: They all lean north."
    - "The extra bowl: Nobody remembers laying it."
    - "Still rooks: They sit in rows, like jurors."
    - "Cold hilt: Frost shows another hand's grip."
    - "Dumb bell: It swings without a sound."
    - "Tight rings: Every wedding band has shrunk."
  rumour:
    - "The queen: She creaks when she kneels."
    - "The island: No oath holds there."
    - "The first sword: It is still being forged."
    - "The vacancy: The Bailiff wants an apprentice."
    - "The cure: An abbey sells vinegar that works."
    - "The sun: Its promise has nearly run out."
    - "The crown: It does all the talking."
    - "The miller: He has lied for years, unspotted."
    - "The mine: That ore used to be an army."
    - "The sister: The Sword was one of a pair."
  complication:
    - "Overheard: Your remark counts as an oath."
    - "Stuck fast: The scabbard will not let go."
    - "Gratitude: Somebody swears to follow you everywhere."
    - "Recognised: The Sword killed their mother."
    - "Sanctuary: Your enemy has eaten your bread."
    - "A notch: The Sword loses one memory."
    - "Surety: They want a hostage until morning."
    - "The song: A minstrel saw it all wrong."
    - "Inheritance: The loser's debts are now yours."
    - "Prior claim: An earlier bearer is alive."
